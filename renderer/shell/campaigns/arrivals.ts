import { client } from '../../client/client.svelte';
import { arrival, asText, orExplained } from '../../client/files.svelte';
import { navigation } from '../../client/navigation.svelte';
import { screens } from '../screens';
import type { OpenedFile } from '../../host/host';
import { openedFile } from '../../host/opened-file';
import { importFile } from './actions';

const readers = new Map([
  ['rules', 'House rules'],
  ['bestiary', 'Bestiary'],
]);

/** Takes a file to the screen that reads it. Whatever else it is, importing it as a campaign works or says why not. */
async function receive(file: OpenedFile) {
  const head = await asText({ ...file, text: file.text.slice(0, 200) });
  const kind = /"kind"\s*:\s*"(\w+)"/.exec(head.text)?.[1] ?? '';
  const screen = screens.find(({ name }) => name === readers.get(kind));
  // The desktop's port carries no blob.
  if (!(screen ?? kind === 'content') || !client.campaign)
    return importFile(client.host.kind === 'browser' ? file : await asText(file));
  const read = await asText(file);
  navigation.overlay = screen ? null : 'content';
  if (screen) navigation.go(screen.name);
  Object.assign(arrival, { kind, file: read });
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
  for (const file of dropped) await orExplained(openedFile(file).then(receive));
}
