name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - name: Show the timing report
        if: ${{ !cancelled() && hashFiles('artifacts/timing.md') != '' }}
        # A summary cannot show a file of the run, so the chart is only in the download.
        run: grep -v '^!\[' artifacts/timing.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: timing-report
          path: artifacts/timing.*
