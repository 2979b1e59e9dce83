import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';
import type { MenuAction } from '#renderer/host/host';
import type { ElectronApi } from './api';

export function installMenus({ app, Menu }: ElectronApi, window: BrowserWindow, choose: (action: MenuAction) => void) {
  const file: MenuItemConstructorOptions[] = [
    { label: 'New Campaign…', accelerator: 'CmdOrCtrl+N', click: () => choose('new') },
    { label: 'Import a Campaign…', accelerator: 'CmdOrCtrl+O', click: () => choose('import') },
    { label: 'Export This Campaign…', accelerator: 'CmdOrCtrl+Shift+S', click: () => choose('export') },
    { label: 'Backups…', click: () => choose('backups') },
    { type: 'separator' },
    { role: process.platform === 'darwin' ? 'close' : 'quit' },
  ];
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
    { label: 'File', submenu: file },
    { role: 'editMenu' },
    { label: 'View', submenu: view },
    { role: 'windowMenu' },
    { role: 'help', submenu: [{ label: 'About Rule Zero', click: () => choose('about') }] },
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
