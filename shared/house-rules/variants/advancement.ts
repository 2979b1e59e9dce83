// Four variants that change what levels bring.
import { integer, toggle } from '../../engine/settings';
import { grouped } from '../../model/words';
import { experienceFor } from '../../model/tables/progressions';
import { defineFromParts } from '../from-parts';
import { addTo, adjusting, remind, when } from '../notation';

export const gestalt = defineFromParts({
  id: 'gestalt',
  title: 'Gestalt characters',
  kind: 'auto',
  presets: [],
  book: 'Each level is taken in one class.',
  says: () =>
    'You take each level in two classes, of which only one may be a prestige class. You have the features, spells and class skills of both, and the better Hit Die, base attack bonus, saves and skill points. There is no XP penalty for mixing classes.',
  ruling:
    'The builder asks for the second class, and a sheet of totals lists only one. Levels in the same pair are counted together for base attack and saves. A feature that both classes have, such as uncanny dodge, grows only in the class that gains it sooner. The ban on prestige classes that combine two classes, such as the mystic theurge, is left to the DM.',
  settings: {},
  parts: () => [adjusting('level-gives/classes', '2'), adjusting('multiclass-penalty/percent', '0')],
});

export const fractionalBonuses = defineFromParts({
  id: 'fractional-bonuses',
  title: 'Fractional base attack and saves',
  kind: 'auto',
  presets: [],
  book: 'Each class’s base attack bonus and saves are rounded down, and then they are added.',
  says: ({ once }) =>
    `Each level adds 1, ¾ or ½ to base attack, and ½ to a good save or ⅓ to a poor one. Only the totals are rounded down. A good save starts with +2, ${once ? 'once' : 'for each class that has it'}.`,
  excludes: ['pooled-bab', 'pooled-saves'],
  settings: { once: toggle('The +2 of a good save comes only once', false) },
  parts: ({ once }) => [
    adjusting('base-attack-terms/total', 'full_levels + middle_levels * 3 / 4 + half_levels / 2'),
    adjusting(
      'base-save-terms/total',
      `(3 * good_levels + 2 * poor_levels) / 6 + 2 * ${once ? 'min(1, good_classes)' : 'good_classes'}`,
    ),
  ],
});

export const epicSix = defineFromParts({
  id: 'epic-six',
  title: 'Epic six',
  kind: 'auto',
  presets: [],
  book: 'There is no highest level.',
  says: ({ level, xp }) => `Levels stop at ${level}. After that you gain a feat for every ${grouped(xp)} XP.`,
  ruling: 'The builder offers those feats at the last level.',
  excludes: ['epic-advancement', 'roleplay-points'],
  settings: {
    level: integer('Highest level', 6, { min: 1, max: 20 }),
    xp: integer('XP for each feat', 5000, { min: 1 }),
  },
  parts({ level, xp }) {
    const earned = (total: string) => `max(0, floor((${total} - ${experienceFor(level)}) / ${xp}))`;
    return [
      adjusting('level-cap/highest-level', `${level}`),
      adjusting('level-gives/feats', `feats + ${earned('xp')}`, `level + level_adjustment = ${level}`),
      { kind: 'value', name: 'Feats earned', formula: `if(ecl >= ${level}, ${earned('xp')}, 0)`, shown: 'everyone' },
      when('xp-awarded', [remind('A new feat has been earned.')], `${earned('xp')} > ${earned('xp - award')}`),
    ];
  },
});

export const levelAdjustmentBuyOff = defineFromParts({
  id: 'level-adjustment-buy-off',
  title: 'Buying off a level adjustment',
  kind: 'tool',
  presets: [],
  book: 'A level adjustment lasts for good.',
  says: ({ times, xp, late }) =>
    `Once you have gained ${times} class levels for each point of your level adjustment, you may pay ${grouped(xp)} XP × (your effective level − 1) to lower it by 1. Then the count starts again with what is left.${late ? '' : ' You must pay at that level or not at all.'}`,
  ruling: 'The payment always leaves you short of the effective level that you had.',
  excludes: ['roleplay-points'],
  settings: {
    times: integer('Class levels for each point', 3, { min: 1 }),
    xp: integer('XP for each effective level', 1000),
    late: toggle('It can be paid at a later level', false),
  },
  parts({ times, xp, late }) {
    const due = `level_adjustment > 0 and class_levels ${late ? '>=' : '='} counted_levels + ${times} * level_adjustment`;
    return [
      { kind: 'counter', name: 'Counted levels', start: 0, shown: 'nobody' },
      when('level-gained', [remind('Its level adjustment can now be bought off, from its Actions.')], due),
      {
        kind: 'action',
        label: 'Buy off a level adjustment',
        condition: due,
        steps: [
          { kind: 'xp', amount: `min(-${xp} * (ecl - 1), 500 * ecl * (ecl - 1) - 1 - xp)` },
          addTo('counted_levels', `${times} * level_adjustment`),
          { kind: 'adjustment', amount: '-1' },
        ],
      },
    ];
  },
});
