import { uniqBy } from 'es-toolkit';
import { featureNames, featuresFrom } from '../../model/feature-text';
import type { Defenses } from '../../model/modifier';
import type { Blow } from '../../model/sheet';
import {
  bySize,
  GRAPPLE_MODIFIERS,
  hitDiceOf,
  SIZE_MODIFIERS,
  sizes,
  strengthDamage,
  type CreatureType,
  type DamageType,
  type Size,
} from '../../model/vocabulary';
import { modifierOf, naturalArmor, plainBonus, reshape, type MonsterAttack } from './reshape';
import { hitDiceLine, withBonus, type MonsterSheet } from './stat-block';

export interface Template {
  name(base: string): string;
  /** Why the template cannot be added, if it cannot. Ask before `apply`. */
  problem(sheet: MonsterSheet): string | undefined;
  apply(sheet: MonsterSheet): MonsterSheet;
}

const diceBySize = (row: string[], size: Size) => row[sizes.indexOf(size)] ?? '1';
const average = (damage: string) => {
  const [count = 0, sides = 1] = damage.split(/[d+-]/).map(Number);
  return count * (sides + 1);
};

const keptByCorpses = ['air', 'aquatic', 'cold', 'earth', 'extraplanar', 'fire', 'water'];
const baseHitDice = (sheet: MonsterSheet) =>
  sheet.classes?.length ? Math.max(1, sheet.racialHitDice) : sheet.racialHitDice;

function corpseProblem(sheet: MonsterSheet, mostHitDice: number): string | undefined {
  const boneless: CreatureType[] = ['Construct', 'Elemental', 'Ooze', 'Plant', 'Vermin'];
  if (sheet.type === 'Undead') return 'It is undead already.';
  if (boneless.includes(sheet.type) || sheet.subtypes.some((each) => each === 'incorporeal' || each === 'swarm'))
    return 'It has no skeleton.';
  if (baseHitDice(sheet) > mostHitDice) return `It has more than ${mostHitDice} Hit Dice.`;
}

interface Corpse {
  hitDice: number;
  str: number;
  dex: number;
  natural: number;
  feat: 'Improved Initiative' | 'Toughness';
  cr: number | null;
  defenses: Defenses;
  features: string[];
}

/** What skeletons and zombies share: the body's weapons without its gear, feats, skills or special abilities. */
function animate(base: MonsterSheet, corpse: Corpse): MonsterSheet {
  const { hitDice, feat } = corpse;
  const shifted = (score: number | null, by: number) => score && Math.max(1, score + by);
  const abilities = {
    str: shifted(base.abilities.str, corpse.str),
    dex: shifted(base.abilities.dex, corpse.dex),
    con: null,
    int: null,
    wis: 10,
    cha: 1,
  };
  const bab = Math.floor(hitDice / 2);
  const body = reshape(base, { abilities, bab, feats: [feat], maxDex: undefined }, corpse.natural);
  const dexterity = modifierOf(body, 'dex');
  const touch = 10 + bySize(SIZE_MODIFIERS, base.size) + dexterity;
  const [hpDice, hp] = hitDiceLine(hitDice, 12, feat === 'Toughness' ? 3 : 0);
  const kept = body.attacks.filter(({ damage, touch, name }) => damage !== null && !touch && name !== 'Rake');
  const attacks = kept.map((attack) => ({
    ...attack,
    bonus: plainBonus(body, attack) + (attack.enhancement ?? 0),
    riders: [],
    ...(attack.natural && { properties: [], extra: [] }),
  }));
  const routines = body.routines
    .map((routine) =>
      routine.flatMap((blow): Blow | [] => {
        const attack = kept.indexOf(body.attacks[blow.attack] as MonsterAttack);
        // Without Multiattack and Weapon Focus, each blow is either at the full bonus or five lower for each step.
        const behind = (routine[0]?.bonus ?? 0) - blow.bonus;
        const steps = attacks[attack]?.natural ? Number(behind > 1) : Math.ceil(behind / 5);
        return attack < 0 ? [] : { ...blow, attack, bonus: (attacks[attack]?.bonus ?? 0) - 5 * steps };
      }),
    )
    .filter((routine) => routine.length > 0);
  return {
    size: base.size,
    type: 'Undead',
    subtypes: base.subtypes.filter((each) => keptByCorpses.includes(each)),
    alignment: 'Neutral evil',
    racialHitDice: hitDice,
    cr: corpse.cr,
    abilities,
    hp,
    ...(hitDice >= 1 && { hpDice }),
    ac: touch + corpse.natural,
    touch,
    flatFooted: touch + corpse.natural - Math.max(0, dexterity),
    included: body.included.filter(({ type }) => type === 'natural armor'),
    fort: Math.floor(hitDice / 3),
    ref: Math.floor(hitDice / 3) + dexterity,
    will: Math.floor(hitDice / 2) + 2,
    initiative: dexterity + (feat === 'Improved Initiative' ? 4 : 0),
    bab,
    grapple: bab + modifierOf(body, 'str') + bySize(GRAPPLE_MODIFIERS, base.size),
    speed: base.speed,
    attacks,
    routines,
    feats: [feat],
    features: featuresFrom('darkvision', ...corpse.features),
    defenses: corpse.defenses,
    powers: [],
  };
}

/** Gives a natural attack, or better dice to the one of that name that it has. */
function arm(sheet: MonsterSheet, name: string, types: DamageType[], dice: string, count: number): MonsterSheet {
  const index = sheet.attacks.findIndex((attack) => attack.name === name);
  if (index >= 0) {
    const better = (damage: string) => (average(dice) > average(damage) ? damage.replace(/^\d+(d\d+)?/, dice) : damage);
    return {
      ...sheet,
      attacks: sheet.attacks.map((attack, at) =>
        at === index ? { ...attack, damage: attack.damage && better(attack.damage) } : attack,
      ),
      routines: sheet.routines.map((routine) =>
        routine.map((blow) => (blow.attack === index && blow.damage ? { ...blow, damage: better(blow.damage) } : blow)),
      ),
    };
  }
  const strength = count === 1 && !sheet.attacks.some(({ natural }) => natural) ? 1.5 : 1;
  const damage = withBonus(dice, strengthDamage(modifierOf(sheet, 'str'), strength));
  const attack: MonsterAttack = { name, types, natural: true, strength, damage, bonus: 0, riders: [] };
  attack.bonus = plainBonus(sheet, attack);
  const routine = Array.from({ length: count }, () => ({ attack: sheet.attacks.length, bonus: attack.bonus }));
  return { ...sheet, attacks: [...sheet.attacks, attack], routines: [...sheet.routines, routine] };
}

/** Rows of the most Hit Dice for a Challenge Rating. */
const crFor = (hitDice: number, rows: [number, number][]) => rows.find(([most]) => hitDice <= most)?.[1] ?? null;

const skeleton: Template = {
  name: (base) => `${base} Skeleton`,
  problem: (sheet) => corpseProblem(sheet, 20),
  apply(base) {
    const hitDice = baseHitDice(base);
    // prettier-ignore
    const bones = animate(base, {
      hitDice, str: 0, dex: 2, natural: bySize([0, 0, 0, 1, 2, 2, 3, 6, 10], base.size), feat: 'Improved Initiative', features: [],
      cr: crFor(hitDice, [[0.5, 1 / 6], [1, 1 / 3], [3, 1], [5, 2], [7, 3], [9, 4], [11, 5], [14, 6], [17, 7], [20, 8]]),
      defenses: { reduction: [{ amount: 5, bypass: [['bludgeoning']] }], immunities: ['cold'] } });
    const hands =
      ['Giant', 'Humanoid'].includes(base.type) ||
      base.attacks.some(({ natural, touch, range }) => !natural && !touch && range !== 'ranged');
    const dice = diceBySize(['1', '1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8'], base.size);
    return hands ? arm(bones, 'Claw', ['piercing', 'slashing'], dice, 2) : bones;
  },
};

const zombie: Template = {
  name: (base) => `${base} Zombie`,
  problem: (sheet) => corpseProblem(sheet, 10),
  apply(base) {
    const hitDice = 2 * baseHitDice(base);
    // prettier-ignore
    const corpse = animate(base, {
      hitDice, str: 2, dex: -2, natural: naturalArmor(base) + bySize([0, 0, 0, 1, 2, 3, 4, 7, 11], base.size), feat: 'Toughness', features: ['single actions only'],
      cr: crFor(hitDice, [[0.5, 1 / 8], [1, 1 / 4], [2, 1 / 2], [4, 1], [6, 2], [10, 3], [14, 4], [16, 5], [20, 6]]),
      defenses: { reduction: [{ amount: 5, bypass: [['slashing']] }] } });
    const dice = diceBySize(['1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '2d8', '4d6'], base.size);
    return arm(corpse, 'Slam', ['bludgeoning'], dice, 1);
  },
};

// prettier-ignore
const planarTypes: CreatureType[] = ['Aberration', 'Animal', 'Dragon', 'Fey', 'Giant', 'Humanoid', 'Magical Beast', 'Monstrous Humanoid', 'Plant', 'Vermin'];

const planar = (title: string, side: string, foe: string, energies: DamageType[], types: CreatureType[]): Template => ({
  name: (base) => `${title} ${base}`,
  problem(sheet) {
    if (!types.includes(sheet.type) || sheet.subtypes.includes('incorporeal'))
      return `A creature of its type cannot be ${title.toLowerCase()}.`;
    if (sheet.alignment.toLowerCase().includes(foe)) return `It is ${foe}.`;
    if (featureNames(sheet.features).includes(`smite ${foe}`)) return `It is ${title.toLowerCase()} already.`;
  },
  apply(base) {
    const hitDice = Math.max(1, hitDiceOf(base));
    const { defenses } = base;
    const resistances = { ...defenses.resistances };
    for (const energy of energies) resistances[energy] = Math.max(resistances[energy] ?? 0, hitDice < 8 ? 5 : 10);
    const reduction = hitDice < 4 ? [] : [{ amount: hitDice < 12 ? 5 : 10, bypass: [['magic']] }];
    const crGain = hitDice < 4 ? 0 : hitDice < 8 ? 1 : 2;
    return {
      ...base,
      type: base.type === 'Animal' || base.type === 'Vermin' ? 'Magical Beast' : base.type,
      subtypes: [...new Set([...base.subtypes, 'extraplanar'])],
      alignment: `${/lawful|chaotic/i.exec(base.alignment)?.[0] ?? 'Neutral'} ${side}`,
      cr: base.cr === null || crGain === 0 ? base.cr : Math.floor(base.cr) + crGain,
      levelAdjustment: (base.levelAdjustment ?? 0) + 2,
      abilities: { ...base.abilities, int: Math.max(3, base.abilities.int ?? 0) },
      features: uniqBy([...base.features, ...featuresFrom('darkvision', `smite ${foe}`)], ({ name }) => name),
      defenses: {
        ...defenses,
        resistances,
        reduction: [...(defenses.reduction ?? []), ...reduction],
        spellResistance: Math.max(defenses.spellResistance ?? 0, Math.min(25, hitDice + 5)),
      },
    };
  },
});

export const templates = {
  skeleton,
  zombie,
  celestial: planar('Celestial', 'good', 'evil', ['acid', 'cold', 'electricity'], planarTypes),
  fiendish: planar('Fiendish', 'evil', 'good', ['cold', 'fire'], [...planarTypes, 'Ooze']),
} satisfies Record<string, Template>;
