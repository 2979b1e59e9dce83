import { groupBy, mapValues } from 'es-toolkit';
import type { Area } from '../../../model/power';
import { baseSave, typeProgressions } from '../../../model/tables/progressions';
import {
  abilityModifier,
  bySize,
  GRAPPLE_MODIFIERS,
  SIZE_MODIFIERS,
  sizes,
  type Size,
} from '../../../model/vocabulary';
import { monster, type Monster } from '../monster';
import { breath, frightfulPresence } from '../special-attacks';
import { hitDiceLine, withBonus, type StatBlock } from '../stat-block';
import { bite, claw, tail, two, wing } from '../weapons';
import { crush, keenSenses, tailSweep } from './abilities';
import { dragonColors, type DragonColor } from './dragon-colors';
import { dragonHabits } from './dragon-habits';
import { featsOf, skillsOf, spellsOf, type Dragon } from './training';

// prettier-ignore
export const dragonAges = ['Wyrmling', 'Very Young', 'Young', 'Juvenile', 'Young Adult', 'Adult', 'Mature Adult', 'Old', 'Very Old', 'Ancient', 'Wyrm', 'Great Wyrm'] as const;
export type DragonAge = (typeof dragonAges)[number];

const YOUNG_ADULT = 5;

// prettier-ignore
const limbs: Partial<Record<Size, { bite: string; claw: string; wing?: string; tail?: string; crush?: string; sweep?: string }>> = {
  Tiny: { bite: '1d4', claw: '1d3' },
  Small: { bite: '1d6', claw: '1d4' },
  Medium: { bite: '1d8', claw: '1d6', wing: '1d4' },
  Large: { bite: '2d6', claw: '1d8', wing: '1d6', tail: '1d8' },
  Huge: { bite: '2d8', claw: '2d6', wing: '1d8', tail: '2d6', crush: '2d8' },
  Gargantuan: { bite: '4d6', claw: '2d8', wing: '2d6', tail: '2d8', crush: '4d6', sweep: '2d6' },
  Colossal: { bite: '4d8', claw: '4d6', wing: '2d8', tail: '4d6', crush: '4d8', sweep: '2d8' },
};
const BITE_REACH = [0, 0, 5, 5, 5, 10, 15, 20, 30];
const CONE_LENGTHS = [0, 0, 15, 20, 30, 40, 50, 60, 70];

function flight(speed: number, size: Size): string {
  const step = sizes.indexOf(size);
  if (step > sizes.indexOf('Huge')) return `fly ${speed + 50} (clumsy)`;
  return step < sizes.indexOf('Medium') ? `fly ${speed - 50} (average)` : `fly ${speed} (poor)`;
}

/** The first year of each age. */
const YEARS = [0, 6, 16, 26, 51, 101, 201, 401, 601, 801, 1001, 1201];

function yearsText(category: number): string {
  const [from = 0, next] = YEARS.slice(category - 1);
  return next ? `${from} to ${next - 1} years old` : `more than ${from - 1} years old`;
}

function dragonAt(color: DragonColor, category: number): Dragon {
  const kind = dragonColors[color];
  const at = (row: number[]) => row[category - 1] ?? 0;
  return {
    size: sizes.find((each) => each.startsWith(kind.sizes.charAt(category - 1))) ?? 'Medium',
    hitDice: kind.hitDice + 3 * (category - 1),
    scores: {
      str: at(kind.str),
      dex: 10,
      con: at(kind.con),
      int: at(kind.int),
      wis: kind.wis ? at(kind.wis) : at(kind.int) + 1,
      cha: at(kind.cha ?? kind.int),
    },
    sorcerer: Math.max(0, 2 * (category - kind.castsFrom) + 1),
  };
}

const dcFrom = ({ hitDice, scores }: Dragon, ability: 'con' | 'cha') =>
  10 + Math.floor(hitDice / 2) + abilityModifier(scores[ability]);

const damageOf = ({ scores }: Dragon, dice: string, share: number) =>
  withBonus(dice, Math.floor(abilityModifier(scores.str) * share));

/** Every dragon has Multiattack. */
function routineOf(dragon: Dragon): StatBlock['attacks'] {
  const { size, hitDice, scores } = dragon;
  const dice = limbs[size] ?? { bite: '1', claw: '1' };
  const toHit = hitDice + abilityModifier(scores.str) + bySize(SIZE_MODIFIERS, size);
  const routine = [
    bite(toHit, damageOf(dragon, dice.bite, 1)),
    two(claw(toHit - 2, damageOf(dragon, dice.claw, 0.5), { strength: 0.5 })),
  ];
  if (dice.wing) routine.push(two(wing(toHit - 2, damageOf(dragon, dice.wing, 0.5))));
  if (dice.tail) routine.push(tail(toHit - 2, damageOf(dragon, dice.tail, 1.5)));
  return [routine];
}

function specialsOf(color: DragonColor, age: number, dragon: Dragon): StatBlock['specials'] {
  const { size } = dragon;
  const { gas, specials } = dragonHabits[color];
  const [shape, dicePerAge, sides, energy] = dragonColors[color].breath;
  const [dc, presence] = [dcFrom(dragon, 'con'), dcFrom(dragon, 'cha')];
  const feet = bySize(CONE_LENGTHS, size);
  const area: Area = { shape, feet: shape === 'cone' ? feet : 2 * feet };
  const { crush: weight, sweep } = limbs[size] ?? {};
  return [
    { ...breath(area, `${dicePerAge * age}d${sides}`, energy, dc), pool: 'breath' },
    ...(gas ? [gas({ dc, age, feet })] : []),
    ...(age >= YOUNG_ADULT ? [frightfulPresence(presence, 30 * age)] : []),
    ...(weight ? [crush({ dc, dice: damageOf(dragon, weight, 1.5) })] : []),
    ...(sweep ? [tailSweep({ dc, dice: damageOf(dragon, sweep, 1.5), feet: size === 'Colossal' ? 40 : 30 })] : []),
    ...specials({ age, presence }).flatMap(([from, special]) => (age >= from ? special : [])),
    keenSenses(),
  ];
}

function blockOf(color: DragonColor, category: number): StatBlock {
  const [kind, habits] = [dragonColors[color], dragonHabits[color]];
  const dragon = dragonAt(color, category);
  const { size, hitDice, scores, sorcerer } = dragon;
  const { str, dex, con, int, wis, cha } = scores;
  const touch = 10 + bySize(SIZE_MODIFIERS, size);
  const natural = hitDice - 1;
  const base = baseSave(typeProgressions.Dragon, 'ref', hitDice);
  const feats = featsOf(dragon);
  const grown = category >= YOUNG_ADULT;
  const spellLike = groupBy(
    kind.spellLike.filter(([from]) => category >= from),
    ([, , , uses]) => (uses === 'age' ? category : uses),
  );
  return {
    description: `${habits.description}\n\nThis one is ${yearsText(category)}. Its feats, skills and spells are a typical choice, and another of its age may have others.`,
    cr: kind.cr[category - 1] ?? 0,
    is: [kind.alignment, size, 'Dragon', kind.subtype],
    aligned: 'always',
    hd: hitDiceLine(hitDice, 12, hitDice * abilityModifier(con)),
    init: feats.includes('Improved Initiative') ? 4 : 0,
    speed: [kind.speed, flight(kind.fly, size), ...kind.moves].join(', '),
    reaches: { Bite: bySize(BITE_REACH, size) },
    ac: [touch + natural, touch, touch + natural, natural],
    bab: [hitDice, hitDice + abilityModifier(str) + bySize(GRAPPLE_MODIFIERS, size)],
    attacks: routineOf(dragon),
    specials: specialsOf(color, category, dragon),
    has: ['blindsense 60 ft.', 'darkvision 120 ft.', ...kind.has].join(', '),
    immune: kind.immune,
    dr: grown ? `${5 * Math.floor((category - 3) / 2)}/magic` : undefined,
    sr: grown ? kind.sr[category - YOUNG_ADULT] : undefined,
    saves: [base + abilityModifier(con), base, base + abilityModifier(wis)],
    scores: [str, dex, con, int, wis, cha],
    skills: skillsOf(
      dragon,
      habits.skills.split(', '),
      feats,
      kind.moves.some((move) => move.startsWith('swim')),
    ),
    feats: feats.join(', '),
    languages: ['Draconic', 'Common', 'Giant', 'Elven', 'Dwarven']
      .slice(0, 1 + Math.max(0, abilityModifier(int)))
      .join(', '),
    casterLevel: Math.max(category, sorcerer),
    casts: spellsOf(dragon, habits.spells.split(', ')),
    castsAt: sorcerer || undefined,
    atWill: habits.atWill,
    ...(habits.leftToDm && category >= habits.leftToDm[0] && { leftToDm: [habits.leftToDm[1]] }),
    daily: mapValues(spellLike, (spells) =>
      spells.map(([, name, level]) => `${name} ${10 + level + abilityModifier(cha)}`).join(', '),
    ),
    organization: category <= YOUNG_ADULT ? 'Alone, or a clutch of 2–5' : 'Alone, a pair, or 1–2 with 2–5 young',
    treasure: 'triple',
    advancement: `${hitDice + 1}${category < dragonAges.length ? `-${hitDice + 2}` : '+'} ${size}`,
    la: habits.adjustments[category - 1],
  };
}

export const trueDragon = (color: DragonColor, age: DragonAge): Monster =>
  monster(`${age} ${color} Dragon`, dragonColors[color].environment, dragonColors[color].summary, () =>
    blockOf(color, dragonAges.indexOf(age) + 1),
  );

export const trueDragons: Monster[] = (Object.keys(dragonColors) as DragonColor[]).flatMap((color) =>
  dragonAges.map((age) => trueDragon(color, age)),
);
