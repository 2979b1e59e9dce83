// What the hazards among `spells/hazards.ts` do that data cannot say.
import type { Chapter } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { powerScripts, type PowerScript } from '../../rules/points/powers';
import { fall, type Fall } from '../../rules/resolution/hazards/falls';
import { goWithout, type Want } from '../../rules/resolution/hazards/privation';
import { applyOutcomes } from '../../rules/resolution/powers/outcomes';
import { damage, lasting } from '../spells/notation';
import { script } from '../spells/scripts';

const scripts: Record<string, PowerScript['run']> = {
  drop({ table }, target, { choice, amount: meant }) {
    const feet = table.number(null, `Feet that ${target.name} falls`, 10);
    fall(table, target, { feet, onto: choice as Fall['onto'], meant: !!meant });
  },
  'go-without': ({ table }, target, { choice }) => goWithout(table, target, choice as Want),
  lava(use, target, { amount = 0 }) {
    const stats = use.table.stats(target);
    if (stats.immuneTo('fire') || stats.defenses.resistances.fire)
      return use.table.log?.('plain', `${target.name} is proof against lava.`);
    const burn = damage(`${amount}d6`, 'fire');
    const afterwards = [script('lava-clings', { amount: amount / 2 })];
    applyOutcomes(use, target, [
      burn,
      lasting(null, { key: 'in-lava', name: 'In lava', eachTurn: { outcomes: [burn] }, afterwards }),
    ]);
  },
  'lava-clings'(use, target, { amount }) {
    const eachTurn = { outcomes: [damage(`${amount}d6`, 'fire')] };
    applyOutcomes(use, target, [lasting('1d3', { key: 'clinging-lava', name: 'Clinging lava', eachTurn })]);
  },
};

export const hazardScripts: Chapter = {
  changes: Object.entries(scripts).map(([id, run]) => offer(powerScripts, { id, run })),
};
