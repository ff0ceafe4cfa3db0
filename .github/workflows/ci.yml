name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3 # for the Pythons of other platforms
        with:
          init-shell: none
      - run: bash .ci/run
      - name: Show the timing report
        if: ${{ !cancelled() && hashFiles('artifacts/timing.md') != '' }}
        # A summary cannot show a file of the run, so the chart is only in the download.
        run: grep -v '^!\[' artifacts/timing.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: timing-report
          path: artifacts/timing.*

  wheels:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make wheels
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist/
          if-no-files-found: error

  installed:
    name: ${{ matrix.runner }}, Python ${{ matrix.python }}, ${{ matrix.file }}
    needs: wheels
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, python: "3.14", file: "*manylinux*x86_64.whl" }
          - { runner: ubuntu-24.04-arm, python: "3.12", file: "*manylinux*aarch64.whl" }
          - { runner: windows-2025, python: "3.11", file: "*win_amd64.whl" }
          - { runner: macos-15, python: "3.13", file: "*macosx*arm64.whl" }
          - { runner: macos-15-intel, python: "3.12", file: "*macosx*x86_64.whl" }
          - { runner: windows-2025, python: "3.14", file: "*.tar.gz", only_solve: true }
          - { runner: macos-15, python: "3.14", file: "*.tar.gz", only_solve: true }
          - { runner: ubuntu-24.04, python: "3.14t", file: "*.tar.gz", only_solve: true }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Remove the sources, so that only what is installed can be imported
        run: rm -r boggle
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - name: Install
        env:
          FILE: ${{ matrix.file }}
          EXTRAS: ${{ !matrix.only_solve && '[test,arrow,cluster]' || '' }}
        run: python -m pip install -v "./$(find dist -name "$FILE")$EXTRAS"
      - name: Solve with the C kernels
        run: |
          boggle info
          export BOGGLE_KERNEL=portable
          boggle solve HTONELQLHDEEAAPEATNYEIVHA | grep 'Score: 121'
          boggle solve-batch data/boards.txt -o "$RUNNER_TEMP/results.jsonl"
      - if: ${{ !matrix.only_solve }}
        run: python -m pytest -q -n auto
