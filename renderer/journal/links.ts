import { uniq } from 'es-toolkit';
import type { DocumentValue } from '#shared/model/documents';
import { fold } from '#shared/model/words';

/** A link is written as a name. The note also keeps the id that each name stood for, so that it outlives a renaming. */
type Linked = Pick<DocumentValue<'note'>, 'text' | 'links'>;

interface Target {
  id: string;
  label: string;
}

export const linkPattern = /\[\[([^[\]]+)\]\]/g;

const withoutBrackets = (name: string) => name.replaceAll('[', '(').replaceAll(']', ')').trim();
const keyOf = (name: string) => fold(withoutBrackets(name));

export const linkTo = ({ label }: Target): string => `[[${withoutBrackets(label)}]]`;

/** Finds what a name in the note stands for: what it was tied to, or else the first target of that name. */
export function resolver<Found extends Target>(links: Linked['links'], targets: readonly Found[]) {
  const byId = new Map(targets.map((target) => [target.id, target]));
  const byKey = new Map(targets.toReversed().map((target) => [keyOf(target.label), target]));
  for (const { name, id } of links ?? []) {
    const tied = byId.get(id);
    if (tied) byKey.set(keyOf(name), tied);
  }
  return (name: string): Found | undefined => byKey.get(keyOf(name));
}

/** What each link in the text stands for now. One whose target is missing keeps its tie, since that may come back. */
export function tiesOf({ text, links = [] }: Linked, targets: readonly Target[]): Linked['links'] {
  const names = uniq(Array.from(text.matchAll(linkPattern), ([, name = '']) => keyOf(name)));
  if (names.length === 0) return undefined;
  const resolve = resolver(links, targets);
  return names.flatMap((name) => {
    const id = resolve(name)?.id ?? links.findLast((link) => keyOf(link.name) === name)?.id;
    return id === undefined ? [] : { name, id };
  });
}

/** The note with each link under its target's present name. */
export function withPresentNames<Note extends Linked>(note: Note, targets: readonly Target[]): Note {
  const resolve = resolver(note.links, targets);
  const renamed: NonNullable<Linked['links']> = [];
  const text = note.text.replace(linkPattern, (link, name: string) => {
    const target = resolve(name);
    if (!target || keyOf(target.label) === keyOf(name)) return link;
    renamed.push({ name: target.label, id: target.id });
    return linkTo(target);
  });
  return renamed.length === 0 ? note : { ...note, text, links: [...(note.links ?? []), ...renamed] };
}
