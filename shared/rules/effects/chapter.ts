import { conditions } from '../../content/conditions';
import type { Chapter } from '../../engine/house-rule';
import { on, stage } from '../../engine/points';
import { stack } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import type { Outcome } from '../../model/power';
import type { ConditionId } from '../../model/vocabulary';
import { strikeResolved } from '../attacks/points';
import { fightEnding, turnStarted } from '../fight/points';
import { damaged } from '../injury/damage';
import { applyOutcomes } from '../powers/outcomes';
import { beginUse } from '../powers/use';
import { rollSave } from '../statistics/checks';
import type { Stats } from '../statistics/stats';
import { after, schedule } from '../time/agenda';
import { clockStarting, timePassed } from '../time/points';
import { effectArriving, effectEnded, endEffect, endEffects } from './effects';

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

function bringAbout(table: Table, creature: Creature, { key, name, casterLevel = 1 }: Effect, outcomes: Outcome[]) {
  applyOutcomes(beginUse(table, null, { key, name, casterLevel, outcomes }, [creature]), creature, outcomes);
}

function recur(table: Table, creature: Creature, effect: Effect): void {
  if (!effect.eachTurn || creature.life === 'dead') return;
  const { save, outcomes } = effect.eachTurn;
  const held = creature.effects.find(({ id }) => id === effect.id);
  if (held?.turnsLeft) held.turnsLeft--;
  if (!save || !rollSave(table, creature, save.kind, save.dc ?? 10, effect.name.toLowerCase(), effect.tags))
    bringAbout(table, creature, effect, outcomes);
  else if (save.ends) endEffect(table, creature, effect.id);
}

const recurs = ({ eachTurn, turnsLeft }: Effect) => Boolean(eachTurn && turnsLeft);

/** With no turns to go by, an effect recurs until it has no more turns left than rounds. */
function recurByTheClock(table: Table, creature: Creature): void {
  const isBehind = (effect: Effect) =>
    recurs(effect) && (effect.turnsLeft ?? 0) > (effect.ends?.at ?? Infinity) - table.state.now;
  while (creature.life !== 'dead') {
    const effect = table.snapshot(creature.effects).find(isBehind);
    if (!effect) return;
    recur(table, creature, effect);
  }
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
    stage(effectArriving, 'alter', (arrival) => {
      const { table, effect } = arrival;
      if (effect?.eachTurn && effect.ends)
        arrival.effect = { ...effect, turnsLeft: Math.max(0, effect.ends.at - table.state.now) };
    }),
    on(clockStarting, ({ table, creature }) => {
      const effect = table.snapshot(creature.effects).find(recurs);
      if (effect && creature.life !== 'dead')
        schedule(table, creature, { kind: 'recurring', label: `${effect.name} goes on`, due: after(table, 1) });
    }),
    on(timePassed, ({ table, creature }) => recurByTheClock(table, creature)),
    on(turnStarted, ({ table, creature }) => {
      if (creature.effects.length === 0) return;
      for (const effect of table.snapshot(creature.effects)) recur(table, creature, effect);
      const stats = table.stats(creature);
      if (stats.is('confused') && !stats.is('helpless')) rollConfusion(table, creature);
    }),
    on(effectEnded, ({ table, creature, effect }) => {
      if (effect.afterwards && creature.life !== 'dead') bringAbout(table, creature, effect, effect.afterwards);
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
