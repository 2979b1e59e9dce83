import { asOther, offer, stage } from '../../../engine/points';
import { initialsOf } from '../../../model/alignment';
import type { Power, Resolution } from '../../../model/power';
import { DAY } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { classesOf } from '../../../rules/creature/classes';
import { addEffect } from '../../../rules/creature/effects';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { actionOnOne } from '../../../rules/fight/offers';
import { powerArriving } from '../../../rules/points/abilities';
import { actions } from '../../../rules/points/offers';
import { quality, words } from '../../characters/notation';
import { metamagic } from '../../feats/metamagic';
import { once } from '../features/levels';
import { feature, GROUP } from '../features/notation';
import { channelsNegative, turningsADay } from '../features/turning';
import { prestige } from '../notation';
import { FIVE_LEVELS, reaching, spellLikeChoices } from './high-magic';

const ONCE = words('Blast infidel, Faith healing, Gift of the divine, Mastery of energy, Power of nature');
const ABILITIES = [...ONCE, 'Divine reach', 'Spell power'].sort();
const cleric = { classLevels: { Cleric: 1 } };

// prettier-ignore
export const hierophant = prestige('Hierophant', 2, 'concentration, craft, diplomacy, heal, knowledge (arcana), knowledge (religion), profession, spellcraft', '', {
  summary: 'A high priest, who gains new powers in place of new spells.',
  maxLevel: 5, advancesCasting: FIVE_LEVELS, advancesMagic: 'divine', casterLevelOnly: true,
  prerequisites: { skills: { 'knowledge (religion)': 15 }, someFeats: [{ count: 1, from: ['metamagic'] }], spells: [{ magic: 'divine', level: 7 }] },
  choices: [
    { name: 'Special ability', levels: FIVE_LEVELS, options: [...ABILITIES, 'Spell-like ability', 'Metamagic feat'], once: ONCE,
      needs: { 'Gift of the divine': cleric, 'Mastery of energy': cleric, 'Power of nature': { classLevels: { Druid: 1 } } } },
    { name: 'Opposed alignment, if neutral', levels: FIVE_LEVELS, options: words('LG, CG, LE, CE'), chosen: 'Blast infidel', optional: true, feature: 'opposed-alignment' },
    ...spellLikeChoices('divine')],
  bonusFeats: [{ levels: FIVE_LEVELS, from: ['metamagic'], chosen: 'Metamagic feat' }],
  traits: ABILITIES.map((name) => quality(name, 1, { chosen: name, repeats: true })),
});

/** A spell works as if maximized on the targets for which `applies` holds. */
const maximizing =
  (name: string, applies: (power: Power, resolution: Resolution, caster: Stats, target: Stats) => boolean) => () => [
    asOther(
      stage(powerArriving, 'answer', (arrival) => {
        const {
          table,
          creature,
          use: { power, user },
          resolution,
        } = arrival;
        if (!user || power.origin !== 'spell' || !applies(power, resolution, table.stats(user), table.stats(creature)))
          return;
        const { save, outcomes, onSave } = resolution;
        arrival.resolution = metamagic.maximize.apply({ ...power, save, outcomes, onSave });
        table.log?.('plain', `${name} maximizes it on ${creature.name}.`);
      }),
    ),
  ];

const alignmentOf = ({ sheet }: Stats) => initialsOf(sheet.alignment.replace(/^(usually|often) /i, ''));

const OPPOSITE: Record<string, string> = { L: 'C', C: 'L', G: 'E', E: 'G', N: 'N' };

function opposedTo(caster: Stats): string | undefined {
  const own = alignmentOf(caster);
  if (own === 'N') return caster.features.paramsOf('opposed-alignment')[0]?.choice?.toUpperCase();
  return own && [...own].map((letter) => OPPOSITE[letter]).join('');
}

/** The spell's own outcomes tell, since on the undead the same energy heals. */
const isNegative = ({ outcomes }: Power) =>
  outcomes.some((each) => each.kind === 'negative-levels' || (each.kind === 'damage' && each.type === 'negative'));

const lendTurnings = actionOnOne(
  {
    id: 'gift-of-the-divine',
    label: 'Gift of the divine',
    group: GROUP,
    summary: 'Lends daily turnings to the selected creature, for up to a week.',
  },
  (table, creature, target) => {
    const stats = table.stats(creature);
    const amount = table.number(creature, 'Turnings a day to lend', 1, {
      min: 1,
      max: Math.max(1, turningsADay(stats)),
    });
    const ends = after(table, DAY * table.number(creature, 'For how many days', 1, { min: 1, max: 7 }));
    const level = classesOf(stats).find(({ characterClass }) => characterClass.countsAs === 'cleric')?.level ?? 1;
    const features = [
      { id: 'turning-borrowed', params: { amount, level } },
      { id: channelsNegative(stats) ? 'rebuke-undead' : 'turn-undead' },
    ];
    addEffect(table, target, { key: 'turning-borrowed', name: 'Gift of the divine', features, ends });
    addEffect(table, creature, {
      key: `turning-lent-${target.id}`,
      name: 'Turnings lent',
      features: [{ id: 'turning-lent', params: { amount } }],
      ends: { ...ends },
    });
  },
);

export const hierophantFeatures = [
  feature(
    'Blast infidel',
    'His spells of negative energy work as if maximized, with no higher slot, on creatures of the alignment opposite to his own. On such undead they heal the most that they can. A neutral hierophant picks one of lawful good, chaotic good, lawful evil and chaotic evil.',
    {
      combine: once,
      covers: ['Opposed alignment'],
      changes: maximizing(
        'Blast infidel',
        (power, _, caster, target) =>
          isNegative(power) && !!opposedTo(caster) && alignmentOf(target) === opposedTo(caster),
      ),
    },
  ),
  feature(
    'Divine reach',
    'His touch spells reach 30 feet, and a melee touch attack becomes a ranged one. Taken twice, they reach 60.',
    { changes: reaching('Divine reach') },
  ),
  feature(
    'Faith healing',
    'His healing spells work as if maximized, with no higher slot, on himself and on anyone of exactly his alignment.',
    {
      combine: once,
      changes: maximizing(
        'Faith healing',
        ({ tags }, _, caster, target) =>
          !!tags?.includes('healing') &&
          (caster.creature.id === target.creature.id ||
            (!!alignmentOf(caster) && alignmentOf(caster) === alignmentOf(target))),
      ),
    },
  ),
  feature(
    'Gift of the divine',
    'A hierophant with cleric levels can lend any of his daily turnings or rebukes to a willing creature, for between a day and a week, and is without them meanwhile. It uses them at his cleric level, with its own Charisma.',
    { combine: once, changes: () => [offer(actions, lendTurnings)] },
  ),
  feature(
    'Mastery of energy',
    'A hierophant with cleric levels has +4 on turning checks and turning damage against the undead, and against nothing else.',
    { applied: true },
  ),
  feature(
    'Power of nature',
    'A hierophant with druid levels can lend any of his druid features but spells and the animal companion to a willing creature, for between a day and a week, and is without them meanwhile. He may lend only some of his daily wild shapes, which allow the same sizes as his own.',
    {
      left: ['Give the lent feature to the other creature as an effect, and hold the hierophant to what he has kept.'],
    },
  ),
];
