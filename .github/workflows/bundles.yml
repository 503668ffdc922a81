# Builds the bundles when a release is published, tries them, and attaches them to it.
name: Bundles

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/build.py windows linux --out dist
      - name: Try them, on Linux and under Wine
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends wine wine64 binutils-mingw-w64-x86-64
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          pip install -e ".[test]"
          pytest -m long tests/bundles
      - run: cd dist && sha256sum Tabletop-* >SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: bundles
          path: dist
          compression-level: 0

  windows:
    name: Start it on Windows itself
    needs: build
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: bundles
      - run: |
          Expand-Archive Tabletop-*-windows.zip "Zoë's toys"
          $referee = Start-Process "Zoë's toys\Tabletop\Tabletop.exe" "demo --no-browser --port 8077" -PassThru
          curl.exe --fail --retry 60 --retry-all-errors --retry-delay 1 -o table.jpg http://127.0.0.1:8077/api/frame.jpg
          if ($LASTEXITCODE) { exit 1 }
          Invoke-RestMethod http://127.0.0.1:8077/api/venue/quit -Method Post -ContentType application/json -Body "{}"
          if (-not $referee.WaitForExit(60000)) { exit 1 }

  attach:
    if: github.event_name == 'release'
    needs: windows
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: bundles
      - run: gh release upload "$TAG" Tabletop-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
