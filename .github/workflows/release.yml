# A tag such as v1.2.3 builds every download and drafts a release. Run by hand, it only builds.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -xF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo test --locked

  build:
    strategy:
      fail-fast: false
      matrix:
        # An older Ubuntu, so that the binary runs with an older C library.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    env:
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: bash .ci/package
      - run: bash .ci/check-binary target/release/wordgame
      - if: runner.os == 'Linux'
        run: bash .ci/check-deb target/dist/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum wordgame* >SHA256SUMS
      - run: >
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag
          --notes "CHANGELOG.md, in each download, says what is new." wordgame* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
