import { sumBy } from 'es-toolkit';
import type { Chapter } from '../../engine/house-rule';
import { byTheBook } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Owned } from '../../model/item';
import { characterLevel } from '../../rules/character/experience/character-level';
import { inFull } from '../../rules/creature/gear';
import { expectedWealth, itemWritten, wealthCounted } from '../../rules/points/treasure';
import { worthOf } from './hoard';
import { readTreasure } from './reading';
import { asFound } from './spoils';

/** In gold pieces, from 2nd level to 20th. */
// prettier-ignore
const WEALTH = [900, 2700, 5400, 9000, 13_000, 19_000, 27_000, 36_000, 49_000, 66_000, 88_000, 110_000, 150_000, 200_000, 260_000, 340_000, 440_000, 580_000, 760_000];

export const treasure: Chapter = {
  changes: [
    byTheBook(expectedWealth, ({ level }) => WEALTH[level - 2] ?? null),
    byTheBook(itemWritten, ({ table, text }) => asFound(readTreasure(table.rules, text))),
  ],
};

/** What a character has and what suits its level, in copper. */
export function wealthOf({ state, rules }: Table, creature: Creature): { worth: number; expected: number | null } {
  const valued = (things: Owned[] = []) => Math.round(100 * worthOf(things.map((each) => inFull(rules, each))));
  const sharers = sumBy(state.party, (id) => Number(state.creatures[id]?.role === 'pc' && !state.creatures[id].death));
  const { copper } = rules.pipe(wealthCounted, {
    creature,
    copper: (creature.coins ?? 0) + valued(creature.gear),
    common: creature.death ? 0 : Math.floor((state.purse + valued(state.stash)) / Math.max(1, sharers)),
  });
  const expected = rules.decide(expectedWealth, { creature, level: characterLevel(creature.sheet) });
  return { worth: copper, expected: expected && expected * 100 };
}
