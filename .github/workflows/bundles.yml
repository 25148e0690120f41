name: Bundles

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: [installer/**, plugins/llama_kernels/**, tests/installer/**, pyproject.toml, .github/workflows/bundles.yml]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc at least as new as its builder's.
        system: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 150
    env:
      COMPILED: |
        build/*.inputs
        build/engine-core
        build/engine-cpu
        build/engine-gpu
        build/ffmpeg
        build/pyav
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Put the compiler on the path
        if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Install the desktop's libraries and the test's programs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libpulse0 libxkbcommon-x11-0 xvfb openbox xdotool espeak-ng
      - name: Restore the compiled parts
        id: compiled
        uses: actions/cache/restore@v4
        with:
          key: bundle-${{ matrix.system }}-${{ hashFiles('installer/bundling/engine.py', 'installer/bundling/ffmpeg.py', 'pyproject.toml') }}
          path: ${{ env.COMPILED }}

      - name: Build
        run: python installer/build_bundle.py --gpu --every-processor
      - name: Keep the compiled parts, whatever the smoke test finds
        if: steps.compiled.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          key: ${{ steps.compiled.outputs.cache-primary-key }}
          path: ${{ env.COMPILED }}
      - uses: actions/upload-artifact@v4
        with:
          name: surtitle-${{ runner.os }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error

      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          echo "SURTITLE_BUNDLE=/usr/bin/surtitle" >> "$GITHUB_ENV"
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          "SURTITLE_BUNDLE=$env:LOCALAPPDATA\Programs\Surtitle\surtitle-console.exe" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/Surtitle.app" /Applications/Surtitle.app
          codesign --verify --deep --strict /Applications/Surtitle.app
          echo "SURTITLE_BUNDLE=/Applications/Surtitle.app/Contents/MacOS/surtitle" >> "$GITHUB_ENV"

      - name: Smoke-test the installed app
        shell: bash
        run: |
          # The bundle must not get by on anything that the build left behind.
          mv build build-aside
          python -m pip install pytest pytest-timeout pillow pypdfium2 python-docx pikepdf mss opencv-python-headless
          python -m pytest --noconftest tests/installer/test_bundle.py
