name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # `cargo install --git` cannot read a shallow clone.
      # Pinned, so that a new clippy lint does not fail an unrelated change.
      - run: rustup toolchain install 1.95 --profile default --no-self-update && rustup default 1.95
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add x86_64-unknown-linux-gnu # For the C submissions.
      - run: cargo test --locked --no-fail-fast

  package:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add x86_64-unknown-linux-gnu
      - run: scripts/package target/package
      - uses: actions/upload-artifact@v6
        with:
          name: gridkit-${{ matrix.os }}
          path: target/package/*.tar.gz
          if-no-files-found: error
