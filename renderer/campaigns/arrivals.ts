import { client } from '../app/client.svelte';
import { arrival, orExplained } from '../app/files.svelte';
import { navigation } from '../app/navigation.svelte';
import { screens } from '../app/screens';
import type { TextFile } from '../host/host';
import { readFile } from '../host/read-file';
import { importFile } from './actions';

const readers = new Map([
  ['rules', 'House rules'],
  ['bestiary', 'Bestiary'],
]);

/** Takes a file to the screen that reads it. Whatever else it is, importing it as a campaign works or says why not. */
async function receive(file: TextFile) {
  const kind = /"kind"\s*:\s*"(\w+)"/.exec(file.text.slice(0, 200))?.[1] ?? '';
  const screen = screens.find(({ name }) => name === readers.get(kind));
  if (!screen || !client.campaign) return importFile(file);
  navigation.overlay = null;
  navigation.go(screen.name);
  Object.assign(arrival, { kind, file });
}

/** Opens what the system has handed the app, as on a double-click. */
export async function receiveOpenedFiles() {
  for (let file; (file = await orExplained(client.host.takeOpenedFile()));) await receive(file);
}

/** Without this a browser would leave the app to show the file. */
export function allowDrop(event: DragEvent) {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

export async function receiveDrop(event: DragEvent) {
  const dropped = [...(event.dataTransfer?.files ?? [])];
  const isTaken = event.defaultPrevented || (event.target as Element).matches?.('input[type=file]');
  if (isTaken || dropped.length === 0) return;
  event.preventDefault();
  for (const each of dropped) {
    const file = await orExplained(readFile(each));
    if (file) await receive(file);
  }
}
