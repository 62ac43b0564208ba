name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    permissions:
      contents: read
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - run: git config --global --add safe.directory "*"
      - name: The tag is the version
        run: grep -F "engine_version = \"${GITHUB_REF_NAME#v}\"" include/tenfoot/base/version.hpp
      - run: make test web-test manual package
      - name: The wheels for every Python come from the next job
        run: rm build/dist/*.whl
      - run: cp build/web/index.html build/dist && build/emscripten/bin/node build/emscripten/bin/npm pack ./build/web/npm --pack-destination build/dist
      - run: tar -czf "build/dist/tenfoot-manual-$GITHUB_REF_NAME.tar.gz" -C build manual
      - uses: actions/upload-artifact@v4
        with: {name: packages, path: build/dist}
      - run: mkdir -p build/given && cp build/web/index.html build/given && tar -czf build/given/headers.tar.gz -C /usr/include boost fmt CLI stb
      - uses: actions/upload-artifact@v4
        with: {name: given, path: build/given}

  wheels:
    needs: build
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
    env:
      CPLUS_INCLUDE_PATH: ${{ github.workspace }}/headers
      CMAKE_INCLUDE_PATH: ${{ github.workspace }}/headers
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: given, path: build/web}
      - run: mkdir headers && tar -xzf build/web/headers.tar.gz -C headers
        shell: bash
      - run: pipx run cibuildwheel --output-dir wheels
      - uses: actions/upload-artifact@v4
        with: {name: "packages-${{ matrix.os }}", path: wheels}

  publish:
    needs: [build, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: "packages*", merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
