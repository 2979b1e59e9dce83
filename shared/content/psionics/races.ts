import { omit, sumBy } from 'es-toolkit';
import { asOther, offer, stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import type { FeatureDefinition } from '../../features/definition';
import type { Trait } from '../../model/content';
import type { Params } from '../../model/feature';
import { defending, modifierParts, modifying } from '../../model/passive-features';
import type { Power } from '../../model/power';
import { DAY } from '../../model/time';
import { sentenceCase } from '../../model/words';
import { after, nextTurnOf } from '../../rules/creature/agenda';
import { addEffect } from '../../rules/creature/effects';
import { alter } from '../../rules/creature/injury/damage';
import { hindrance } from '../../rules/fight/acting';
import { damageIncoming, type Harm } from '../../rules/points/injury';
import { manoeuvrePrepared, type Manoeuvre } from '../../rules/points/manoeuvres';
import { actions } from '../../rules/points/offers';
import { scalingPowers } from '../../rules/points/powers';
import { giving, madeOf, plus, quality } from '../characters/notation';
import { feat } from '../classes/notation';
import { darkvision, hide, innate, knack, lowLight, race, type RaceEntry } from '../races/notation';
import { standardRaces } from '../races/standard';
import { bonus, keyOf, lasting, penalty, power } from '../spells/notation';
import { costAt } from './draft';
import { PSIONICS } from './focus';
import { psionicEnergies, type PsionicEnergy } from './notation';
import { psionicPower } from './powers';
import { losePoints, pointsLeft, POWER_POINTS } from './reserve';

const naturallyPsionic = (amount: number): Trait => ({
  name: 'Naturally psionic',
  summary: `${amount} more power ${amount === 1 ? 'point' : 'points'}, but no powers.`,
  features: [{ id: POWER_POINTS, params: { amount } }],
});

/** Once a day, at a manifester level that is a formula of the character's. */
const psiLike = (name: string, level: string, params: Params = {}): Trait => ({
  name: `Psi-like ${name.toLowerCase()}`,
  summary: `Once a day${params.energy ? `, with ${params.energy} damage` : ''}, augmented as far as its manifester level allows.`,
  features: [
    { id: 'psi-like-ability', params: { choice: name.toLowerCase(), ...params }, scaling: { amount: `{${level}}` } },
  ],
});
const HALF = 'max(1, floor(level / 2))';

/** `augment` is the place of the one augment that it takes, and `amount` its manifester level. */
function psiLikePower({ choice = '', amount = 1, augment = 0, energy }: Params): Power | null {
  const definition = psionicPower(keyOf(choice));
  if (!definition) return null;
  const spare = Math.max(0, amount - costAt(definition.level));
  const counts = definition.augments.map(({ points, most = 99 }, index) =>
    index === augment ? Math.min(most, Math.floor(spare / points)) : 0,
  );
  const made = definition.powerWith(counts);
  const version = made.versions?.find(({ name }) => name.toLowerCase() === energy);
  return {
    ...(version ? { ...omit(made, ['versions']), ...version } : made),
    key: `innate-${made.key}`,
    name: made.name,
    casterLevel: amount,
    uses: 1,
  };
}

function resile(harm: Harm): void {
  const { table, creature, parts } = harm;
  const stats = table.stats(creature);
  const most = Math.min(pointsLeft(stats, creature), Math.ceil(sumBy(parts, ({ amount }) => amount.total) / 2));
  if (most === 0 || hindrance(stats, 'free') || stats.is('flat-footed')) return;
  const points = table.number(creature, `Resilience: power points, up to ${most}, each for 2 less damage`, 0, {
    min: 0,
    max: most,
  });
  let left = 2 * losePoints(table, creature, points);
  for (const part of parts) {
    const spared = Math.min(left, part.amount.total);
    if (spared > 0) alter(harm, part, part.amount.total - spared, 'Resilience');
    left -= spared;
  }
}

const forAPoint = (name: string, summary: string, rounds?: number) =>
  offer(actions, {
    id: `elan-${name.toLowerCase()}`,
    label: name,
    group: PSIONICS,
    summary: `1 power point: ${summary}`,
    when: ({ stats, creature }) => pointsLeft(stats, creature) > 0,
    run({ table, creature }) {
      losePoints(table, creature, 1);
      const lasts = rounds
        ? { ends: after(table, rounds) }
        : { ends: nextTurnOf(table, creature), features: [modifying(plus(4, 'saves', 'racial'))] };
      addEffect(table, creature, { key: `elan-${name.toLowerCase()}`, name, summary: sentenceCase(summary), ...lasts });
    },
  });

/** A grapple has its own modifier, and size does not tell in a feint. */
const bulk = (amount: number) =>
  stage(
    manoeuvrePrepared,
    'alter',
    ({ kind, terms }: Manoeuvre) =>
      void (kind !== 'grapple' && kind !== 'feint' && terms.push(term(amount, 'Powerful build'))),
  );

export const psionicRaceFeatures: FeatureDefinition[] = [
  {
    id: 'psi-like-ability',
    name: 'Psi-like ability',
    changes: (params) => [offer(scalingPowers, () => psiLikePower(params))],
  },
  { id: 'elan-resilience', name: 'Elan resilience', changes: () => [stage(damageIncoming, 'conversion', resile)] },
  {
    id: 'elan-resistance',
    name: 'Elan resistance',
    changes: () => [forAPoint('Resistance', '+4 on saves until its next turn.')],
  },
  {
    id: 'elan-repletion',
    name: 'Elan repletion',
    changes: () => [forAPoint('Repletion', 'it needs no food or water for a day.', DAY)],
  },
  { id: 'half-giant-build', name: 'Powerful build', changes: () => [bulk(4), asOther(bulk(-4))] },
];

const own = (
  name: string,
  summary: string,
  details: Partial<Power>,
  rounds: string,
  modifiers: Parameters<typeof modifying>[0],
): Trait => ({
  ...madeOf(name, 1, {
    kind: 'power',
    power: power(name, summary, { aim: 'self', ...details }, lasting(rounds, [...modifiers])),
  }),
  summary,
});

const dromite = (energy: PsionicEnergy): RaceEntry => ({
  race: race(energy === 'fire' ? 'Dromite' : `${sentenceCase(energy)} dromite`, 'Common', {
    size: 'Small',
    type: 'Monstrous Humanoid',
    subtypes: ['psionic'],
    speed: 20,
    adjustments: { cha: 2, str: -2, wis: -2 },
    levelAdjustment: 1,
    favoredClass: 'Wilder',
    traits: [
      hide(3),
      { name: 'Chitin', features: [defending({ resistances: { [energy]: 5 } })] },
      naturallyPsionic(1),
      psiLike('Energy ray', HALF, { energy }),
      quality('Scent'),
      feat('Blind-Fight', 1),
      knack(2, 'spot'),
    ],
  }),
  about: `A small insect-like people. This is the caste of ${energy}; the castes of cold, electricity, fire and sound are each a race here. Its ray has a manifester level of half its Hit Dice. Bonus languages: Dwarven, Gnome, Goblin, Terran.`,
  leftToDm: ['Its chitin’s resistance adds to any other resistance to that energy.'],
});

function psionicDuergar(): RaceEntry[] {
  return standardRaces
    .filter((entry) => entry.race.name === 'Duergar')
    .map(({ race: gray, leftToDm }) => {
      const kept = gray.traits.filter(({ spellLike }) => !spellLike);
      const traits = [
        ...kept,
        naturallyPsionic(3),
        psiLike('Expansion', 'max(3, level)', { augment: 2 }),
        innate('Invisibility', 'max(3, level)'),
      ];
      const about =
        'The gray dwarf as a psionic race. Its *expansion* and *invisibility* work only on itself, at its Hit Dice and no less than 3. In all else it is a *duergar*.';
      return { race: { ...gray, name: 'Psionic duergar', traits }, about, leftToDm };
    });
}

// prettier-ignore
export const psionicRaces = (): RaceEntry[] => [
  ...psionicEnergies.map(dromite),
  ...psionicDuergar(),
  { race: race('Elan', 'Common', { type: 'Aberration', subtypes: ['psionic'], adjustments: { cha: -2 }, favoredClass: 'Psion', traits: [naturallyPsionic(2),
    quality('Elan resistance', 1, { summary: 'As an immediate action, 1 power point gives a +4 racial bonus on saves until its next turn.' }),
    quality('Elan resilience', 1, { summary: 'As an immediate action, each power point takes 2 off damage that it is about to take.' }),
    quality('Elan repletion', 1, { summary: '1 power point does for a day’s food and water.' })] }),
    about: 'A human remade by psionics. It is an aberration, but has no darkvision. Bonus languages: any that is not secret.', leftToDm: ['It has only one immediate or swift action in a round.'] },
  { race: race('Half-giant', 'Common', { type: 'Giant', subtypes: ['psionic'], adjustments: { str: 2, con: 2, dex: -2 }, levelAdjustment: 1, favoredClass: 'Psychic warrior', traits: [lowLight, giving('Fire acclimated', 1, plus(2, 'saves', 'racial', 'fire')),
    { name: 'Powerful build', summary: 'It counts as a size larger where that helps in an opposed check, against attacks that depend on size, and for the weapons that it can wield. Its space and reach are its own.', features: [{ id: 'half-giant-build', parts: modifierParts(plus(4, 'grapple')) }] },
    naturallyPsionic(2), psiLike('Stomp', HALF)] }),
    about: 'A people bred from humans and giants. Its *stomp* has a manifester level of half its Hit Dice. Bonus languages: Draconic, Giant, Gnoll, Ignan.',
    leftToDm: ['Give a Large weapon its larger dice in the gear.', 'Count it as Large against improved grab, swallow whole and the like, and for whom it can grapple, trip or push.'] },
  { race: race('Maenad', 'Common, Maenad', { favoredClass: 'Wilder', traits: [naturallyPsionic(2), psiLike('Energy ray', HALF, { energy: 'sonic' }),
    own('Outburst', 'Once a day, for up to 4 rounds: +2 Strength, −2 Intelligence and Wisdom.', { origin: 'extraordinary', action: 'free', uses: 1 }, '4', [...bonus(2, 'untyped', 'str'), ...penalty(-2, 'int', 'wis')])] }),
    about: 'A people who hold a great rage in check. Its ray is a scream, with a manifester level of half its Hit Dice. Bonus languages: Aquan, Draconic, Dwarven, Elven, Goblin.' },
  { race: race('Xeph', 'Common, Xeph', { adjustments: { dex: 2, str: -2 }, favoredClass: 'Soulknife', traits: [darkvision, giving('Innate resistance', 1, plus(1, 'saves', 'racial', 'spell'), plus(1, 'saves', 'racial', 'spell-like')), naturallyPsionic(1),
    own('Burst of speed', 'Three times a day, for 3 rounds: +10 feet of speed, or +20 from 5th level and +30 from 9th.', { uses: 3 }, '3', bonus('10 * min(3, 1 + floor((level - 1) / 4))', 'competence', 'speed'))] }),
    about: 'A quick and graceful people. Bonus languages: Draconic, Elven, Gnoll, Goblin, Halfling, Sylvan.' },
];
