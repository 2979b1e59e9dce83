import { readdirSync } from 'node:fs';
import { memoize } from 'es-toolkit';
import { readReference, referencePath } from '../../support/reference';

const book = memoize(() =>
  readdirSync(referencePath('srd/monsters'))
    .map((file) => readReference(`srd/monsters/${file}`))
    .join('\n'),
);

/** What a browser puts on the clipboard for a monster's entry in the SRD: its heading, table and paragraphs. */
export function pageOf(heading) {
  const start = new RegExp(`^(#+) ${heading}\\s*$`, 'im').exec(book());
  const rest = book().slice(start.index + start[0].length);
  return asCopied(heading + rest.slice(0, rest.search(new RegExp(`^#{1,${start[1].length}} `, 'm'))));
}

export const asCopied = (page) =>
  page
    .replace(/<\/t[dh]>(?=<t[dh])/g, '\t')
    .replace(/<\/tr>/g, '\n')
    .replace(/<[^>]+>|^#+ |\\|\*\*|_/gm, '');
