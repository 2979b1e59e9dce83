import { contextBridge, ipcRenderer } from 'electron';
import type { Bridges } from '#renderer/host/bridge';
import { latest } from '#renderer/host/latest';
import type { Port } from '#shared/campaign/contract';
import { channels, roleArgument, type WindowRole } from './channels';

const expose = <Name extends keyof Bridges>(name: Name, bridge: Bridges[Name]) =>
  contextBridge.exposeInMainWorld(name, bridge);

const hasRole = (role: WindowRole) => process.argv.includes(roleArgument(role));

function watcher<Value>(channel: string) {
  const value = latest<Value>();
  ipcRenderer.on(channel, (_event, next: Value) => value.set(next));
  return value.watch;
}

const load = crypto.randomUUID();
const early: unknown[] = [];
const receivers: ((message: unknown) => void)[] = [];

ipcRenderer.on(channels.message, (_event, addressee: string, message: unknown) => {
  if (addressee !== load) return;
  if (receivers.length === 0) early.push(message);
  for (const receive of receivers) receive(message);
});

const port: Port = {
  post: (message) => ipcRenderer.send(channels.message, message),
  listen(receive) {
    receivers.push(receive);
    // As on a MessagePort, nothing arrives before `listen` has returned.
    queueMicrotask(() => early.splice(0).forEach((message) => receive(message)));
  },
};

if (hasRole('players')) expose('ruleZeroPlayers', { listen: port.listen });
if (hasRole('storage')) expose('ruleZeroStorage', port);
if (hasRole('dm')) {
  expose('ruleZeroHost', {
    kind: 'desktop',
    port,
    saveFile: (name, text) => ipcRenderer.invoke(channels.saveFile, name, text),
    openFile: (extensions) => ipcRenderer.invoke(channels.openFile, extensions),
    project: (open) => ipcRenderer.invoke(channels.project, open),
    watchProjection: watcher(channels.projection),
    takeOpenedFile: () => ipcRenderer.invoke(channels.takeOpenedFile),
    watchOpenedFiles: watcher(channels.filesOpened),
    watchMenu: watcher(channels.menu),
    chooseBackupFolder: () => ipcRenderer.invoke(channels.chooseBackupFolder),
    // The service runs in main, which this window cannot outlive, and reports its own faults in the view.
    watchFaults() {},
  });
}

ipcRenderer.send(channels.loaded, load);
