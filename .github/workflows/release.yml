name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: The tag is the version that the installers will carry
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - name: Take the Open Game License from the repository's variable
        env:
          TEXT: ${{ vars.OPEN_GAME_LICENSE }}
        run: printf '%s\n' "$TEXT" > OPEN-GAME-LICENSE.txt
      - run: npm ci
      - name: Stop now if it is missing
        run: node build/run.js prepare-release
      # Without the binary the tests on real Electron would be skipped.
      - run: node node_modules/electron/install.js && test -f node_modules/electron/path.txt
      - name: Test on real Electron, with a display and its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run npm test
          npm run test:install
      - name: Test on real Electron
        if: runner.os != 'Linux'
        run: npx playwright test --project electron
      - run: npm run package
      - name: Self-check the deb and the AppImage
        if: runner.os == 'Linux'
        run: |
          # Ubuntu's own setting again, as a user has it.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=1
          sudo apt-get update
          sudo apt-get install -y ./release/rule-zero-*.deb
          xvfb-run -a rule-zero --self-check
          for image in release/rule-zero-*.AppImage; do
            APPIMAGE_EXTRACT_AND_RUN=1 xvfb-run -a "$image" --self-check
          done
      - name: Self-check the installed app
        if: runner.os == 'Windows'
        run: |
          for installer in release/rule-zero-*.exe; do
            # The doubled slash reaches the installer as /S, for silent.
            "$installer" //S
            "$PROGRAMFILES/Rule Zero/Rule Zero.exe" --self-check | cat
          done
      - name: Self-check the app in each disk image
        if: runner.os == 'macOS'
        run: |
          sudo softwareupdate --install-rosetta --agree-to-license
          for image in release/rule-zero-*.dmg; do
            volume=$(mktemp -d)
            hdiutil attach "$image" -nobrowse -readonly -mountpoint "$volume"
            "$volume/Rule Zero.app/Contents/MacOS/Rule Zero" --self-check
            hdiutil detach "$volume" -force
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: release/rule-zero-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" rule-zero-* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
