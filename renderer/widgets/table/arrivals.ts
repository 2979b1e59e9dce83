import type { Made } from '#shared/content/npcs';
import { foesText } from '#shared/model/challenge';
import { fold, fraction, sentenceCase } from '#shared/model/words';
import type { Command } from '../../client/client.svelte';
import { arrivalOf, library, type LibraryEntry } from '../bestiary/library.svelte';
import { whoIs, type PhraseReader } from '../npcs/phrase.svelte';
import { search } from '../../ui/search';
import { readArrival } from './shorthand';

type Adding = Extract<Command, { type: 'fight.add' }>;
export type Who = Pick<Adding, 'name' | 'sheet' | 'picture' | 'individuals'> & { count: number; role?: 'npc' };

interface Arrival {
  /** Asked only of the one that is picked, since it may have to fetch a sheet. Undefined if that failed. */
  who(): Who | Promise<Who | undefined>;
  label: string;
  detail: string;
}

const ratingText = (cr?: number | null) => cr && `CR ${fraction(cr)}`;

function fromLibrary(entry: LibraryEntry, count: number): Arrival {
  const { name, own, glance } = entry;
  return {
    who: () => library.whole(entry).then((monster) => monster && { ...arrivalOf(monster), count }),
    label: foesText([{ name, count }]),
    detail: [own && 'Yours', ratingText(glance.cr), `${glance.hp} hp`].filter(Boolean).join(' · '),
  };
}

function fromPhrase(made: Made): Arrival {
  const who = whoIs(made);
  return {
    who: () => who,
    label: foesText([{ name: made.kind, count: made.count }]),
    detail: ['New', ratingText(who.sheet.cr), `${who.sheet.hp} hp`].filter(Boolean).join(' · '),
  };
}

function madeUp(name: string, count: number, hp: number): Arrival {
  const who = { name, count, sheet: { hp, assumed: true } };
  return { who: () => who, label: foesText([who]), detail: `Just a name and ${hp} hp` };
}

/** Whom "6 gob", "drow cleric 9" or "Bandit 11" may mean. The library must be loaded. */
export function arrivalsFor(query: string, { made, refusal, waiting }: PhraseReader): Arrival[] {
  const { name, count, hp, mayBeCount } = readArrival(query);
  const sought = name.replace(/(?<=..)s$/i, '');
  const found = hp === null || mayBeCount ? search(library.monsters, sought, (each) => each.name) : [];
  const listed = found.map((monster) => fromLibrary(monster, hp ?? count));
  // A monster of that very name goes ahead of what the words would make, unless a level follows them.
  const isNamed = hp === null && !!found[0] && [sought, name].map(fold).includes(fold(found[0].name));
  const phrased = made ? [fromPhrase(made)] : [];
  // Until the service has read the phrase, a last number may be a level.
  const named = hp === null || refusal || waiting ? [] : [madeUp(sentenceCase(name), count, hp)];
  // “Guard 9” is not nine guardian nagas: a last number counts monsters only after a whole word of their name.
  const isWhole = [sought, name].some((words) => ` ${fold(found[0]?.name ?? '')} `.includes(` ${fold(words)} `));
  if (hp !== null && !isWhole) return [...phrased, ...named, ...listed];
  return [...listed.toSpliced(Number(isNamed), 0, ...phrased), ...named];
}

export const ARRIVAL_EXAMPLES = '6 goblins, drow cleric 9, or Bandit 11 hp';
