import { app, BrowserWindow, dialog, ipcMain, Menu, powerSaveBlocker, protocol, screen, session } from 'electron';
import { startDesktop } from './desktop';
import { showFailure } from './failure';
import { appName, scheme } from './identity';
import { OpenedFiles } from './opened-files';
import { answerSelfCheck, checkOwnExecutable, selfCheckSwitch } from './self-check/desktop';

const electron = { app, BrowserWindow, dialog, ipcMain, Menu, powerSaveBlocker, protocol, screen, session };

// Each window asks for its own sandbox. `app.enableSandbox()` would also remove a `--no-sandbox` that the system needs.
function start() {
  answerSelfCheck(electron);
  if (!app.requestSingleInstanceLock()) return app.quit();
  const openedFiles = new OpenedFiles(app);
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true, codeCache: true } }]);
  // A top-level await here would deadlock.
  app
    .whenReady()
    .then(() => startDesktop(electron, openedFiles))
    .catch(async (error: Error) => {
      await showFailure(electron, `${appName} could not start`, error.message);
      app.exit(1);
    });
}

app.setName(appName);
if (process.argv.includes(selfCheckSwitch)) checkOwnExecutable(app);
else start();
