// What the foes of a fight leave: a hoard by their treasure lines, and what they carried.
import { groupBy, sumBy } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import { encounterLevel } from '../../model/challenge';
import type { Hoard } from '../../model/ecology';
import { hoardText } from '../../model/ecology-text';
import type { Remains, Spoils } from '../../model/spoils';
import { sizes } from '../../model/vocabulary';
import type { Find } from '../../rules/character/treasure/loot';
import type { Thing } from '../../rules/character/treasure/stash';
import { inFull } from '../../rules/creature/gear';
import { unidentified } from '../items/makers';
import { isMadeToOrder } from '../items/making';
import { HIGHEST_LEVEL, STANDARD } from './hoard';
import type { Found } from './random-arms';
import { madeFor } from './random-items';
import { readItem, readTreasure } from './reading';

export const asFound = (item: Found): Thing => ({ ...unidentified(item), equipped: false });

/** With `all`, those who were still standing count too. */
export const overcome = ({ foes }: Spoils, all: boolean): Remains[] => foes.filter(({ beaten }) => all || beaten);

/** A character's gear is its treasure. Any other creature whose line is not known has the standard. */
function lineOf({ treasure, carried }: Remains): Hoard | null {
  if (carried?.gear.length && !treasure?.plus) return null;
  const { plus: _, ...line } = treasure ?? STANDARD;
  return line.coins + line.goods + line.items > 0 ? line : null;
}

/** Those with the same treasure line have one hoard, of their Encounter Level. Under level 1 it is a part of that level's. */
export function hoardsOf(foes: readonly Remains[]): { level: number; line: Hoard }[] {
  const owners = foes.flatMap((foe) => {
    const line = lineOf(foe);
    return line && foe.cr ? { line, cr: foe.cr, count: 1 } : [];
  });
  return Object.values(groupBy(owners, ({ line }) => hoardText(line))).map((group) => {
    const { line } = group[0] as (typeof owners)[number];
    const level = encounterLevel(group) ?? 0;
    if (level > 0) return { level: Math.min(level, HIGHEST_LEVEL), line };
    const part = sumBy(group, ({ cr }) => cr);
    return {
      level: 1,
      line: { ...line, coins: line.coins * part, goods: line.goods * part, items: line.items * part },
    };
  });
}

/** Arms cost twice as much for each size above Medium. */
function inSize(item: Found, size: (typeof sizes)[number]): Found {
  if (size === 'Medium' || !isMadeToOrder(item)) return item;
  const steps = Math.max(0, sizes.indexOf(size) - sizes.indexOf('Medium'));
  return { ...madeFor(item, size), price: (item.price ?? 0) * 2 ** steps };
}

function belongingsOf(rules: Ruleset, { treasure, carried }: Remains): Found[] {
  if (!carried) return [];
  if (carried.gear.length > 0) return carried.gear.map((item) => inFull(rules, item));
  const written = (treasure?.plus?.split(/,| and /) ?? []).map((text) => text.trim().replace(/^(and|an?) /, ''));
  const listed = written.filter(Boolean).map((text) => readTreasure(rules, text));
  const isListed = ({ stock, base = stock }: Found) => listed.some((each) => (each.base ?? each.stock) === base);
  const arms = carried.arms.flatMap((name) => readItem(rules, name) ?? []).filter((item) => !isListed(item));
  const worn = (listed.length > 0 ? [] : carried.worn).flatMap(
    ({ label, amount }) =>
      readItem(rules, label) ??
      (/^(armor|shield)$/i.test(label) ? readTreasure(rules, `${label} (+${amount} AC)`) : []),
  );
  return [...listed, ...arms, ...worn].map((item) => inSize(item, carried.size));
}

export const gearOfFoes = (rules: Ruleset, foes: readonly Remains[]): Find => ({
  copper: sumBy(foes, ({ carried }) => carried?.copper ?? 0),
  things: foes.flatMap((foe) => belongingsOf(rules, foe)).map(asFound),
});
