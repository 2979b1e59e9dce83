// The parts that keep a number under a name: counters, pools and named formulas.
import { offer, type Change } from '../engine/points';
import { integer } from '../engine/settings';
import { formulaName } from '../formula/names';
import type { PartOf } from '../model/part';
import { figure } from '../model/words';
import type { Stats } from '../rules/creature/statistics/stats';
import { badges, publicBadges, rosterFields } from '../rules/points/offers';
import type { Author } from './occasion';
import { triggerChanges } from './point-parts';
import { watched } from './standing';
import { counterOf, COUNTERS, MOST_IN_A_COUNTER, spentKey } from './values';

const shownTo = (audience: PartOf<'pool'>['shown'], text: (stats: Stats) => string | null): Change[] =>
  audience === 'nobody' ? [] : [offer(badges, text), ...(audience === 'everyone' ? [offer(publicBadges, text)] : [])];

export function counterChanges(
  { name, start, most = MOST_IN_A_COUNTER, shown = 'dm' }: PartOf<'counter'>,
  { counters }: Author,
): Change[] {
  const key = formulaName(name);
  if (shown === 'nobody') return [];
  return [
    offer(rosterFields, { ruleId: COUNTERS, key, setting: integer(name, start, { max: most }) }),
    ...shownTo(shown, ({ creature }) => {
      const count = counterOf(creature, key, counters) ?? 0;
      return count > 0 || creature.role !== 'monster' ? `${name} ${count}` : null;
    }),
  ];
}

export function poolChanges(
  { name, size, condition = '1', refill, shown = 'everyone' }: PartOf<'pool'>,
  author: Author,
  id: string,
): Change[] {
  const key = formulaName(name);
  const most = watched(`if(${condition}, ${size}, 0)`, author);
  const fill = [{ kind: 'counter' as const, counter: key, amount: `max_${key}`, set: true }];
  const left = (stats: Stats, full: number) =>
    Math.max(0, full - Number(stats.creature.ruleData[COUNTERS]?.[spentKey(key)] ?? 0));
  return [
    ...most.changes,
    offer(rosterFields, { ruleId: COUNTERS, key: spentKey(key), setting: integer(`${name} spent`, 0) }),
    ...shownTo(shown, (stats) => {
      const full = most.value(stats) ?? 0;
      return full > 0 ? `${name} ${left(stats, full)}/${full}` : null;
    }),
    ...(refill ? triggerChanges({ kind: 'trigger', ...refill, steps: fill }, author, id) : []),
  ];
}

export function valueChanges({ name, formula, shown = 'nobody' }: PartOf<'value'>, author: Author): Change[] {
  const { value, changes } = watched(formula, author);
  return [...changes, ...shownTo(shown, (stats) => (value(stats) ? `${name} ${figure(value(stats) ?? 0)}` : null))];
}
