import type { Chapter } from '../../engine/house-rule';
import { byTheBook, on, stage } from '../../engine/points';
import { withOwnCounters } from '../../features/compile';
import { takeSteps } from '../../features/steps';
import { titleOf } from '../../model/item-figures';
import { itemInForce, itemUsed, itemWorked, stockItem, type Doing } from '../../rules/points/gear';
import { spellsPerDay } from '../../rules/points/powers';
import { bookItem } from './catalogue';
import { craftingTimers } from './crafting';
import { deeds } from './deeds';
import { studyTimers } from './deeds/lasting';
import { qualitiesOn } from './making';

function work(doing: Doing): void {
  const { table, creature, item, use, targets } = doing;
  if (!use.steps) return (deeds.get(use.deed?.id ?? '') ?? (() => doing.proceed()))(doing);
  const counters = withOwnCounters(
    new Map(),
    item.features?.flatMap(({ parts = [] }) => parts),
  );
  takeSteps(
    { table, creature, other: targets[0] },
    { id: use.key, title: use.power.name, counters, held: true },
    use.steps,
  );
}

/** What the rules of gear need to know of the book's items. */
export const items: Chapter = {
  changes: [
    byTheBook(stockItem, ({ id }) => bookItem(id)?.item),
    byTheBook(itemWorked, work),
    on(itemUsed, ({ table, item, donned }) => {
      // An item that is activated is spoken of then, and any other as it is put on.
      if (!table.log || donned === !!item.activations?.some((each) => !each.donned)) return;
      const own = item.aura ? bookItem(item.stock ?? '') : undefined;
      for (const clause of [own ?? [], qualitiesOn(item)].flat().flatMap(({ leftToDm }) => leftToDm))
        table.log('cue', `${titleOf(item)}: ${clause}`);
    }),
    stage(itemInForce, 'replace', (context) => {
      const { weapon, features } = context.item;
      const has = (quality: string) => features?.some(({ id }) => id === quality);
      if (weapon && (has('throwing') || has('distance')))
        context.item = {
          ...context.item,
          weapon: { ...weapon, range: (weapon.range ?? 10) * (has('distance') ? 2 : 1) },
        };
    }),
    stage(spellsPerDay, 'change', (day) => {
      const rings = day.creature.gear?.filter(
        ({ equipped, stock }) => equipped && stock?.startsWith('ring-of-wizardry'),
      );
      if (!rings?.length || day.caster.characterClass.magic !== 'arcane') return;
      const doubled = rings
        .flatMap(({ stock = '' }) => bookItem(stock)?.item.features ?? [])
        .map(({ params }) => params?.amount);
      day.row = day.row.map((count, level) => (count && doubled.includes(level) ? 2 * count : count));
    }),
  ],
  timers: { ...craftingTimers, ...studyTimers },
};
