import { uniqBy } from 'es-toolkit';
import type { Chapter } from '../../../engine/house-rule';
import { add, offer, on, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { GASEOUS } from '../../../model/vocabulary';
import { signed } from '../../../model/words';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { hindrance, overrule } from '../../fight/acting';
import { chooseWeapon, meleeWeapons, pick } from './arms';
import { attackBonus, unarmedStrike, type ReadyBlow } from './blows';
import { cannotSee } from './circumstances';
import { blowsLeft, finishFullAttack } from './full-attack';
import { isDown, isSwarm } from './features';
import {
  attackDeclared,
  attackEnded,
  attackSwitches,
  defenseTerms,
  type Strike,
  type Switches,
} from '../../points/attacks';
import { ifSwitched } from './rarities';
import { fullAttacks } from './routines';
import { attack, strikeAt } from './strike';

/** Why a creature cannot make an attack of opportunity now, or null if it can. */
export function barToOpportunity(table: Table, creature: Creature, target: Creature): string | null {
  const stats = table.stats(creature);
  const reflexes = stats.has('combat reflexes');
  const state = hindrance(stats, 'standard');
  if (state) return `is ${state}`;
  if (stats.is('flat-footed') && !reflexes) return 'is flat-footed';
  if (stats.is('grappling')) return 'is grappling';
  if (stats.has('total-defense')) return 'is on total defense';
  if (stats.has('cannot attack')) return 'has no attacks left';
  if (isSwarm(stats)) return 'is a swarm';
  if (stats.has(GASEOUS)) return 'is gaseous';
  if (cannotSee(stats, table.stats(target))) return `cannot see ${target.name}`;
  if (meleeWeapons(stats).length === 0 && !stats.has('improved unarmed strike')) return 'has no melee weapon';
  const allowance = 1 + (reflexes ? Math.max(0, stats.modifier('dex')) : 0);
  const made = table.state.fight?.combatants[creature.id]?.opportunities ?? 0;
  return made < allowance ? null : 'has had its allowance this round';
}

function countOpportunity(table: Table, creature: Creature): void {
  const combatant = table.state.fight?.combatants[creature.id];
  if (combatant) combatant.opportunities = (combatant.opportunities ?? 0) + 1;
  table.log?.('plain', `${creature.name} makes an attack of opportunity.`);
}

export function takeOpportunity(table: Table, creature: Creature, target: Creature): Strike {
  const stats = table.stats(creature);
  countOpportunity(table, creature);
  return strikeAt(table, creature, target, meleeWeapons(stats)[0] ?? unarmedStrike(stats), { opportunity: 1 });
}

/** Offers `creature` its attack of opportunity on `target`, if it has one. Returns the blow if it was made. */
export function offerOpportunity(table: Table, creature: Creature, target: Creature, cause: string): Strike | null {
  if (barToOpportunity(table, creature, target)) return null;
  const question = `${target.name} ${cause}. Does ${creature.name} make an attack of opportunity?`;
  if (table.choose(creature, question, { attack: 'Attack', pass: 'Let it pass' }) === 'pass') return null;
  return takeOpportunity(table, creature, target);
}

function provokedByMoving(table: Table, target: Creature): Switches {
  const mobility = table.stats(target).count('mobility');
  if (!mobility) return {};
  const answer = table.choose(target, `${target.name} has Mobility. What provoked the attack?`, {
    moving: 'Moving',
    other: 'Something else',
  });
  return answer === 'moving' ? { mobility } : {};
}

const cleaves = (table: Table, creature: Creature) => table.stats(creature).has('cleave');

/** It is made at the bonus of the blow that dropped the last foe. */
function cleave(table: Table, creature: Creature, target: Creature): void {
  const stats = table.stats(creature);
  const combatant = table.state.fight?.combatants[creature.id];
  if (combatant?.cleaved && !stats.has('great cleave'))
    overrule(table, creature, `${creature.name} has cleaved once this round, and lacks Great Cleave.`);
  if (combatant) combatant.cleaved = true;
  const weapon = chooseWeapon(table, creature);
  const inRoutines = fullAttacks(stats).flatMap((routine) => routine.filter(({ index }) => index === weapon.index));
  const bonusOf = (blow: ReadyBlow) => signed(attackBonus(stats, blow).total);
  const blows = uniqBy([weapon, ...inRoutines], bonusOf);
  const blow = pick(table, creature, 'At what bonus was the blow that dropped the foe?', blows, bonusOf);
  strikeAt(table, creature, target, blow ?? weapon);
}

export const opportunities: Chapter = {
  changes: [
    offer(attackSwitches, { id: 'opportunity', label: 'Attack of opportunity', range: 'melee' }),
    ifSwitched(
      stage(attackDeclared, 'permission', (declared) => {
        const { table, creature, target, switches } = declared;
        if (!switches.opportunity) return;
        const shielded = switches.cover || switches['improved cover'] || switches['total concealment'];
        const bar = barToOpportunity(table, creature, target) ?? (shielded ? 'has no clear blow' : null);
        if (bar) overrule(table, creature, `${creature.name} ${bar}, and cannot make an attack of opportunity.`);
        countOpportunity(table, creature);
        Object.assign(declared, { cost: 'free', full: false, blows: declared.blows.slice(0, 1) });
        declared.switches = { ...switches, ...provokedByMoving(table, target) };
      }),
    ),
    ifSwitched(
      add(defenseTerms, ({ switches }) => !!switches.mobility && term(4 * switches.mobility, 'Mobility', 'dodge')),
    ),
    on(attackEnded, ({ table, creature, target, strikes }) => {
      const last = strikes.at(-1);
      if (!table.log || !last?.dealt || last.blow.attack.range === 'ranged' || !cleaves(table, creature)) return;
      if (isDown(table.stats(target))) table.log('cue', `${creature.name} can cleave into another foe in reach.`);
    }),
    offer(
      actions,
      actionOnOne(
        {
          id: 'opportunity',
          label: 'Attack of opportunity',
          group: 'Attacks',
          summary: 'One melee attack out of turn, from the round’s allowance.',
        },
        (table, creature, target) =>
          attack(table, creature, target, [chooseWeapon(table, creature)], { opportunity: 1 }),
      ),
    ),
    offer(
      actions,
      actionOnOne(
        {
          id: 'cleave',
          label: 'Cleave',
          group: 'Attacks',
          summary: 'One more blow after dropping a foe.',
          when: ({ table, creature }) => cleaves(table, creature),
        },
        cleave,
      ),
    ),
    offer(
      actions,
      actionOnOne(
        {
          id: 'finish-full-attack',
          label: 'Finish the full attack',
          group: 'Attacks',
          summary: 'The blows that were left when its target fell.',
          when: ({ table, creature }) => !!blowsLeft(table, creature),
        },
        finishFullAttack,
      ),
    ),
    offer(
      actions,
      actionOnOne({ id: 'unarmed-strike', label: 'Unarmed strike', group: 'Attacks' }, (table, creature, target) =>
        attack(table, creature, target, [unarmedStrike(table.stats(creature))]),
      ),
    ),
  ],
};
