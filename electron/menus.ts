import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';
import type { ElectronApi } from './api';

export function installMenus({ app, Menu }: ElectronApi, window: BrowserWindow) {
  const view: MenuItemConstructorOptions[] = [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { type: 'separator' },
    { role: 'togglefullscreen' },
    { role: 'reload' },
  ];
  if (!app.isPackaged) view.push({ role: 'toggleDevTools' });

  // macOS pastes only through an Edit menu.
  const bar: MenuItemConstructorOptions[] = [
    { role: 'fileMenu' },
    { role: 'editMenu' },
    { label: 'View', submenu: view },
    { role: 'windowMenu' },
  ];
  if (process.platform === 'darwin') bar.unshift({ role: 'appMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(bar));

  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate([
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
      { role: 'selectAll', enabled: editFlags.canSelectAll },
    ]).popup({ window });
  });
}
