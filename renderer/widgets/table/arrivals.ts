import { foesText } from '#shared/model/challenge';
import { fraction, sentenceCase } from '#shared/model/words';
import type { Command } from '../../client/client.svelte';
import { arrivalOf, library, type LibraryMonster } from '../bestiary/library.svelte';
import { search } from '../../ui/search';
import { readArrival } from './shorthand';

export type Who = Pick<Extract<Command, { type: 'fight.add' }>, 'name' | 'sheet' | 'picture'> & { count: number };

interface Arrival {
  /** Asked only of the one that is picked, since it reads a sheet. */
  who(): Who;
  label: string;
  detail: string;
}

function fromLibrary(monster: LibraryMonster, count: number): Arrival {
  const { name, own, glance } = monster;
  const detail = [own && 'Yours', glance.cr && `CR ${fraction(glance.cr)}`, `${glance.hp} hp`];
  return {
    who: () => ({ ...arrivalOf(monster), count }),
    label: foesText([{ name, count }]),
    detail: detail.filter(Boolean).join(' · '),
  };
}

function madeUp(name: string, count: number, hp: number): Arrival {
  const who = { name, count, sheet: { hp, assumed: true } };
  return { who: () => who, label: foesText([who]), detail: `Just a name and ${hp} hp` };
}

/** Whom "6 gob" or "Bandit 11" may mean. The library must be loaded. */
export function arrivalsFor(query: string): Arrival[] {
  const { name, count, hp, mayBeCount } = readArrival(query);
  const found =
    hp === null || mayBeCount ? search(library.monsters, name.replace(/(?<=..)s$/i, ''), (each) => each.name) : [];
  return [
    ...found.map((monster) => fromLibrary(monster, hp ?? count)),
    ...(hp === null ? [] : [madeUp(sentenceCase(name), count, hp)]),
  ];
}
