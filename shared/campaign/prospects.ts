import { Table } from '../engine/table';
import { rulesetFor } from '../house-rules/registry';
import { stack } from '../engine/stacking';
import type { Term } from '../model/breakdown';
import type { State } from '../model/state';
import { naturalHealing } from '../rules/points/rest';
import { returnCost, returnWeighed } from '../rules/points/return';
import { returnSpells } from '../content/spells/returning/spells';

/** What the rules hold in store for a creature, which no number on its sheet shows. Dice count as their average. */
export function prospects(state: State, id: string): [label: string, value: string][] {
  const table = new Table(state, rulesetFor(state), {
    dice: { die: (sides) => (sides + 1) / 2, save: () => [] },
  });
  const creature = table.creature(id);
  const healing = table.rules.figure(naturalHealing, { table, creature, rest: { kind: 'night', harsh: false } });
  const raising = { table, creature, spell: returnSpells['raise-dead'] };
  const { failure } = table.rules.pipe(returnWeighed, { ...raising, obstacles: [], failure: [] as Term[] });
  return [
    ['A night heals', `${Math.max(0, Math.floor(healing.total))}`],
    ['When raised,', table.rules.decide(returnCost, raising).says],
    ['Raising fails', `${stack(failure).total}%`],
  ];
}
