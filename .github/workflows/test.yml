name: Test

on: [push, pull_request]

jobs:
  test:
    strategy:
      matrix:
        checks: [test web-test lint manual, sanitize]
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
      - run: make packages ${{ matrix.checks }}
