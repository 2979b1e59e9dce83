// Lets a rule carry a creature's wounds and counts over as it is switched on or off.
import { valuesOf } from '../engine/settings';
import type { Table } from '../engine/table';
import { byFormulaName } from '../model/named-parts';
import type { RuleChoices } from '../model/state';
import { rulesAdopted, rulesDropped } from '../rules/points/time';
import { rulesIn } from './registry';

/** The rules that are on in `these` alone, each with the names of the counters and pools that it keeps. */
const onlyIn = (these: RuleChoices, those: RuleChoices) =>
  rulesIn(these)
    .filter(({ id }) => these[id]?.on && !those[id]?.on)
    .map(({ id, title, parts, settings }) => ({
      title,
      keeps: byFormulaName(parts?.(valuesOf(settings, these[id]?.settings ?? {})) ?? []).map(([key]) => key),
    }));
type Switched = ReturnType<typeof onlyIn>;

/** A rule that takes over another's counters and pools, as a changed copy does, goes on from where that one stood. */
const withoutHeirs = (rules: Switched, others: Switched): string[] =>
  rules.filter(({ keeps }) => !others.some((other) => isHeir(keeps, other.keeps))).map(({ title }) => title);

const isHeir = (one: string[], other: string[]) =>
  one.length > 0 &&
  other.length > 0 &&
  (one.every((key) => other.includes(key)) || other.every((key) => one.includes(key)));

/** `former` is the ruleset that the table had under `before`. */
export function announceSwitches(table: Table, former: Table['rules'], before: RuleChoices, now: RuleChoices): void {
  const [off, on] = [onlyIn(before, now), onlyIn(now, before)];
  for (const creature of Object.values(table.state.creatures)) {
    former.fire(rulesDropped, { table, creature, titles: withoutHeirs(off, on) });
    table.rules.fire(rulesAdopted, { table, creature, titles: withoutHeirs(on, off) });
  }
}
