appId: app.rulezero.desktop
directories:
  output: release
  buildResources: build
files:
  - dist/main
  - dist/preload
  - dist/renderer
  # Everything is bundled.
  - '!node_modules'
beforePack: ./build/before-pack.js
npmRebuild: false
icon: build/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
fileAssociations:
  - ext: rulezero
    name: Rule Zero file
    description: Rule Zero campaign, house rules or bestiary
    mimeType: application/x-rulezero
    role: Viewer
win:
  target: [nsis]
nsis:
  # A file association needs an install for the whole machine.
  perMachine: true
  # The campaigns and their backups are in the app's data.
  deleteAppDataOnUninstall: false
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  # There is no certificate, so the signature is ad hoc, under which a hardened runtime would not load Electron.
  identity: '-'
  hardenedRuntime: false
linux:
  target: [AppImage, deb]
  category: Game
  maintainer: Rule Zero
appImage:
  # Its menu entry would otherwise pass --no-sandbox.
  executableArgs: []
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
