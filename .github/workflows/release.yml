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
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "*"
      - name: The tag is the version
        run: grep -F "engine_version = \"${GITHUB_REF_NAME#v}\"" include/tenfoot/base/version.hpp
      - run: make test manual package
      - run: tar -czf "build/dist/tenfoot-manual-$GITHUB_REF_NAME.tar.gz" -C build manual
      - uses: actions/upload-artifact@v4
        with: {name: packages, path: build/dist}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {name: packages}
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
