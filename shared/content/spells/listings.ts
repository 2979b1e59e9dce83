import { once, sortBy } from 'es-toolkit';
import type { SpellEntry } from '../../model/content';
import { spellDefinitions } from './schools';
import { readMetamagic } from '../feats/metamagic';
import { keyOf } from './notation';

/** Every built-in spell's school and its level on each list, by name. */
export const spellListings = once((): SpellEntry[] =>
  sortBy(
    spellDefinitions.map(({ listing }) => listing),
    [({ name }) => name.toLowerCase()],
  ),
);

const byKey = once(() => new Map(spellListings().map((entry) => [keyOf(entry.name), entry])));

/** A spell as a sheet names it, without its metamagic or anything in brackets. */
export const bareName = (name: string): string =>
  readMetamagic(name)
    .name.replace(/\s*\(.*/, '')
    .replace(/^(.*),\s*(mass|greater|lesser)$/i, '$2 $1');

export const bareKey = (name: string): string => keyOf(bareName(name));

/** A spell's school and its level on each list. */
export const entryOf = (name: string): SpellEntry | undefined => byKey().get(bareKey(name));
