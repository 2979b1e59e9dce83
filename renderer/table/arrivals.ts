import { foesText } from '#shared/model/challenge';
import { fraction, sentenceCase } from '#shared/model/words';
import type { Command } from '../app/client.svelte';
import { arrivalOf, library } from '../bestiary/library.svelte';
import { search } from '../ui/search';
import { readArrival } from './shorthand';

export interface Arrival {
  who: Pick<Extract<Command, { type: 'fight.add' }>, 'name' | 'sheet' | 'picture'> & { count: number };
  label: string;
  detail: string;
}

const arrival = (who: Arrival['who'], detail: string): Arrival => ({ who, label: foesText([who]), detail });

/** Whom "6 gob" or "Bandit 11" may mean. The library must be loaded. */
export function arrivalsFor(query: string): Arrival[] {
  const { name, count, hp, mayBeCount } = readArrival(query);
  const found =
    hp === null || mayBeCount ? search(library.monsters, name.replace(/(?<=..)s$/i, ''), (each) => each.name) : [];
  return [
    ...found.map((monster) => {
      const { sheet, own } = monster;
      const detail = [own && 'Yours', sheet.cr && `CR ${fraction(sheet.cr)}`, `${sheet.hp} hp`];
      return arrival({ ...arrivalOf(monster), count: hp ?? count }, detail.filter(Boolean).join(' · '));
    }),
    ...(hp === null
      ? []
      : [arrival({ name: sentenceCase(name), count, sheet: { hp, assumed: true } }, `Just a name and ${hp} hp`)]),
  ];
}
