import { uniq } from 'es-toolkit';
import type { DocumentValue } from './documents';
import { fold } from './words';

/** A link is written as a name. The note also keeps the id that each name stood for, so that it outlives a renaming. */
type Linked = Pick<DocumentValue<'note'>, 'text' | 'links'>;

interface Target {
  id: string;
  label: string;
}

export type LinkKind = 'Character' | 'Encounter' | 'Note' | 'Table' | 'Monster' | 'Picture';

type Kept = readonly { creature: { id: string; name: string } }[];

interface Linkable {
  party: readonly string[];
  creatures: Record<string, { name: string }>;
  retired?: Kept;
  memorial?: Kept;
  encounters: { id: string; value: { name: string } }[];
  notes: { id: string; value: { title: string } }[];
  tables: { id: string; value: { name: string } }[];
  monsters: readonly { id: string; name: string }[];
  pictures: Record<string, { name: string }>;
}

/** What a note can link to. Of two with one name, the earlier wins. `subject` is the thing's own id. */
export function targetsIn({
  party,
  creatures,
  retired = [],
  memorial = [],
  encounters,
  notes,
  tables,
  monsters,
  pictures,
}: Linkable) {
  const target = (kind: LinkKind, subject: string, label: string) => ({
    id: `${kind}:${subject}`,
    label,
    kind,
    subject,
  });
  return [
    ...party.map((id) => target('Character', id, creatures[id]?.name ?? '')),
    ...[...retired, ...memorial].map(({ creature }) => target('Character', creature.id, creature.name)),
    ...encounters.map(({ id, value }) => target('Encounter', id, value.name)),
    ...notes.map(({ id, value }) => target('Note', id, value.title)),
    ...tables.map(({ id, value }) => target('Table', id, value.name)),
    ...monsters.map(({ id, name }) => target('Monster', id, name)),
    ...Object.entries(pictures).map(([id, { name }]) => target('Picture', id, name)),
  ];
}

export const linkPattern = /\[\[([^[\]]+)\]\]/g;
/** A link to a picture, with `!` before it, shows the picture. */
export const embedPattern = /!\[\[([^[\]]+)\]\]/g;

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

/** Whether the note links to one of these names, and has not tied it to anything. */
export function hasLooseLink({ text, links = [] }: Linked, names: readonly string[]): boolean {
  const loose = new Set(names.map(keyOf));
  for (const { name } of links) loose.delete(keyOf(name));
  return [...text.matchAll(linkPattern)].some(([, name = '']) => loose.has(keyOf(name)));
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
