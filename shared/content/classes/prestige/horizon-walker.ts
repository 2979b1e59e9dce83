import { add, offer, stage, type Change } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Trait } from '../../../model/content';
import { defending, modifying } from '../../../model/passive-features';
import type { Feature } from '../../../model/feature';
import { conditions } from '../../../model/tables/conditions';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { attackSwitches, attackTerms, damageTerms, type Swing } from '../../../rules/points/attacks';
import { effectArriving } from '../../../rules/points/effects';
import { skilled } from '../../characters/notation';
import { monsterNamed } from '../../monsters';
import { castsAs, feature } from '../features/notation';
import { levelsFrom, prestige } from '../notation';
import { mapValues } from 'es-toolkit';
import type { MovementMode } from '../../../model/movement';
import { movementGathered } from '../../../rules/points/movement';

const skill = (name: string) => [modifying(skilled(4, name, 'competence'))];

/** What each gives beside its bonus against the creatures that live there. */
// prettier-ignore
const TERRAINS: Record<string, Feature[]> = {
  Aquatic: skill('swim'), Desert: [{ id: 'desert-endurance' }], Forest: skill('hide'), Hills: skill('listen'), Marsh: skill('move silently'),
  Mountains: skill('climb'), Plains: skill('spot'), Underground: [{ id: 'darkvision', name: 'darkvision 60 ft., or 120 ft. with other darkvision' }],
};
// prettier-ignore
const PLANES: Record<string, Feature[]> = {
  Fiery: [defending({ resistances: { fire: 20 } })], Weightless: [], Cold: [defending({ resistances: { cold: 20 } })], Shifting: [{ id: 'shifting-step' }], Aligned: [],
  Cavernous: [{ id: 'tremorsense', name: 'tremorsense 30 ft.', params: { amount: 30 } }],
};
const ALL = { ...TERRAINS, ...PLANES };

const mastery = ([chosen, features]: [string, Feature[]]): Trait => ({
  name: 'Terrain mastery',
  chosen,
  features: [
    {
      id: 'terrain-mastery',
      name: `terrain mastery (${chosen.toLowerCase()})`,
      params: { choice: chosen.toLowerCase() },
    },
    ...features,
  ],
});

// prettier-ignore
export const horizonWalker = prestige('Horizon Walker', 4, 'balance, climb, diplomacy, handle animal, hide, knowledge (geography), listen, move silently, profession, ride, speak language, spot, survival', '', {
  summary: 'A traveler who masters one terrain after another, and then the planes.',
  prerequisites: { skills: { 'knowledge (geography)': 8 }, feats: ['Endurance'] },
  choices: [{ name: 'Terrain mastery', levels: levelsFrom(1, 10), options: Object.keys(ALL), once: Object.keys(ALL),
    needs: Object.fromEntries(Object.keys(PLANES).map((plane) => [plane, { formula: { test: 'level >= 6', says: 'horizon walker level 6' } }])) }],
  traits: Object.entries(ALL).map(mastery),
});

// prettier-ignore
const HOMES: Record<string, RegExp> = {
  aquatic: /aquatic/, desert: /desert/, forest: /forest/, hills: /hill/, marsh: /marsh/, mountains: /mountain/, plains: /plains/, underground: /underground/,
  weightless: /astral|ethereal|plane of air/,
};
const SUBTYPES: Record<string, string> = { fiery: 'fire', cold: 'cold' };

function livesIn({ sheet }: Stats, terrain: string): boolean {
  const subtype = SUBTYPES[terrain];
  if (subtype) return (sheet.type === 'Outsider' || sheet.type === 'Elemental') && sheet.subtypes.includes(subtype);
  return HOMES[terrain]?.test((sheet.monster && monsterNamed(sheet.monster)?.environment.toLowerCase()) ?? '') ?? false;
}

const NATIVE = 'of a mastered terrain';

const insight = ({ table, creature, target, switches }: Swing) =>
  (!!switches[NATIVE] ||
    table
      .stats(creature)
      .features.paramsOf('terrain-mastery')
      .some(({ choice = '' }) => livesIn(table.stats(target), choice))) &&
  term(1, 'Terrain mastery', 'insight');

/** A sheet of totals holds the faster speed already. */
const quickenInTerrain = stage(movementGathered, 'grant', (moving) => {
  const { creature, stats, movement } = moving;
  if (!creature.build || !movement.otherSpeeds) return;
  const mastered = stats.features.paramsOf('terrain-mastery').map(({ choice }) => choice);
  const terrains: Partial<Record<MovementMode, string>> = { swim: 'aquatic', climb: 'mountains' };
  moving.movement = {
    ...movement,
    otherSpeeds: mapValues(
      movement.otherSpeeds,
      (feet = 0, mode) => feet + (mastered.includes(terrains[mode] ?? '') ? 10 : 0),
    ),
  };
});

const resistWeariness = (): Change[] => [
  stage(effectArriving, 'immunity', (arrival) => {
    const { table, creature, effect } = arrival;
    const brought = effect?.conditions ?? [];
    if (!effect || !brought.some((each) => each === 'fatigued' || each === 'exhausted')) return;
    const tires = brought.includes('exhausted') && !table.stats(creature).is('fatigued');
    const left = [
      ...brought.filter((each) => each !== 'fatigued' && each !== 'exhausted'),
      ...(tires ? ['fatigued' as const] : []),
    ];
    const renamed = effect.key === 'exhausted' && { key: 'fatigued', name: conditions.fatigued.name };
    arrival.effect = left.length > 0 || effect.features ? { ...effect, ...renamed, conditions: left } : null;
    if (!tires) table.log?.('plain', `${creature.name} does not tire.`);
  }),
];

export const horizonWalkerFeatures = [
  feature(
    'Terrain mastery',
    'At each level she masters one terrain, and from 6th level it may be a planar one. Its benefit goes with her everywhere. She also has a +1 insight bonus on attack and damage rolls against creatures whose environment names it. For a creature that is not from the book, light the switch.\n\n|Terrain|Benefit\n|Aquatic|+4 competence on Swim, or 10 feet more swim speed\n|Desert|No fatigue, and exhaustion is only fatigue\n|Forest|+4 competence on Hide\n|Hills|+4 competence on Listen\n|Marsh|+4 competence on Move Silently\n|Mountains|+4 competence on Climb, or 10 feet more climb speed\n|Plains|+4 competence on Spot\n|Underground|Darkvision 60 feet, or 120 if she had it\n|Fiery|Fire resistance 20. The bonus is against fire outsiders and elementals\n|Cold|Cold resistance 20. The bonus is against cold outsiders and elementals\n|Weightless|30 feet more fly speed where gravity is absent or subjective. The bonus is against natives of the Astral, the Ethereal and Air\n|Shifting|*Dimension door* every 1d4 rounds. The bonus is against outsiders and elementals of shifting planes\n|Aligned|To magic she has the plane’s alignment, and takes no penalty for her own. No bonus\n|Cavernous|Tremorsense 30 feet. No bonus',
    {
      covers: ['Planar terrain mastery'],
      combine: () => [{}],
      changes: () => [
        offer(attackSwitches, { id: NATIVE, label: 'Foe of a mastered terrain' }),
        add(attackTerms, insight),
        add(damageTerms, insight),
        quickenInTerrain,
      ],
      left: [
        'With a swim or climb speed, the faster speed is in place of the +4, which is still counted.',
        'The faster flight where there is no gravity.',
        'Passing for the plane’s alignment.',
      ],
    },
  ),
  feature(
    'Desert endurance',
    'A horizon walker who has mastered the desert is never fatigued, and whatever would exhaust her only fatigues her.',
    { changes: resistWeariness },
  ),
  feature(
    'Shifting step',
    'A horizon walker who has mastered the shifting planes can use *dimension door* once every 1d4 rounds, with her character level as the caster level.',
    {
      changes: castsAs('Dimension door', (_, stats) => ({ casterLevel: stats.level, recharge: '1d4' })),
    },
  ),
];
