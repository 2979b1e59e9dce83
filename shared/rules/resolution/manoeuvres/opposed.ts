import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Ability } from '../../../model/vocabulary';
import { refuse } from '../../../engine/refusal';
import type { ReadyBlow } from '../attacks/blows';
import { isSwarm, sizeStep } from '../attacks/features';
import { offerOpportunity } from '../attacks/opportunity';
import { prepareSwing, swingBonus, chooseStance } from '../attacks/strike';
import { overrule } from '../../fight/acting';
import { rollD20 } from '../../creature/statistics/checks';
import type { D20Roll } from '../../points/statistics';
import { nonZero } from '../../creature/statistics/numbers';
import { abilityCheckBonus } from '../../creature/statistics/skills';
import type { Stats } from '../../creature/statistics/stats';
import type { Switches } from '../../points/attacks';
import { manoeuvrePrepared, type Manoeuvre } from '../../points/manoeuvres';

export interface Side {
  creature: Creature;
  bonus: Breakdown;
}

/** By how much the first side beats the second, or null if it loses. A tie goes to the higher modifier, or is rolled again. */
export function oppose(
  table: Table,
  what: string,
  one: Side,
  other: Side,
  kind: D20Roll['kind'] = 'check',
): number | null {
  for (;;) {
    const [own, theirs] = table.each(
      [one, other],
      ({ creature, bonus }) => rollD20(table, creature, kind, what, bonus).result,
    ) as [Breakdown, Breakdown];
    const margin = own.total - theirs.total;
    const lead = margin || one.bonus.total - other.bonus.total;
    const verdict = lead === 0 ? 'A tie, rolled again' : `${(lead > 0 ? one : other).creature.name} wins`;
    table.log?.(
      'plain',
      `${what}: ${one.creature.name} `,
      own,
      ` against ${other.creature.name} `,
      theirs,
      `. ${verdict}.`,
    );
    if (lead !== 0) return lead > 0 ? margin : null;
  }
}

export const plus = (bonus: Breakdown, ...terms: Term[]): Breakdown => stack([...bonus.terms, ...nonZero(...terms)]);

/** An ability check in which size tells. */
export function shove(table: Table, creature: Creature, ability: Ability = 'str', ...terms: Term[]): Side {
  const stats = table.stats(creature);
  return { creature, bonus: plus(abilityCheckBonus(stats, ability), term(4 * sizeStep(stats), 'Size'), ...terms) };
}

export const nimblerAbility = (stats: Stats): Ability =>
  stats.modifier('dex') > stats.modifier('str') ? 'dex' : 'str';

/** More than two legs, or a feature that makes it stable. Beasts are taken to have four unless they are said to have two. */
export function stability(stats: Stats): Term {
  const { type } = stats.sheet;
  const beast = ['Animal', 'Magical Beast', 'Vermin', 'Dragon'].includes(type) && !stats.hasFlag('two-legged');
  return term(beast || stats.hasFlag('stable') ? 4 : 0, 'Stability');
}

/** One side of an opposed attack roll. */
export function armedSide(
  table: Table,
  creature: Creature,
  foe: Creature,
  blow: ReadyBlow,
  terms: Term[] = [],
  switches: Switches = {},
): Side {
  return { creature, bonus: swingBonus(prepareSwing(table, creature, foe, blow, switches), nonZero(...terms)) };
}

/** What tells when weapon meets weapon. */
export const leverage = (table: Table, creature: Creature, foe: Creature, { grip }: ReadyBlow): Term[] => [
  grip === 'light' ? term(-4, 'Light weapon') : term(grip === 'two-handed' ? 4 : 0, 'Two-handed weapon'),
  term(4 * Math.max(0, sizeStep(table.stats(creature)) - sizeStep(table.stats(foe))), 'Larger'),
];

export const isWithinSize = (table: Table, creature: Creature, target: Creature, larger = 1): boolean =>
  sizeStep(table.stats(target)) - sizeStep(table.stats(creature)) <= larger;

/** Whether there is a body there to push or hold. */
export const isSolid = (stats: Stats): boolean =>
  !isSwarm(stats) && !stats.is('incorporeal') && !stats.hasFlag('gaseous');

export function checkBody(table: Table, creature: Creature, target: Creature, verb: string): void {
  if (!isSolid(table.stats(target))) refuse(`There is no body to ${verb} in ${target.name}.`);
  if (!isWithinSize(table, creature, target))
    overrule(table, creature, `${target.name} is too big for ${creature.name} to ${verb}.`);
}

/** A manoeuvre as the attacker's features leave it. One that opens with an attack roll takes the switches that are `lit`. */
export function prepareManoeuvre(
  table: Table,
  creature: Creature,
  target: Creature,
  kind: Manoeuvre['kind'],
  opening?: { blow: ReadyBlow; lit?: Switches },
): Manoeuvre {
  const stance = opening && chooseStance(table, creature, target, opening.blow, opening.lit);
  return table.rules.pipe(manoeuvrePrepared, {
    table,
    creature,
    target,
    kind,
    switches: stance?.switches ?? {},
    cost: stance?.cost ?? 'standard',
    provokes: true,
    terms: [],
    avoidable: true,
    reversible: true,
  });
}

/** Gives the target its attack of opportunity, if it has one, and says how the attacker came off. */
export function provoke({ table, creature, target, provokes }: Manoeuvre, cause: string): 'unhurt' | 'hurt' | 'down' {
  if (!provokes || !offerOpportunity(table, target, creature, cause)?.dealt) return 'unhurt';
  return table.stats(creature).is('helpless') ? 'down' : 'hurt';
}
