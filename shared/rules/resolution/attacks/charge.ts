import { add, on, stage, offer } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { hindrance, overrule } from '../../fight/acting';
import {
  attackDeclared,
  attackTerms,
  chargeMade,
  stanceChosen,
  attackSwitches,
  type AttackSwitch,
  type Declaration,
} from '../../points/attacks';
import { takeStance } from './stances';
import type { Chapter } from '../../../engine/house-rule';

export const beginCharge = (table: Table, creature: Creature): void =>
  takeStance(table, creature, 'charging', 'Charging', [{ stat: 'ac', amount: -2 }]);

const hindering = ['entangled', 'fatigued', 'exhausted', 'prone', 'grappling'] as const;

function setOff(declared: Declaration): void {
  const { table, creature, blows } = declared;
  if (blows[0]?.attack.range === 'ranged') refuse('A charge ends in a melee attack.');
  const stats = table.stats(creature);
  const weary = hindering.find((condition) => stats.is(condition));
  if (weary) overrule(table, creature, `${creature.name} is ${weary}, and cannot charge.`);
  // Whoever is held to a single action can still charge, half as far.
  declared.cost = hindrance(stats, 'full-round') || table.state.fight?.round === 0 ? 'standard' : 'full-round';
  beginCharge(table, creature);
}

function chooseBlows(declared: Declaration): void {
  const { table, creature, full, blows } = declared;
  declared.blows = table.rules.pipe(chargeMade, {
    table,
    creature,
    full,
    routine: blows,
    blows: blows.slice(0, 1),
  }).blows;
}

const charge: AttackSwitch = {
  id: 'charge',
  label: 'Charge',
  range: 'melee',
  changes: [
    on(stanceChosen, setOff),
    stage(attackDeclared, 'blows', chooseBlows),
    add(attackTerms, () => term(2, 'Charge')),
  ],
};

export const charging: Chapter = { changes: [offer(attackSwitches, charge)] };
