import type { Chapter } from '../../../engine/house-rule';
import { offer, on, stage } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { listed } from '../../../model/words';
import { hindrance } from '../../fight/acting';
import { barToOpportunity, offerOpportunity, takeOpportunity } from './opportunity';
import { attackDeclared, attackSwitches, strikeResolved, type Declaration, type Strike } from '../../points/attacks';
import { threatened } from './threatened';

/**
 * The foes that could make an attack of opportunity on a creature. There is no map, so the `near` ones are those that
 * it has traded blows with in this round or the last.
 */
function foesOf(table: Table, creature: Creature, which: 'near' | 'far'): Creature[] {
  const fight = table.snapshot(table.state.fight);
  if (!fight?.combatants[creature.id]) return [];
  const struck = (one: string, other: string) => {
    const melee = fight.combatants[one]?.melee;
    return melee?.foe === other && melee.round >= fight.round - 1;
  };
  return Object.keys(fight.combatants)
    .filter((id) => (struck(id, creature.id) || struck(creature.id, id)) === (which === 'near'))
    .filter((id) => !fight.combatants[id]?.arrival)
    .map((id) => table.creature(id))
    .filter((foe) => foe.side !== creature.side && !barToOpportunity(table, foe, creature));
}

/** Whether the attacks that it provoked have left it unable to go on. */
export const isStopped = (table: Table, creature: Creature): boolean => !!hindrance(table.stats(creature), 'free');

/** Asks who strikes, until nobody does. With `anyone`, foes that are not known to be near are on offer too. */
export function provokeFoes(table: Table, creature: Creature, cause: string, anyone = false): Strike[] {
  let near = foesOf(table, creature, 'near');
  let far = anyone ? foesOf(table, creature, 'far') : [];
  if (near.length === 0 && far.length === 1) [near, far] = [far, near];
  const strikes: Strike[] = [];
  const byId = (foes: Creature[]) => Object.fromEntries(foes.map(({ id, name }) => [id, name]));
  while (near.length + far.length > 0 && !isStopped(table, creature)) {
    const question = `${creature.name} ${cause}. Who ${strikes.length > 0 ? 'else ' : ''}makes an attack of opportunity?`;
    const id = table.choose(null, question, { ...byId(near), nobody: 'Nobody', ...byId(far) });
    if (id === 'nobody') break;
    strikes.push(takeOpportunity(table, table.creature(id), creature));
    [near, far] = [near.filter((foe) => foe.id !== id), far.filter((foe) => foe.id !== id)];
  }
  return strikes;
}

/** Costs no key, for an act that is as often done after a 5-foot step. */
export function remindOfFoes(table: Table, creature: Creature): void {
  const near = table.log ? foesOf(table, creature, 'near') : [];
  if (near.length === 0) return;
  const names = listed(near.map(({ name }) => name));
  table.log?.('cue', `Still in reach of ${names}? Then that provokes: amend it with “${threatened.label}”.`);
}

function provokeByAttacking(declared: Declaration): 'stop' | void {
  const { table, creature, target, switches, blows } = declared;
  const [first] = blows;
  if (!first) return;
  if (first.attack.range === 'ranged') {
    if (!switches.threatened) return remindOfFoes(table, creature);
    if (provokeFoes(table, creature, 'makes a ranged attack', true).length === 0) return;
  } else {
    if (first.attack.natural || switches.opportunity || !first.situation('unarmed')) return;
    const stats = table.stats(creature);
    if (stats.hasFlag('armed-when-unarmed')) return;
    if (!offerOpportunity(table, target, creature, 'attacks unarmed')) return;
  }
  if (!isStopped(table, creature)) return;
  declared.blows = [];
  return 'stop';
}

function noteMelee({ table, creature, target, blow }: Strike): void {
  const { fight } = table.state;
  const combatant = blow.attack.range === 'melee' && fight?.combatants[creature.id];
  if (!fight || !combatant || (combatant.melee?.round === fight.round && combatant.melee.foe === target.id)) return;
  combatant.melee = { foe: target.id, round: fight.round };
}

export const provoking: Chapter = {
  changes: [
    offer(attackSwitches, { ...threatened, range: 'ranged' }),
    stage(attackDeclared, 'blows', provokeByAttacking),
    on(strikeResolved, noteMelee),
  ],
};
