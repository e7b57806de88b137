# Tests on all three systems and makes the downloads. A tag such as v1.0.0 also publishes them as a release.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      HMR_PRESET: strict
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run
      - run: scripts/package && scripts/package linux
      - uses: actions/upload-artifact@v4
        with:
          name: download-linux
          path: |
            build/*.deb
            build/*.tar.xz

  windows-build:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      XDG_CACHE_HOME: /cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /cache/his-majestys-reign/windows/libraries
          key: windows-qt-${{ hashFiles('packaging/windows/build-libraries', 'packaging/windows/toolchain.cmake') }}
      - run: scripts/package windows && packaging/windows/build hmr_tests
      - uses: actions/upload-artifact@v4
        with:
          name: download-windows
          path: build/*-windows*
      - uses: actions/upload-artifact@v4
        with:
          name: tests-windows
          path: build-windows/bin/

  windows:
    needs: windows-build
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: tests-windows
          path: bin
      - run: bin/hmr_tests.exe

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: download-macos
          path: build/*.dmg

  # The program is untried on macOS, so a failure there does not hold back the other downloads.
  release:
    needs: [linux, windows, macos]
    if: >-
      !cancelled() && startsWith(github.ref, 'refs/tags/') &&
      needs.linux.result == 'success' && needs.windows.result == 'success'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
