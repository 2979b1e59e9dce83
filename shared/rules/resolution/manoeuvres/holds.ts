import type { Chapter } from '../../../engine/house-rule';
import { add, on, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import type { ReadyBlow } from '../attacks/blows';
import { isDown } from '../attacks/features';
import { attackDeclared, attackTerms, swingPrepared, type Declaration, type Swing } from '../../points/attacks';
import { isRake } from '../attacks/routines';
import { attach, detach } from '../../creature/effects';
import { effectEnded } from '../../points/effects';
import { overrule } from '../../fight/acting';
import { leftFight } from '../../points/fight';
import { lifeChanged } from '../../points/injury';
import type { Stats } from '../../creature/statistics/stats';
import { after } from '../../creature/agenda';
import { modifying } from '../../../model/passive-features';

/** Each grappler bears one effect for each opponent, whose id is the effect's source. So does whoever is pinned. */
const heldBy = (other: Creature) => (effect: Effect) =>
  effect.source === other.id && (effect.key === 'grapple' || effect.key === 'pin');

export const opponentsOf = (table: Table, { creature }: Stats, key: 'grapple' | 'pin' = 'grapple'): Creature[] =>
  creature.effects.flatMap(
    (effect) => (effect.key === key && effect.source && table.state.creatures[effect.source]) || [],
  );

export const isGrappling = (stats: Stats, other: Creature): boolean => stats.creature.effects.some(heldBy(other));

const hold = (key: string, name: string, other: Creature) => ({ key, name, source: other.id, tags: ['fight'] });

export const ONE_LIMB = -20;

/** `tags` say how the hold was made. Whoever holds with one limb is not hampered as a grappler is. */
export function takeHold(
  table: Table,
  creature: Creature,
  target: Creature,
  tags: string[] = [],
  oneLimb = false,
): void {
  const grappling = (other: Creature) => ({ ...hold('grapple', 'Grappling', other), ends: null });
  const loosely = { name: 'Holding with one limb', features: [modifying([{ stat: 'grapple', amount: ONE_LIMB }])] };
  attach(table, creature, {
    ...grappling(target),
    ...(oneLimb ? loosely : { conditions: ['grappling'] }),
    tags: ['fight', ...tags],
  });
  attach(table, target, { ...grappling(creature), conditions: ['grappling'] });
  table.log?.('harm', `${creature.name} and ${target.name} are grappling.`);
}

export function pin(table: Table, creature: Creature, target: Creature): void {
  unpin(table, target);
  attach(table, target, { ...hold('pin', 'Pinned', creature), conditions: ['pinned'], ends: after(table, 1) });
  table.log?.('harm', `${creature.name} pins ${target.name} for a round.`);
}

export const unpin = (table: Table, creature: Creature): void => detach(table, creature, ({ key }) => key === 'pin');

export function letGo(table: Table, one: Creature, other: Creature): void {
  detach(table, one, heldBy(other));
  detach(table, other, heldBy(one));
  table.log?.('plain', `${one.name} and ${other.name} are no longer grappling.`);
}

/** Death strips a creature's own effects, so its opponents are found from their side. */
function breakHolds(table: Table, creature: Creature): void {
  for (const other of Object.values(table.snapshot(table.state.creatures))) {
    if (other.effects.some(heldBy(creature))) letGo(table, creature, table.creature(other.id));
  }
}

/** Rakes come on top of the one weapon that a grappler can use. */
function usesSeveralWeapons(blows: readonly ReadyBlow[]): boolean {
  const [first, ...others] = blows.filter((blow) => !isRake(blow));
  return others.some((blow) => blow !== first && (blow.index !== first?.index || blow.attack.natural));
}

function objectToGrapple({ table, creature, target, blows }: Declaration): void {
  const stats = table.stats(creature);
  if (stats.is('pinned')) overrule(table, creature, `${creature.name} is pinned, and can only try to escape.`);
  else if (stats.is('grappling') && blows.some(({ grip, attack }) => grip !== 'light' && !attack.touch))
    overrule(table, creature, `${creature.name} is grappling, and can use only a light or natural weapon.`);
  else if (stats.is('grappling') && usesSeveralWeapons(blows))
    overrule(table, creature, `${creature.name} is grappling, and can attack with only one weapon.`);
  if (
    table.stats(target).is('grappling') &&
    blows[0]?.attack.range === 'ranged' &&
    !stats.hasFlag('shoots-into-grapples')
  )
    table.log?.('cue', `${target.name} is in a grapple: a shot strikes one of the grapplers at random.`);
}

function catchGrappling(swing: Swing): void {
  const defender = swing.table.stats(swing.target);
  if (!defender.is('grappling')) return;
  if (defender.is('pinned')) swing.denied ||= 'Pinned';
  if (isGrappling(defender, swing.creature)) return;
  swing.tags.push('outside the grapple');
  swing.denied ||= 'Grappling';
}

export const holds: Chapter = {
  changes: [
    on(lifeChanged, ({ table, creature, borne }) => {
      if (borne.some(({ key }) => key === 'grapple') && isDown(table.stats(creature))) breakHolds(table, creature);
    }),
    on(leftFight, ({ table, creature }) => breakHolds(table, creature)),
    on(effectEnded, ({ table, creature, effect }) => {
      const other = effect.key === 'grapple' && effect.source && table.state.creatures[effect.source];
      if (other) letGo(table, creature, other);
    }),
    stage(attackDeclared, 'permission', objectToGrapple),
    stage(swingPrepared, 'circumstances', catchGrappling),
    add(
      attackTerms,
      ({ table, creature, blow }) => table.stats(creature).is('grappling') && !isRake(blow) && term(-4, 'In a grapple'),
    ),
  ],
};
