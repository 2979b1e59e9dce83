import { clamp, meanBy, sumBy } from 'es-toolkit';
import { replace, stage, type Change, type Slot } from '../engine/points';
import { stack, term } from '../engine/stacking';
import type { Table } from '../engine/table';
import type { Names } from '../formula/names';
import type { Breakdown, Term } from '../model/breakdown';
import { encounterLevel } from '../model/challenge';
import type { Creature } from '../model/creature';
import { plural } from '../model/words';
import { award } from '../rules/character/experience/awards';
import { characterLevel } from '../rules/character/experience/character-level';
import { pointsText, progressOf } from '../rules/character/experience/progress';
import { lowerAbility } from '../rules/creature/injury/abilities';
import { rollSave } from '../rules/creature/statistics/checks';
import type { Stats } from '../rules/creature/statistics/stats';
import { loseLevel } from '../rules/downtime/drain/level-loss';
import { lastingConstitution } from '../rules/downtime/return/return-to-life';
import { hitDieRoll } from '../rules/points/building';
import { drainDc } from '../rules/points/drain';
import { fightAward } from '../rules/points/experience';
import {
  stabilizationRoll,
  massiveDc,
  deathThreshold,
  dyingThreshold,
  earliestDeath,
  massiveThreshold,
  type TableContext,
} from '../rules/points/injury';
import { powerPrepared } from '../rules/points/powers';
import { naturalHealing } from '../rules/points/rest';
import { returnCost, returnWeighed, type ReturnCost, type ReturnContext } from '../rules/points/return';
import type { StatsContext } from '../rules/points/statistics';

/** The DM's formula. Each way of working it out gives null if it fails, and then the book's number stands. */
interface OwnFormula {
  /** For a number that is always on show. */
  shown(stats: Stats): Term | null;
  /** For a number of the moment. */
  now(table: Table, creature: Creature, extra?: Record<string, number>): Breakdown | null;
}

export interface OwnNumber {
  label: string;
  book: string;
  /** A formula to start from, the book's where it has one. */
  start: string;
  /** What the moment adds to the creature's values. */
  names?: Names;
  /** Absent for a number that is worked out when its moment comes, and cannot be rolled. */
  worked?: 'always' | 'with dice';
  changes(formula: OwnFormula): Change[];
}

const threshold = (slot: Slot<StatsContext, Term[]>, formula: OwnFormula) =>
  replace(slot, (context) => {
    const shown = formula.shown(context.stats);
    return shown ? [shown] : context.stats.rules.book(slot)(context);
  });

/** Replaces a slot whose result is terms. */
const terms =
  <C extends TableContext>(
    slot: Slot<C, Term[]>,
    extra?: (context: C) => Record<string, number>,
  ): OwnNumber['changes'] =>
  (formula) => [
    replace(
      slot,
      (context) =>
        formula.now(context.table, context.creature, extra?.(context))?.terms ??
        context.table.rules.book(slot)(context),
    ),
  ];

const spellNames = { true_resurrection: 'The spell is true resurrection' };
const spellValues = ({ spell }: ReturnContext) => ({ true_resurrection: Number(!spell.costsLevel) });

const costOfReturn = (
  label: string,
  start: string,
  cost: (amount: number, context: ReturnContext) => ReturnCost,
): OwnNumber => ({
  label,
  book: 'Coming back costs a level, or 2 Constitution at 1st level.',
  start: `if(true_resurrection, 0, ${start})`,
  names: spellNames,
  changes: (formula) => [
    replace(returnCost, (context) => {
      const amount = formula.now(context.table, context.creature, spellValues(context));
      if (!amount) return context.table.rules.book(returnCost)(context);
      return amount.total > 0 ? cost(amount.total, context) : { says: 'loses nothing', pay() {} };
    }),
  ],
});

/** The numbers that the DM can replace with a formula. A new entry appears in the editor by itself. */
export const ownNumbers: Record<string, OwnNumber> = {
  death: {
    label: 'Hit points at which a creature dies',
    book: 'Death comes at −10.',
    start: '-10',
    worked: 'always',
    changes: (formula) => [threshold(deathThreshold, formula), replace(earliestDeath, () => 0)],
  },
  dying: {
    label: 'Hit points at which dying starts',
    book: 'Dying starts at −1.',
    start: '-1',
    worked: 'always',
    changes: (formula) => [threshold(dyingThreshold, formula)],
  },
  massive: {
    label: 'Massive damage threshold',
    book: 'A blow of 50 or more is massive damage.',
    start: '50',
    worked: 'always',
    changes: (formula) => [threshold(massiveThreshold, formula)],
  },
  'massive-dc': {
    label: 'Save DC against massive damage',
    book: 'The save against massive damage is DC 15.',
    start: '15',
    names: { damage: 'The damage taken', threshold: 'The massive damage threshold' },
    worked: 'with dice',
    changes: terms(massiveDc, ({ damage, threshold }) => ({ damage, threshold })),
  },
  'stabilize-dc': {
    label: 'Fortitude DC to become stable',
    book: 'A dying creature has a 10% chance each round to become stable.',
    start: '10 - hp',
    worked: 'with dice',
    changes: (formula) => [
      replace(stabilizationRoll, ({ table, creature }) => {
        const dc = formula.now(table, creature);
        return dc
          ? rollSave(table, creature, 'fort', dc, 'bleeding')
          : table.rules.book(stabilizationRoll)({ table, creature });
      }),
    ],
  },
  'drain-dc': {
    label: 'Save DC against a negative level',
    book: 'The save against a negative level is DC 10 + half the drainer’s Hit Dice + its Charisma modifier.',
    start: 'dc',
    names: { dc: 'The DC by the book' },
    worked: 'with dice',
    changes: (formula) => [
      stage(drainDc, 'alter', (drain) => {
        drain.dc = Math.max(0, formula.now(drain.table, drain.creature, { dc: drain.dc })?.total ?? drain.dc);
      }),
    ],
  },
  'spell-dc': {
    label: 'Save DC of the spells that a creature casts',
    book: 'A spell’s DC is 10 + its level + the caster’s ability modifier.',
    start: '10 + spell_level + max(int, wis, cha)',
    names: { spell_level: 'The spell’s level' },
    worked: 'with dice',
    changes: (formula) => [
      stage(powerPrepared, 'power', (use) => {
        const { table, creature, power } = use;
        if (!creature || power.origin !== 'spell' || power.level === undefined || !(power.save || power.cases)) return;
        const dc = formula.now(table, creature, { spell_level: power.level })?.total;
        if (dc === undefined) return;
        const withDc = <Part extends Pick<typeof power, 'save'>>(part: Part): Part =>
          part.save ? { ...part, save: { ...part.save, dc: Math.max(0, dc) } } : part;
        use.power = { ...withDc(power), cases: power.cases?.map(withDc) };
      }),
    ],
  },
  'natural-healing': {
    label: 'Hit points healed by a night’s rest',
    book: 'A night’s rest heals 1 hp for each level.',
    start: 'level',
    names: { harsh: 'The rest is in harsh conditions' },
    worked: 'with dice',
    changes: terms(naturalHealing, ({ rest }) => ({ harsh: Number(rest.harsh) })),
  },
  'hit-die': {
    label: 'What a new level’s Hit Die counts as, up to its sides',
    book: 'Each level after the first rolls its class’s Hit Die, and adds the Constitution modifier.',
    start: 'hit_die_roll',
    names: {
      hit_die_roll: 'A roll of the Hit Die, made anew each time that it is named',
      hit_die: 'The Hit Die’s sides',
      new_level: 'The level being gained',
    },
    worked: 'with dice',
    changes: (formula) => [
      replace(hitDieRoll, (context) => {
        const { table, creature, sides, level } = context;
        if (level === 1) return context.table.rules.book(hitDieRoll)(context);
        const face = formula.now(table, creature, {
          hit_die: sides,
          new_level: level,
          get hit_die_roll() {
            return context.table.rules.book(hitDieRoll)(context) ?? sides;
          },
        });
        return face ? clamp(face.total, 1, sides) : context.table.rules.book(hitDieRoll)(context);
      }),
    ],
  },
  'xp-award': {
    label: 'XP that a character gains from a fight',
    book: 'Each foe is worth XP by its Challenge Rating against the character’s level, shared among the party.',
    start: 'award',
    names: {
      award: 'The award by the book',
      encounter_level: 'The Encounter Level of the foes overcome',
      total_cr: 'Their Challenge Ratings, added up',
      foes: 'How many they were',
      party_size: 'How many characters share the award',
      party_level: 'Their average level',
    },
    changes: terms(fightAward, (context) => ({
      award: stack(context.table.rules.book(fightAward)(context)).total,
      encounter_level: encounterLevel(context.foes) ?? 0,
      total_cr: sumBy(context.foes, ({ cr, count }) => (cr ?? 0) * count),
      foes: sumBy(context.foes, ({ count }) => count),
      party_size: context.characters.length,
      party_level: meanBy(context.characters, ({ sheet }) => characterLevel(sheet)),
    })),
  },
  'return-failure': {
    label: 'Percentage chance that coming back fails',
    book: 'A return to life never fails.',
    start: '10 * (deaths - 1)',
    names: spellNames,
    changes: (formula) => [
      stage(returnWeighed, 'weigh', (context) => {
        const chance = formula.now(context.table, context.creature, spellValues(context))?.total ?? 0;
        if (chance > 0) context.failure.push({ ...term(chance, 'Chance of failure'), rule: context.table.rule });
      }),
    ],
  },
  'return-levels': costOfReturn('Cost of coming back, in levels', '1', (levels, { table, creature }) => ({
    says: `loses ${plural(levels, 'level')}`,
    obstacle:
      levels >= table.stats(creature).level ? `${creature.name} has too few levels to lose ${levels}` : undefined,
    pay() {
      for (let lost = 0; lost < levels; lost++) loseLevel(table, creature, false);
    },
  })),
  'return-constitution': costOfReturn('Cost of coming back, in Constitution', '2', (points, { table, creature }) => ({
    says: `loses ${points} Constitution`,
    obstacle:
      points >= lastingConstitution(table, creature)
        ? `${creature.name} has too little Constitution to lose ${points} more`
        : undefined,
    pay: () => lowerAbility(table, creature, 'con', points),
  })),
  'return-xp': costOfReturn('Cost of coming back, in XP', '500 * level', (xp, { table, creature }) => ({
    says: `loses ${pointsText({ ...progressOf(table.rules, creature), points: xp })}`,
    pay: () => award(table, creature, -xp, 'Came back to life'),
  })),
};
