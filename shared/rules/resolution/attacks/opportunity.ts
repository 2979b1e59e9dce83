import type { Chapter } from '../../../engine/house-rule';
import { offer, on } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { actionOnOne } from '../../fight/offers';
import { actions, type Action } from '../../points/offers';
import { hindrance, overrule } from '../../fight/acting';
import { chooseWeapon, meleeWeapons } from './arms';
import { unarmedStrike } from './blows';
import { cannotSee } from './sight';
import { blowsLeft, finishFullAttack } from './full-attack';
import { isSwarm } from './features';
import {
  attackSwitches,
  opportunityAllowance,
  stanceChosen,
  type Declaration,
  type Strike,
  type Switches,
} from '../../points/attacks';
import { attack, strikeAt } from './strike';
import { cached } from '../../creature/statistics/cached';

const allowanceOf = cached((stats) =>
  stats.rules.pipe(opportunityAllowance, { creature: stats.creature, stats, count: 1, whileFlatFooted: false }),
);

/** Why a creature cannot make an attack of opportunity now, or null if it can. */
export function barToOpportunity(table: Table, creature: Creature, target: Creature): string | null {
  const stats = table.stats(creature);
  const state = hindrance(stats, 'standard');
  if (state) return `is ${state}`;
  const { count, whileFlatFooted } = allowanceOf(stats);
  if (stats.is('flat-footed') && !whileFlatFooted) return 'is flat-footed';
  if (stats.is('grappling')) return 'is grappling';
  if (stats.hasFlag('defends-only')) return 'is on total defense';
  if (stats.hasFlag('cannot-attack')) return 'has no attacks left';
  if (isSwarm(stats)) return 'is a swarm';
  if (stats.hasFlag('gaseous')) return 'is gaseous';
  if (cannotSee(stats, table.stats(target))) return `cannot see ${target.name}`;
  if (meleeWeapons(stats).length === 0 && !stats.hasFlag('armed-when-unarmed')) return 'has no melee weapon';
  const made = table.state.fight?.combatants[creature.id]?.opportunities ?? 0;
  return made < count ? null : 'has had its allowance this round';
}

function countOpportunity(table: Table, creature: Creature): void {
  const combatant = table.state.fight?.combatants[creature.id];
  if (combatant) combatant.opportunities = (combatant.opportunities ?? 0) + 1;
  table.log?.('plain', `${creature.name} makes an attack of opportunity.`);
}

export function takeOpportunity(table: Table, creature: Creature, target: Creature, switches: Switches = {}): Strike {
  const stats = table.stats(creature);
  countOpportunity(table, creature);
  return strikeAt(table, creature, target, meleeWeapons(stats)[0] ?? unarmedStrike(stats), {
    ...switches,
    opportunity: 1,
  });
}

/** Offers `creature` its attack of opportunity on `target`, if it has one. Returns the blow if it was made. */
export function offerOpportunity(table: Table, creature: Creature, target: Creature, cause: string): Strike | null {
  if (barToOpportunity(table, creature, target)) return null;
  const question = `${target.name} ${cause}. Does ${creature.name} make an attack of opportunity?`;
  if (table.choose(creature, question, { attack: 'Attack', pass: 'Let it pass' }) === 'pass') return null;
  return takeOpportunity(table, creature, target);
}

function seize(declared: Declaration): void {
  const { table, creature, target, switches } = declared;
  const shielded = switches.cover || switches['improved cover'] || switches['total concealment'];
  const bar = barToOpportunity(table, creature, target) ?? (shielded ? 'has no clear blow' : null);
  if (bar) overrule(table, creature, `${creature.name} ${bar}, and cannot make an attack of opportunity.`);
  countOpportunity(table, creature);
  Object.assign(declared, { cost: 'free', full: false, blows: declared.blows.slice(0, 1) });
}

const attackAction = (about: Omit<Action, 'group' | 'run'>, run: Parameters<typeof actionOnOne>[1]) =>
  offer(actions, actionOnOne({ ...about, group: 'Attacks', attacks: true }, run));

export const opportunities: Chapter = {
  changes: [
    offer(attackSwitches, {
      id: 'opportunity',
      label: 'Attack of opportunity',
      range: 'melee',
      changes: [on(stanceChosen, seize, 1)],
    }),
    attackAction(
      {
        id: 'opportunity',
        label: 'Attack of opportunity',
        summary: 'One melee attack out of turn, from the round’s allowance.',
      },
      (table, creature, target, switches) =>
        attack(table, creature, target, [chooseWeapon(table, creature)], { ...switches, charge: 0, opportunity: 1 }),
    ),
    attackAction(
      {
        id: 'finish-full-attack',
        label: 'Finish the full attack',
        summary: 'The blows that were left when its target fell.',
        when: ({ table, creature }) => !!blowsLeft(table, creature),
      },
      finishFullAttack,
    ),
    attackAction({ id: 'unarmed-strike', label: 'Unarmed strike' }, (table, creature, target, switches) =>
      attack(table, creature, target, [unarmedStrike(table.stats(creature))], switches),
    ),
  ],
};
