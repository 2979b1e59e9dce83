// Gaining psionic focus, what it does by itself, and the power points that a creature shows and loses.
import type { FeatureChange } from '../../engine/feature-set';
import type { Chapter } from '../../engine/house-rule';
import { offer, on, stage, type Change } from '../../engine/points';
import { stack, term } from '../../engine/stacking';
import { creatureChanged, type Table } from '../../engine/table';
import type { FeatureDefinition } from '../../features/definition';
import type { Creature } from '../../model/creature';
import { runningFight } from '../../rules/creature/agenda';
import { addEffect, detach, endEffects } from '../../rules/creature/effects';
import { rollSkill, skillBonus } from '../../rules/creature/statistics/skills';
import { overrule, takeAction } from '../../rules/fight/acting';
import { lifeChanged } from '../../rules/points/injury';
import { actions, badges } from '../../rules/points/offers';
import { rested } from '../../rules/points/rest';
import { d20Rolled } from '../../rules/points/statistics';
import { pick } from '../../rules/resolution/attacks/arms';
import { isStopped, provokeFoes } from '../../rules/resolution/attacks/provoking';
import { learnedBy, lostToDrain } from './known';
import { expendFocus, FOCUS, gainPoints, isFocused, losePoints, pointsLeft, reserveOf, STORED_FOCUS } from './reserve';

/** The heading under which psionic actions are listed. */
export const PSIONICS = 'Psionics';
const FOCUS_DC = 20;

/** With no fight on, whoever can succeed at all keeps at it. */
export function meditate(table: Table, creature: Creature, key: string, name: string): void {
  const stats = table.stats(creature);
  if (pointsLeft(stats, creature) === 0) overrule(table, creature, `${creature.name} has no power point left.`);
  const quick = key === FOCUS && stats.features.has('psionic-meditation');
  takeAction(table, creature, quick ? 'move' : 'full-round', () => {
    const hurt = provokeFoes(table, creature, 'meditates').map(({ dealt }) => dealt);
    if (hurt.length > 0 && isStopped(table, creature)) return;
    const passes = (dc: number) => rollSkill(table, creature, 'concentration', dc, ['focusing']).made;
    const atLeisure = !runningFight(table.state) && skillBonus(stats, 'concentration', ['focusing']).total >= 0;
    if (!atLeisure && !(hurt.every((dealt) => dealt === 0 || passes(10 + dealt)) && passes(FOCUS_DC))) return;
    const summary = 'It can be expended on a feat, or to take 15 on a Concentration check.';
    addEffect(table, creature, { key, name, summary, features: [{ id: key }], ends: null });
  });
}

/** Uses up a focus for something that needs one. */
export function needFocus(table: Table, creature: Creature): void {
  if (!expendFocus(table, creature)) overrule(table, creature, `${creature.name} is not psionically focused.`);
}

/** A feature's change that runs only while this holds of its holder. */
export const whileHolder = (active: FeatureChange['active'], change: Change): FeatureChange => ({ ...change, active });

const STEADIED = 'steadied';

const takeFifteen: Change = offer(actions, {
  id: 'focus-on-concentration',
  label: 'Expend focus on Concentration',
  group: PSIONICS,
  summary: 'Its next Concentration check counts as a roll of 15.',
  run({ table, creature }) {
    needFocus(table, creature);
    addEffect(table, creature, {
      key: STEADIED,
      name: 'Taking 15 on Concentration',
      features: [{ id: STEADIED }],
      tags: ['fight'],
      ends: null,
    });
  },
});

export const focusFeatures: FeatureDefinition[] = [
  {
    id: FOCUS,
    name: 'Psionic focus',
    changes: () => [
      takeFifteen,
      on(rested, ({ table, creature }) => endEffects(table, creature, [FOCUS])),
      on(creatureChanged, ({ table, creature }) => {
        const stats = table.stats(creature);
        if (stats.is('unconscious') || (reserveOf(stats) > 0 && pointsLeft(stats, creature) === 0))
          endEffects(table, creature, [FOCUS]);
      }),
    ],
  },
  {
    id: STORED_FOCUS,
    name: 'Focused psicrystal',
    changes: () => [whileHolder(({ creature }) => !isFocused(creature), takeFifteen)],
  },
  {
    id: STEADIED,
    name: 'Taking 15 on Concentration',
    changes: () => [
      stage(d20Rolled, 'reroll', (roll) => {
        if (roll.label !== 'Concentration check') return;
        const [, ...bonuses] = roll.result.terms;
        roll.result = {
          ...stack([term(15, 'Psionic focus'), ...bonuses]),
          total: roll.result.total - roll.natural + 15,
        };
        roll.natural = 15;
        detach(roll.table, roll.creature, ({ key }) => key === STEADIED);
      }),
    ],
  },
];

/** The one that is listed last is the first to go. */
function chooseDrained(table: Table, creature: Creature): void {
  const stats = table.stats(creature);
  const [lost] = lostToDrain(stats).powers;
  const open = learnedBy(stats).filter(({ by, level }) => by && level === lost?.level);
  const name = pick(table, creature, 'Which power does the negative level take?', open, ({ chosen }) => chosen.name)
    ?.chosen.name;
  const all = table.snapshot(creature.sheet).powersKnown ?? [];
  const powersKnown = [...all.filter((each) => each.name !== name), ...all.filter((each) => each.name === name)];
  creature.sheet = { ...table.snapshot(creature.sheet), powersKnown };
  if (creature.build) creature.build.powersKnown = structuredClone(powersKnown);
  table.changed(creature);
  table.log?.('plain', `${creature.name} goes without ${name?.toLowerCase()}.`);
}

export const focusing: Chapter = {
  changes: [
    offer(badges, (stats) =>
      reserveOf(stats) > 0 ? `${pointsLeft(stats)} of ${reserveOf(stats)} power points` : null,
    ),
    offer(actions, {
      id: 'gain-focus',
      label: 'Gain psionic focus',
      group: PSIONICS,
      summary: `A full round that provokes, and a DC ${FOCUS_DC} Concentration check.`,
      when: ({ stats, creature }) => reserveOf(stats) > 0 && !isFocused(creature),
      run: ({ table, creature }) => meditate(table, creature, FOCUS, 'Psionic focus'),
    }),
    offer(actions, {
      id: 'set-power-points',
      label: 'Set power points',
      group: PSIONICS,
      summary: 'For a gain or a loss that you rule on.',
      when: ({ stats }) => reserveOf(stats) > 0,
      run({ table, creature }) {
        const stats = table.stats(creature);
        const left = pointsLeft(stats, creature);
        const wanted = table.number(creature, `Power points left, of ${reserveOf(stats)}`, left, {
          min: 0,
          max: reserveOf(stats),
        });
        if (wanted > left) gainPoints(table, creature, wanted - left);
        else losePoints(table, creature, left - wanted);
      },
    }),
    offer(actions, {
      id: 'choose-drained-power',
      label: 'Choose the power that is drained',
      group: PSIONICS,
      summary: 'A negative level takes one of its highest powers, as it likes.',
      when: ({ stats, creature }) => creature.negativeLevels.length > 0 && lostToDrain(stats).powers.length > 0,
      run: ({ table, creature }) => chooseDrained(table, creature),
    }),
    on(lifeChanged, ({ table, creature }) => {
      if (creature.life === 'dead') losePoints(table, creature, Infinity);
    }),
  ],
};
