name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: gradle
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      # ./x installs system packages only as root.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install xvfb xauth libgl1 libglx-mesa0 libgl1-mesa-dri \
            libx11-6 libxext6 libxcursor1 libxfixes3 libxi6 libxrandr2
      - if: runner.os == 'macOS'
        run: brew install shellcheck actionlint
      - if: runner.os == 'Windows'
        run: choco install shellcheck actionlint
      - run: ./x test

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install g++-mingw-w64-x86-64-posix
      - run: ./x jars --all-platforms
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --draft --notes-file CHANGELOG.md build/dist/*.jar
        env:
          GH_TOKEN: ${{ github.token }}
