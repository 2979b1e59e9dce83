import { app, BrowserWindow, dialog, ipcMain, Menu, powerSaveBlocker, protocol, screen, session } from 'electron';
import { startDesktop } from './desktop';
import { appName, scheme } from './identity';
import { OpenedFiles } from './opened-files';

app.setName(appName);

if (app.requestSingleInstanceLock()) {
  app.enableSandbox();
  const openedFiles = new OpenedFiles(app);
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true, codeCache: true } }]);
  // A top-level await here would deadlock.
  app
    .whenReady()
    .then(() =>
      startDesktop(
        { app, BrowserWindow, dialog, ipcMain, Menu, powerSaveBlocker, protocol, screen, session },
        openedFiles,
      ),
    )
    .catch((error: Error) => {
      dialog.showErrorBox(`${appName} could not start`, error.message);
      app.exit(1);
    });
} else {
  app.quit();
}
