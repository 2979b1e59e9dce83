appId: app.rulezero.desktop
directories:
  output: release
  buildResources: build
files:
  - dist/main
  - dist/preload
  - dist/renderer
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
