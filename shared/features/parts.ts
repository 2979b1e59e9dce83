import { add, offer, stage, type Change } from '../engine/points';
import { evaluate } from '../formula/evaluate';
import { formulaName, OPPONENT } from '../formula/names';
import { FormulaError } from '../formula/parse';
import type { Term } from '../model/breakdown';
import { stepsIn } from '../model/named-parts';
import type { Part, PartOf } from '../model/part';
import { atStrength } from '../model/passive-features';
import type { Stats } from '../rules/creature/statistics/stats';
import { takeAction } from '../rules/fight/acting';
import { attackSwitches } from '../rules/points/attacks';
import { contentInForce } from '../rules/points/building';
import { storyAwards } from '../rules/points/experience';
import { fightSwitches } from '../rules/points/fight';
import { actions } from '../rules/points/offers';
import { scalingPowers } from '../rules/points/powers';
import {
  addedReduction,
  featureDefenses,
  featureFlags,
  featurePowers,
  statistic,
  featureModifiers,
} from '../rules/points/statistics';
import { changeCounter } from './counters';
import { formulaInWords } from './formula-words';
import { contained } from './guard';
import { counterChanges, poolChanges, valueChanges } from './named-parts';
import { wordsIn, type Author } from './occasion';
import { insteadChanges, numberChanges, stageChanges, triggerChanges } from './point-parts';
import { watched } from './standing';
import { takeSteps } from './steps';
import { partInWords } from './words';

type Compile<Kind extends Part['kind']> = (part: PartOf<Kind>, author: Author, key: string) => Change[];

const parts: { [Kind in Part['kind']]: Compile<Kind> } = {
  number: numberChanges,
  stage: stageChanges,
  instead: insteadChanges,
  trigger: triggerChanges,
  counter: counterChanges,
  pool: poolChanges,
  value: valueChanges,
  table: () => [],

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

  reduction({ amount }, author) {
    const { value, changes } = watched(amount, author);
    return [offer(addedReduction, (stats) => value(stats) ?? 0), ...changes];
  },

  action(part, author, key) {
    const { label, takes, spends, price = '1', condition = '1', steps } = part;
    const open = watched(spends ? `(${condition}) and ${spends} >= (${price})` : condition, author);
    const cost = watched(price, author);
    const { counters, title } = author;
    const action = offer(actions, {
      id: key,
      label,
      group: title,
      targets:
        stepsIn([part]).some(({ other }) => other) || wordsIn(steps).some((word) => word.startsWith(OPPONENT))
          ? 'one'
          : undefined,
      when: ({ stats }) => !!open.value(stats),
      run({ table, creature, targets: [other] }) {
        const occasion = { table, creature, other };
        const act = () =>
          contained(occasion, title, () => {
            const spent = cost.value(table.stats(creature)) ?? 0;
            if (spends) changeCounter(table, creature, spends, counters, (held) => held - spent);
            takeSteps(occasion, author, steps);
          });
        if (takes) takeAction(table, creature, takes, act);
        else act();
      },
    });
    return [action, ...open.changes];
  },

  switch({ name, on }, { title }) {
    const named = { id: formulaName(name), label: name };
    return [
      on === 'attack' ? offer(attackSwitches, named) : offer(fightSwitches, { ...named, summary: `For “${title}”.` }),
    ];
  },

  award({ name, amount }) {
    function worth(level: number): number {
      try {
        return evaluate(amount, { value: () => level, roll: () => 0 });
      } catch (error) {
        if (error instanceof FormulaError) return 0;
        throw error;
      }
    }
    return [offer(storyAwards, { label: name, amount: worth })];
  },

  feat: ({ name, group, prerequisite: test, parts: own }, { counters }) => [
    stage(contentInForce, 'add', ({ content }) => {
      const summary = own
        .map((part) => partInWords(part, counters))
        .join(' ')
        .slice(0, 300);
      const prerequisites = test === undefined ? undefined : { formula: { test, says: formulaInWords(test) } };
      content.feats.add([
        { name, summary, groups: group ? [group.toLowerCase()] : [], prerequisites, features: [{ parts: own }] },
      ]);
    }),
  ],
};

/** The parts must have been checked. */
export const compileParts = (all: readonly Part[], author: Author): Change[] =>
  all.flatMap((part, index) => (parts[part.kind] as Compile<Part['kind']>)(part, author, `${author.id}-${index}`));
