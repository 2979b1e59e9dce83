// Where an export has a picture's data URL, a backup has a link: the name of a file in the backup folder.
import type { StoredDocument } from '../model/documents';
import { isPictureFile, pictureFile } from './backups/folder';

type Holder = { url: string };
type Loose = { kind?: string; id?: string; value?: { url?: string; portrait?: Holder | null } } | null;

/** The part of a document that has a picture's `url`. The document may not have been checked yet. */
const holderIn = (document: Loose): Partial<Holder> | null | undefined =>
  document?.kind === 'picture' ? document.value : document?.kind === 'monster' ? document.value?.portrait : null;

export const pictureIn = (document: StoredDocument): string | undefined => holderIn(document as Loose)?.url;

/** A picture, or a monster with a portrait, with a link in the picture's place. */
export function linked(document: StoredDocument, id: string): StoredDocument {
  const url = pictureFile(id);
  const { kind, value } = document as StoredDocument<'monster'>;
  return { ...document, value: kind === 'monster' ? { ...value, portrait: { id, url } } : { url } };
}

// A quote inside a user's text is escaped, so no text can match.
const LINK = /"url":\s*"(Pictures\/\w+\.picture)"/g;

/** The files that a backup's text links to. */
export const linksIn = (text: string): Set<string> =>
  new Set([...text.matchAll(LINK)].map(([, file = '']) => file).filter(isPictureFile));

/** The text with the links that `urls` has made pictures again. */
export const withPictures = (text: string, urls: Map<string, string>): string =>
  text.replace(LINK, (link, file) => (urls.has(file) ? `"url":${JSON.stringify(urls.get(file))}` : link));

/**
 * Does the same to a file that has just been parsed, which unlike a text may be of any size. A picture that is not in
 * `urls` is taken out, and its name is returned.
 */
export function followLinks(file: Record<string, unknown>, urls: Map<string, string>): string[] {
  if (!Array.isArray(file.documents)) return [];
  const listed = (file.state as { pictures?: Record<string, { name?: string }> } | undefined)?.pictures;
  const missing: string[] = [];
  file.documents = file.documents.filter((document) => {
    const holder = holderIn(document);
    if (typeof holder?.url !== 'string' || !isPictureFile(holder.url)) return true;
    holder.url = urls.get(holder.url);
    if (holder.url) return true;
    if (document.kind === 'monster') {
      missing.push(String(document.value.name));
      document.value.portrait = null;
      return true;
    }
    missing.push(String(listed?.[document.id]?.name ?? 'Picture'));
    delete listed?.[document.id];
    return false;
  });
  return missing;
}

const MOST_NAMED = 5;

export function describeMissing(names: string[]): string {
  const named = names.slice(0, MOST_NAMED).map((name) => `“${name.slice(0, 60)}”`);
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  const count = names.length === 1 ? '1 picture' : `${names.length.toLocaleString('en')} pictures`;
  return `This backup lacks ${count} (${named.join(', ')}${more}). Backups keep their pictures in the Pictures folder beside them. If you have that folder, choose the one that holds it under Backups, and restore again.`;
}
