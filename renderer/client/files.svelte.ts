import type { OpenedFile, TextFile } from '../host/host';
import { toast } from '../ui/toasts.svelte';
import { client } from './client.svelte';

/** Electron puts the channel's name before a message from main. */
export const causeOf = (error: unknown) =>
  (error as Error).message.replace(/^Error invoking remote method .*?: (Error: )?/, '');

/** Resolves to null if the DM cancels, or has been told why the file cannot be read. */
export const orExplained = <File>(reading: Promise<File | null>) =>
  reading.catch((error) => (toast(`The file was not opened. ${causeOf(error)}`, { tone: 'problem' }), null));

export const asText = async ({ name, text }: OpenedFile): Promise<TextFile> => ({
  name,
  text: typeof text === 'string' ? text : await text.text(),
});

export const openFile = (extensions: string[]) =>
  orExplained(client.host.openFile(extensions).then((file) => file && asText(file)));

/** Resolves to false if the DM cancels, or has been told why the file cannot be written. */
export const saveFile = (name: string, contents: string | Blob | Uint8Array) =>
  client.host
    .saveFile(name, contents)
    .catch((error) => (toast(`${name} was not saved (${causeOf(error)}).`, { tone: 'problem' }), false));

/** A dropped or double-clicked file that waits for the screen that reads its kind. */
export const arrival = $state<{ kind: string; file: TextFile | null }>({ kind: '', file: null });

/** For as long as the component is mounted, it takes such files of this kind. */
export function useArrivals(kind: 'rules' | 'bestiary' | 'content', take: (file: TextFile) => unknown) {
  $effect(() => {
    const { file } = arrival;
    if (!file || arrival.kind !== kind) return;
    arrival.file = null;
    take(file);
  });
}
