import type { Area, Power } from '../../../model/power';
import {
  abilityModifier,
  bySize,
  GRAPPLE_MODIFIERS,
  SIZE_MODIFIERS,
  sizes,
  type Size,
} from '../../../model/vocabulary';
import { baseSave, typeProgressions } from '../../../model/tables/progressions';
import { dragonColors, type DragonColor } from './dragon-colors';
import { breath, condition, damage, frightfulPresence, power, reflexHalf, save } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { hitDiceLine, withBonus } from '../stat-block';
import { bite, claw, tail, two, wing } from '../weapons';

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

/** A dragon as its tables give it. They leave its feats, skills and spells to the DM. */
export function trueDragon(color: DragonColor, age: DragonAge): Monster {
  const kind = dragonColors[color];
  const category = dragonAges.indexOf(age) + 1;
  const at = (row: number[]) => row[category - 1] ?? 0;
  const size = sizes.find((each) => each.startsWith(kind.sizes.charAt(category - 1))) ?? 'Medium';
  const hitDice = kind.hitDice + 3 * (category - 1);
  const [str, con, int, wis, cha] = [
    at(kind.str),
    at(kind.con),
    at(kind.int),
    at(kind.wis ?? kind.int) + (kind.wis ? 0 : 1),
    at(kind.cha ?? kind.int),
  ];
  const strength = abilityModifier(str);
  const natural = hitDice - 1;
  const touchAc = 10 + bySize(SIZE_MODIFIERS, size);
  const toHit = hitDice + strength + bySize(SIZE_MODIFIERS, size);
  const base = baseSave(typeProgressions.Dragon, 'ref', hitDice);
  const dcFrom = (score: number) => 10 + Math.floor(hitDice / 2) + abilityModifier(score);
  const dc = dcFrom(con);
  const hit = (dice: string, share: number) => withBonus(dice, Math.floor(strength * share));
  const dice = limbs[size] ?? { bite: '1', claw: '1' };
  const routine = [bite(toHit, hit(dice.bite, 1)), two(claw(toHit - 5, hit(dice.claw, 0.5)))];
  if (dice.wing) routine.push(two(wing(toHit - 5, hit(dice.wing, 0.5))));
  if (dice.tail) routine.push(tail(toHit - 5, hit(dice.tail, 1.5)));

  const [shape, dicePerAge, sides, energy] = kind.breath;
  const feet = bySize(CONE_LENGTHS, size);
  const cone: Area = { shape: 'cone', feet };
  const area: Area = shape === 'cone' ? cone : { shape, feet: 2 * feet };
  const powers: Power[] = [{ ...breath(area, `${dicePerAge * category}d${sides}`, energy, dc), pool: 'breath' }];
  if (kind.gas) powers.push({ ...kind.gas(dc, category), area: cone, recharge: '1d4', pool: 'breath' });
  if (category >= YOUNG_ADULT) powers.push(frightfulPresence(dcFrom(cha), 30 * category));
  const bodily = { origin: 'extraordinary' } as const;
  if (dice.crush)
    powers.push(
      power('Crush', [damage(hit(dice.crush, 1.5), 'bludgeoning'), condition('pinned')], {
        ...bodily,
        ...save('ref', dc),
        area: { shape: 'other', note: 'under it' },
        summary: 'On foes three sizes smaller.',
      }),
    );
  if (dice.sweep)
    powers.push(
      power('Tail sweep', [damage(hit(dice.sweep, 1.5), 'bludgeoning')], {
        ...bodily,
        ...reflexHalf(dc),
        area: { shape: 'radius', feet: size === 'Colossal' ? 40 : 30, note: 'half circle' },
        summary: 'On foes four sizes smaller.',
      }),
    );

  const sorcerer = Math.max(0, 2 * (category - kind.castsFrom) + 1);
  const grown = category >= YOUNG_ADULT;
  const dragon = monster(`${age} ${color} Dragon`, kind.environment, kind.summary, () => ({
    cr: at(kind.cr),
    is: [kind.alignment, size, 'Dragon', kind.subtype],
    hd: hitDiceLine(hitDice, 12, hitDice * abilityModifier(con)),
    init: 0,
    speed: [kind.speed, flight(kind.fly, size), ...kind.moves].join(', '),
    ac: [touchAc + natural, touchAc, touchAc + natural, natural],
    bab: [hitDice, hitDice + strength + bySize(GRAPPLE_MODIFIERS, size)],
    attacks: [routine],
    reaches: { Bite: bySize(BITE_REACH, size) },
    saves: [base + abilityModifier(con), base, base + abilityModifier(wis)],
    scores: [str, 10, con, int, wis, cha],
    has: ['blindsense', 'keen senses', ...kind.has].join(', '),
    immune: kind.immune,
    dr: grown ? `${5 * Math.floor((category - 3) / 2)}/magic` : undefined,
    sr: grown ? kind.sr[category - YOUNG_ADULT] : undefined,
    specials: powers,
    casterLevel: sorcerer,
    daily: Object.fromEntries(
      [1, 2, 3].map((n) => [
        n,
        kind.spellLike
          .filter(([from, , , uses]) => category >= from && uses === n)
          .map(([, name, level]) => `${name} ${10 + level + abilityModifier(cha)} @${Math.max(category, sorcerer)}`)
          .join(', '),
      ]),
    ),
    notes: `Its ${1 + Math.floor(hitDice / 3)} feats${sorcerer > 0 ? `, its skills and its level ${sorcerer} sorcerer’s spells` : ' and its skills'} are yours to choose.`,
  }));

  return dragon;
}

export const trueDragons: Monster[] = (Object.keys(dragonColors) as DragonColor[]).flatMap((color) =>
  dragonAges.map((age) => trueDragon(color, age)),
);
