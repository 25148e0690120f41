name: Tests

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  quick:
    runs-on: ubuntu-24.04
    # It has no fonts, no display and none of Qt's system libraries.
    container: python:3.11-slim
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: python installer/start.py test --quick

  full:
    runs-on: ubuntu-24.04
    # The tests' programs are those of Debian 12, on which the tests have been run.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 120
    env:
      XDG_CACHE_HOME: /tmp/cache
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Trust the checkout, which belongs to another user
        run: git config --system --add safe.directory '*'
      # The engine is not kept, because a build is tuned to its processor.
      - uses: actions/cache@v4
        with:
          key: test-models-${{ hashFiles('resources/surtitle_resources/models.toml', 'tests/support/gguf_models.py', 'tests/support/voice.py') }}
          path: /tmp/cache/surtitle/test-models
      - run: .ci/run
