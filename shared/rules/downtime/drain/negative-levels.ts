import type { Chapter } from '../../../engine/house-rule';
import { add, on, byTheBook } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Creature, NegativeLevel } from '../../../model/creature';
import { plural } from '../../../model/words';
import { deadlyLevels, FADES, removeNegativeLevels } from '../../creature/injury/negative-levels';
import { saveTags } from '../../creature/provenance';
import { lifeChanged } from '../../points/injury';
import { drainPenalties, drainFallsDue, type Penalties, type DrainContext } from '../../points/drain';
import { rollSave } from '../../creature/statistics/checks';
import { maxHp } from '../../creature/statistics/numbers';
import { statistic } from '../../points/statistics';
import { unschedule } from '../../creature/agenda';
import { keepAtMidnight } from '../time/midnight';
import { dateSet } from '../../points/time';
import { dieDrained, forgetRegainedLevels, loseLevel } from './level-loss';

const penalized = [
  'attack',
  'bab',
  'grapple',
  'saves',
  'skills',
  'checks',
  'casterLevel',
  'hp',
] as const satisfies (keyof Penalties)[];
const BOOK_PENALTIES: Penalties = {
  attack: -1,
  grapple: -1,
  saves: -1,
  skills: -1,
  checks: -1,
  casterLevel: -1,
  hp: -5,
};

/** Levels that fall due together are saved against together, each with the penalties of all. Returns the failures. */
export function saveAgainstLevelsDue({ table, creature, level }: DrainContext): NegativeLevel[] {
  const isDue = ({ id }: NegativeLevel) =>
    id === level.id || creature.timers.some(({ data, due }) => data === id && due.at <= table.state.now);
  const levels = creature.negativeLevels.filter((each) => each.kind === 'drain' && isDue(each));
  const made = table.each(levels, (each) => saveAgainstDrain({ table, creature, level: each }));
  const failed = levels.filter((_, index) => !made[index]);
  unschedule(creature, ({ data }) => failed.some(({ id }) => id === data));
  removeNegativeLevels(table, creature, (each) => levels.includes(each) && !failed.includes(each));
  return failed;
}

export const saveAgainstDrain = ({ table, creature, level }: DrainContext): boolean =>
  rollSave(table, creature, 'fort', level.dc ?? 10, 'a negative level', [
    'energy drain',
    ...saveTags(table, level.provenance ?? {}),
  ]);

/**
 * The negative levels that a creature comes back from death with are too few to kill it again. Of the rest, the
 * permanent ones go, and the others wear off without ever killing.
 */
export function keepSurvivableLevels(table: Table, creature: Creature): void {
  for (const level of creature.negativeLevels.toReversed()) {
    const stats = table.stats(creature);
    if (deadlyLevels(creature) < stats.level && (creature.life === 'dead' || maxHp(stats).total > 0)) return;
    if (level.kind === 'permanent') removeNegativeLevels(table, creature, ({ id }) => id === level.id);
    else {
      Object.assign(level, { kind: 'fixed', dc: null });
      for (const timer of creature.timers) if (timer.data === level.id) timer.label = FADES;
      table.changed(creature);
    }
  }
}

/** The key of the effect that a creature has while the rules of its coming back are applied. */
export const RETURNING = 'returning';

export const negativeLevels: Chapter = {
  changes: [
    byTheBook(drainPenalties, () => BOOK_PENALTIES),
    byTheBook(drainFallsDue, (context) => {
      const { table, creature } = context;
      const failed = saveAgainstLevelsDue(context);
      removeNegativeLevels(table, creature, (each) => failed.includes(each));
      for (let left = failed.length; left > 0 && creature.life !== 'dead'; left--) loseLevel(table, creature, true);
    }),

    ...penalized.map((stat) =>
      add(statistic[stat], ({ creature, stats }) => {
        const count = creature.negativeLevels.length;
        if (count === 0) return null;
        let amount = count * (stats.rules.decide(drainPenalties, stats)[stat] ?? 0);
        // A negative level that never kills leaves at least 1 hit point to come back to.
        if (stat === 'hp' && deadlyLevels(creature) === 0) amount = Math.max(amount, 1 - stats.sheet.hp);
        const rule = stats.rules.owner(drainPenalties, creature);
        return { ...term(amount, plural(count, 'negative level')), ...(rule && { rule }) };
      }),
    ),
    on(
      creatureChanged,
      ({ table, creature }) => {
        if (creature.negativeLevels.length === 0 || creature.life === 'dead') return;
        if (deadlyLevels(creature) < table.stats(creature).level) return;
        if (!creature.effects.some(({ key }) => key === RETURNING)) dieDrained(table, creature);
      },
      -1,
    ),
    on(creatureChanged, ({ creature }) => forgetRegainedLevels(creature)),
    on(dateSet, ({ table, creature }) => keepAtMidnight(table, creature, 'rising')),
    on(lifeChanged, ({ table, creature }) => {
      if (creature.life !== 'dead') return;
      removeNegativeLevels(table, creature, ({ kind }) => kind !== 'permanent');
      keepSurvivableLevels(table, creature);
    }),
  ],
  timers: {
    rising: ({ table, creature }) => table.log?.('cue', `Night has come: ${creature.name} may now rise as undead.`),
    'negative-level'({ table, creature, timer }) {
      const level = creature.negativeLevels.find(({ id }) => id === timer.data);
      if (level?.kind === 'drain') table.rules.decide(drainFallsDue, { table, creature, level });
      else removeNegativeLevels(table, creature, ({ id }) => id === timer.data);
    },
  },
};
