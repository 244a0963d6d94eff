# Tests on the three systems. For a tag such as v1.2.3 it also makes a release and publishes the page.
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
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
      - name: Test the real window
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-xkb-utils libgl1-mesa-dri libxi6 libxkbcommon0
          cargo test --locked --test window -- --ignored --test-threads 1

  page:
    runs-on: ubuntu-latest
    container: rust:1.96-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update && apt-get install -y --no-install-recommends clang-22 llvm-22 wasi-libc
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown
      - run: assets/web/build
      - name: Test the page
        run: |
          apt-get install -y --no-install-recommends chromium
          cargo build --locked
          npm --prefix tests/web ci
          npm --prefix tests/web test
      - uses: actions/upload-artifact@v7
        with:
          name: download-page
          path: target/moonsnake.html
          if-no-files-found: error

  binaries:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # The oldest Ubuntu makes a binary that the most systems can run.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    env:
      # Where the desktop's Share button sends people.
      MOONSNAKE_PAGE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .github/package "$RUNNER_OS"
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ runner.os }}
          path: target/downloads/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [binaries, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish:
    if: github.ref_type == 'tag'
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: download-page
          path: site
      - run: mv site/moonsnake.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
