name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -e ".[test]"

      # Pango is not installed yet, so on Windows and macOS a browser prints this.
      - name: Make a packet as a newcomer would
        run: circumrules packet --seed 1 --lang ru

      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - if: runner.os == 'Windows'
        run: C:/msys64/usr/bin/bash.exe -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-pango"
      - if: runner.os == 'macOS'
        run: brew install pango

      - if: runner.os != 'macOS'
        run: python -m pytest -n auto
      # Not under `env`: macOS may drop such a variable when it starts the shell.
      - if: runner.os == 'macOS'
        run: DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib python -m pytest -n auto
