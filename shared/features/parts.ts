import { add, list, offer, on, type Change } from '../engine/points';
import { integer } from '../engine/settings';
import { term } from '../engine/stacking';
import { formulaName, partsOf } from '../formula/names';
import { FormulaError, parseFormula } from '../formula/parse';
import type { Term } from '../model/breakdown';
import type { Part, PartOf } from '../model/part';
import { atStrength } from '../model/passive-features';
import type { Stats } from '../rules/creature/statistics/stats';
import { damaged, healed, type TableContext } from '../rules/points/injury';
import { actions, badges, rosterFields } from '../rules/points/offers';
import { featureDefenses, featureFlags, featureModifiers, featurePowers, statistic } from '../rules/points/statistics';
import { ownEvents } from './events';
import { contained, stoppedText, withoutLooping } from './guard';
import { ownNumbers } from './numbers';
import { standing } from './standing';
import { changeCounter, MOST_IN_A_COUNTER, takeSteps, work, type Author } from './steps';
import { counterOf, COUNTERS } from './values';

/** Each gives, for a creature, why a number of the DM's own cannot be worked out, or null. */
export const faults = list<(stats: Stats) => string | null>('faults', 'Formulas that fail');

/** A formula behind a number that is always on show, with the changes that report its failure and keep it fresh. */
export function watched(text: string, { title, counters, values }: Author) {
  const result = standing(text, counters, values);
  const fault = (stats: Stats) => {
    const found = result(stats);
    return found instanceof FormulaError ? found.message : null;
  };
  const refresh = ({ table, creature }: TableContext) => table.changed(creature);
  const readsWounds = partsOf(parseFormula(text)).some((part) => part.kind === 'name' && part.name === 'hp');
  return {
    value: (stats: Stats) => (fault(stats) ? null : Number(result(stats))),
    changes: [
      offer(faults, (stats) => fault(stats) && stoppedText(title, stats.creature.name, fault(stats) ?? '')),
      offer(badges, (stats) => fault(stats) && `“${title}” is stopped: ${fault(stats)}`),
      // Statistics are not worked out again for a wound alone.
      ...(readsWounds ? [on(damaged, refresh, -100), on(healed, refresh, -100)] : []),
    ],
  };
}

type Compile<Kind extends Part['kind']> = (part: PartOf<Kind>, author: Author, key: string) => Change[];

const parts: { [Kind in Part['kind']]: Compile<Kind> } = {
  number({ number, formula }, author) {
    const always = ownNumbers[number]?.worked === 'always' ? watched(formula, author) : null;
    const changes = ownNumbers[number]?.changes({
      shown(stats) {
        const amount = always?.value(stats) ?? null;
        return amount === null ? null : term(amount, formula);
      },
      now: (table, creature, extra) =>
        contained({ table, creature }, author.title, () => work({ table, creature, extra }, author, formula)),
    });
    return [...(changes ?? []), ...(always?.changes ?? [])];
  },

  modifier({ modifier: { stat, type = 'untyped', when, amount, label }, condition }, author) {
    const { value, changes } =
      typeof amount === 'number' && condition === undefined
        ? { value: () => amount, changes: [] }
        : watched(`if(${condition ?? 1}, ${amount}, 0)`, author);
    const named = {
      label: label ?? author.title,
      ...(type !== 'untyped' && { type }),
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
  power: ({ power }) => [offer(featurePowers, power)],

  trigger: ({ event, condition, steps }, author, key) =>
    ownEvents[event]?.listen((occasion) => {
      contained(occasion, author.title, () => {
        if (condition !== undefined && work(occasion, author, condition).total === 0) return;
        withoutLooping(occasion, author.title, key, () => takeSteps(occasion, author, steps));
      });
    }, key) ?? [],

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
