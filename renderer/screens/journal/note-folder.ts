// Takes the journal to and from a folder of Markdown files and pictures.
import { groupBy } from 'es-toolkit';
import { strToU8, unzipSync, zipSync } from 'fflate';
import type { Command } from '#shared/campaign/commands';
import {
  fileNamer,
  isNoteFile,
  readNoteFile,
  withJournalLinks,
  writeNoteFile,
  type Filed,
} from '#shared/import/note-files';
import { linkPattern, resolver, withPresentNames } from '#shared/model/links';
import { pictureId } from '#shared/model/picture-id';
import { listed, plural } from '#shared/model/words';
import type { CampaignView } from '#shared/views/dm-view';
import { client } from '../../client/client.svelte';
import { documentsOf } from '../../client/document-list.svelte';
import { saveFile } from '../../client/files.svelte';
import { toast } from '../../ui/toasts.svelte';
import { linkTargets } from '../../widgets/journal/link-targets';
import { pictureUrl, scalePicture, SCREEN_SIZE } from '../../widgets/pictures/pictures';

export async function exportNotes(campaign: CampaignView): Promise<unknown> {
  const [notes, targets] = await Promise.all([documentsOf('note'), linkTargets(campaign)]);
  if (notes.length === 0) return toast('There are no notes yet.');
  const nameFile = fileNamer();
  const paths = new Map(notes.map(({ id, value }) => [`Note:${id}`, nameFile(value.title, 'md')]));
  const files: Record<string, Uint8Array> = {};
  for (const { id, value } of notes) {
    const note = withPresentNames(value, targets);
    const resolve = resolver(note.links, targets);
    for (const [, name = ''] of note.text.matchAll(linkPattern)) {
      const target = resolve(name);
      const url = target?.kind === 'Picture' && !paths.has(target.id) && (await pictureUrl(target.subject));
      const [, type, base64] = (url && /^data:image\/(\w+);base64,(.*)/.exec(url)) || [];
      if (!target || !type || !base64) continue;
      const path = nameFile(target.label, type);
      paths.set(target.id, path);
      files[path] = strToU8(atob(base64), true);
    }
    const path = paths.get(`Note:${id}`) as string;
    files[path] = strToU8(writeNoteFile(note, path, (name) => paths.get(resolve(name)?.id ?? '')));
  }
  await saveFile(`${campaign.name} notes.zip`, zipSync(files));
}

type Chosen = { path: string; file: File };

/** Opens any zip among them, and leaves out what a system or an editor keeps for itself. */
async function unpacked(files: readonly File[]): Promise<Chosen[]> {
  const found: Chosen[] = [];
  for (const file of files) {
    if (!/\.zip$/i.test(file.name) || file.webkitRelativePath)
      found.push({ path: file.webkitRelativePath || file.name, file });
    else
      for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()))))
        found.push({ path, file: new File([bytes as BlobPart], path.split('/').at(-1) ?? path) });
  }
  return found.filter(({ path }) => !/(^|\/)(\.|__MACOSX)/.test(path));
}

/** Adds the notes, and the pictures that they show, as one step. No note is ever replaced. */
export async function importNotes(files: readonly File[]): Promise<unknown> {
  const chosen = await unpacked(files).catch(() => null);
  if (!chosen) return toast('That zip file cannot be opened.', { tone: 'problem' });
  const texts = chosen.filter(({ path }) => isNoteFile(path));
  if (texts.length === 0) return toast('There is no Markdown file among those.', { tone: 'problem' });
  const notes = await Promise.all(
    texts.map(async ({ path, file }) => ({
      path,
      id: crypto.randomUUID() as string,
      ...readNoteFile(path, await file.text()),
    })),
  );
  const filed: Filed[] = [];
  const pictures: Command[] = [];
  const images = chosen.filter(({ path }) => /\.(png|jpe?g|webp|gif)$/i.test(path));
  const unread = images.map(({ path }) => ({ id: `Picture:${path}`, label: path, path }));
  const wanted = new Set(notes.flatMap(({ text }) => withJournalLinks(text, unread).links.map(({ name }) => name)));
  for (const { path, file } of images.filter((image) => wanted.has(image.path))) {
    const scaled = await scalePicture(file, SCREEN_SIZE.width, SCREEN_SIZE.height);
    if (!scaled) continue;
    pictures.push({ type: 'picture.save', ...scaled });
    filed.push({ id: `Picture:${pictureId(scaled.url)}`, label: scaled.name, path });
  }
  const link = (text: string) =>
    withJournalLinks(text, [
      ...notes.map(({ id, title, path }) => ({ id: `Note:${id}`, label: title, path })),
      ...filed,
    ]);
  const kept = groupBy(await documentsOf('note'), ({ value }) => `titled ${value.title}`);
  const fresh = notes.filter((note) => {
    const same = kept[`titled ${note.title}`]?.find(({ value }) => value.text === link(note.text).text);
    if (same) note.id = same.id;
    return !same;
  });
  const known = notes.length - fresh.length;
  if (fresh.length === 0) return toast('The journal has all of those notes already.');
  const saves = fresh.map(({ id, title, night, text }): Command => ({
    type: 'note.save',
    id,
    title,
    night,
    ...link(text),
  }));
  const what = listed([
    plural(fresh.length, 'note'),
    ...(pictures.length > 0 ? [plural(pictures.length, 'picture')] : []),
  ]);
  if (await client.run({ type: 'together', commands: [...pictures, ...saves], label: `Import ${what}` }))
    toast(`Imported ${what}.${known > 0 ? ` The journal had the other ${known} already.` : ''}`);
}
