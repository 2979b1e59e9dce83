import { conditions } from '../../../model/tables/conditions';
import type { Chapter } from '../../../engine/house-rule';
import { on, stage } from '../../../engine/points';
import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { ConditionId } from '../../../model/vocabulary';
import { isHeld, weaponsInHand } from '../attacks/arms';
import { strikeResolved } from '../../points/attacks';
import { fightEnding, turnStarted } from '../../points/fight';
import { damaged } from '../../points/injury';
import type { Stats } from '../../creature/statistics/stats';
import { effectArriving } from '../../points/effects';
import { endEffects } from '../../creature/effects';

/** What a condition becomes on a creature that is already afraid or tired. */
function worsened(stats: Stats, condition: ConditionId): ConditionId {
  if (condition === 'fatigued') return stats.is('fatigued') ? 'exhausted' : condition;
  if (condition !== 'shaken' && condition !== 'frightened') return condition;
  if (stats.is('frightened')) return 'panicked';
  if (!stats.is('shaken')) return condition;
  return condition === 'shaken' ? 'frightened' : 'panicked';
}

const confusedTurns: [highest: number, conduct: string][] = [
  [10, 'attacks whoever confused it, or closes in'],
  [20, 'acts normally'],
  [50, 'only babbles'],
  [70, 'flees from whoever confused it'],
  [100, 'attacks the nearest creature'],
];

function rollConfusion(table: Table, creature: Creature): void {
  const roll = table.roll({ by: creature, label: 'Confusion', sides: 100 });
  const [, conduct] = confusedTurns.find(([highest]) => roll.amount <= highest) ?? [];
  table.log?.('cue', `${creature.name} is confused (`, stack([roll]), `) and ${conduct}, unless it was just attacked.`);
}

export const effects: Chapter = {
  changes: [
    stage(effectArriving, 'alter', (arrival) => {
      const { table, creature, effect } = arrival;
      if (!effect?.conditions) return;
      const brought = effect.conditions.map((condition) => worsened(table.stats(creature), condition));
      const worse = brought.find((condition) => !effect.conditions?.includes(condition));
      if (!worse) return;
      const bare = effect.conditions.some((condition) => condition === effect.key);
      arrival.effect = { ...effect, conditions: brought, ...(bare && { key: worse, name: conditions[worse].name }) };
    }),
    stage(effectArriving, 'alter', ({ table, creature, effect }) => {
      if (!table.log || !effect?.conditions?.some((each) => each === 'stunned' || each === 'panicked')) return;
      if (weaponsInHand(table.stats(creature)).some(isHeld)) table.log('cue', `${creature.name} drops what it holds.`);
    }),
    on(turnStarted, ({ table, creature }) => {
      if (creature.effects.length === 0) return;
      const stats = table.stats(creature);
      if (stats.is('confused') && !stats.is('helpless')) rollConfusion(table, creature);
    }),
    on(strikeResolved, ({ table, creature }) => {
      if (creature.effects.length > 0) endEffects(table, creature, ['until it attacks']);
    }),
    on(damaged, ({ table, creature }) => {
      if (creature.effects.length > 0) endEffects(table, creature, ['until harmed']);
    }),
    on(fightEnding, ({ table }) => {
      for (const id of table.state.party) endEffects(table, table.creature(id), ['encounter']);
    }),
  ],
};
