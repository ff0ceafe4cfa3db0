"""This repository's stages: build, solve, measure, report. Not installed."""
