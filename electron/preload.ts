import { contextBridge, ipcRenderer } from 'electron';
import type { Bridges } from '#renderer/host/bridge';
import { latest } from '#renderer/host/latest';
import type { Port } from '#shared/campaign/contract';
import { channels, roleArgument, type WindowRole } from './channels';
import { LongTexts, sendLongTexts } from './long-text';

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
const longTexts = new LongTexts();
const outgoing = (message: unknown) => sendLongTexts(message, (...piece) => ipcRenderer.send(channels.piece, ...piece));

ipcRenderer.on(channels.piece, (_event, addressee: string, id: string, piece: string) => {
  if (addressee === load) longTexts.add(id, piece);
});

async function invoke<Reply>(channel: string, ...args: unknown[]) {
  const reply: unknown = await ipcRenderer.invoke(channel, ...args.map(outgoing));
  // A reply can overtake what main sent before it.
  while (!longTexts.haveArrived(reply)) await new Promise((arrived) => ipcRenderer.once(channels.piece, arrived));
  return longTexts.restore(reply) as Reply;
}

ipcRenderer.on(channels.message, (_event, addressee: string, sent: unknown) => {
  if (addressee !== load) return;
  const message = longTexts.restore(sent);
  if (receivers.length === 0) early.push(message);
  for (const receive of receivers) receive(message);
});

const port: Port = {
  post: (message) => ipcRenderer.send(channels.message, outgoing(message)),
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
    saveFile: (name, text) => invoke(channels.saveFile, name, text),
    openFile: (extensions) => invoke(channels.openFile, extensions),
    project: (open) => invoke(channels.project, open),
    watchProjection: watcher(channels.projection),
    reportPainted: () => invoke(channels.painted),
    takeOpenedFile: () => invoke(channels.takeOpenedFile),
    watchOpenedFiles: watcher(channels.filesOpened),
    watchMenu: watcher(channels.menu),
    chooseBackupFolder: () => invoke(channels.chooseBackupFolder),
    // The service runs in main, which this window cannot outlive, and reports its own faults in the view.
    watchFaults() {},
  });
}

ipcRenderer.send(channels.loaded, load);
