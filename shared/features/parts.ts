import { add, offer, type Change } from '../engine/points';
import { integer } from '../engine/settings';
import { formulaName } from '../formula/names';
import type { Term } from '../model/breakdown';
import type { Part, PartOf } from '../model/part';
import { atStrength } from '../model/passive-features';
import { Stats } from '../rules/creature/statistics/stats';
import { actions, badges, rosterFields } from '../rules/points/offers';
import { featureDefenses, featureFlags, featurePowers, statistic, featureModifiers } from '../rules/points/statistics';
import { contained } from './guard';
import { numberChanges, stageChanges, triggerChanges } from './point-parts';
import { watched } from './standing';
import { changeCounter, MOST_IN_A_COUNTER, takeSteps, type Author } from './steps';
import { counterOf, COUNTERS } from './values';
import { scalingPowers } from '../rules/points/powers';

type Compile<Kind extends Part['kind']> = (part: PartOf<Kind>, author: Author, key: string) => Change[];

const parts: { [Kind in Part['kind']]: Compile<Kind> } = {
  number: numberChanges,
  stage: stageChanges,
  trigger: triggerChanges,

  modifier({ modifier: { stat, type, when, amount, label }, condition }, author) {
    const { value, changes } =
      typeof amount === 'number' && condition === undefined
        ? { value: () => amount, changes: [] }
        : watched(`if(${condition ?? 1}, ${amount}, 0)`, author);
    const named = {
      label: label ?? author.title,
      // With no type a bonus adds to any other. An untyped one with a label overlaps others of that label.
      ...(type && (type !== 'untyped' || label) && { type }),
      ...(author.rule && { rule: author.rule }),
    };
    const termFor = (stats: Stats): Term => ({ amount: value(stats) ?? 0, ...named });
    return [
      add(statistic[stat], ({ stats, situation }) => (!when || when.every(situation)) && termFor(stats)),
      offer(featureModifiers, { stat, when, termFor }),
      ...changes,
    ];
  },

  defense({ defenses, amount }, author) {
    if (amount === undefined) return [offer(featureDefenses, defenses)];
    const { value, changes } = watched(amount, author);
    return [offer(featureDefenses, (stats) => atStrength(defenses, Math.max(0, value(stats) ?? 0))), ...changes];
  },

  flag: ({ flag }) => [offer(featureFlags, flag)],
  power({ power, uses }, author) {
    const casterLevel = power.casterLevel ?? author.values?.level;
    if (uses === undefined) return [offer(featurePowers, casterLevel ? { ...power, casterLevel } : power)];
    const { value, changes } = watched(uses, author);
    const grown = (stats: Stats) => ({
      ...power,
      casterLevel: casterLevel ?? stats.level,
      uses: Math.max(0, value(stats) ?? 0),
    });
    return [offer(scalingPowers, grown), ...changes];
  },

  action({ label, spends, condition = '1', steps }, author, key) {
    const { value, changes } = watched(condition, author);
    const { counters, title } = author;
    const action = offer(actions, {
      id: key,
      label,
      group: title,
      targets: steps.some(({ other }) => other) ? 'one' : undefined,
      when: ({ creature, stats }) => !!value(stats) && (!spends || counterOf(creature, spends, counters) > 0),
      run({ table, creature, targets: [other] }) {
        if (spends) changeCounter(table, creature, spends, counters, (held) => held - 1);
        const occasion = { table, creature, other };
        contained(occasion, title, () => takeSteps(occasion, author, steps));
      },
    });
    return [action, ...changes];
  },

  counter({ name, start, most = MOST_IN_A_COUNTER }, { counters }) {
    const key = formulaName(name);
    return [
      offer(rosterFields, { ruleId: COUNTERS, key, setting: integer(name, start, { max: most }) }),
      offer(badges, ({ creature }) => {
        const count = counterOf(creature, key, counters);
        return count > 0 || creature.role !== 'monster' ? `${name} ${count}` : null;
      }),
    ];
  },
};

/** The parts must have been checked. */
export const compileParts = (all: readonly Part[], author: Author): Change[] =>
  all.flatMap((part, index) => (parts[part.kind] as Compile<Part['kind']>)(part, author, `${author.id}-${index}`));
