/** What a blank on a sheet most likely holds, from its classes, abilities, size and feats. */

import { sum, sumBy } from 'es-toolkit';
import {
  baseAttack,
  baseSave,
  classProgression,
  experienceFor,
  typeProgressions,
  type Progression,
} from '../model/tables/progressions';
import { weapons } from '../content/items/arms';
import { featureNames } from '../model/feature-text';
import type { Attack, Sheet } from '../model/sheet';
import { attackAbility } from '../model/tables/weapons';
import {
  abilityModifier,
  bySize,
  saveSources,
  weaponTypes,
  type Ability,
  type Modifiable,
  type Save,
} from '../model/vocabulary';
import { characterLevel } from '../rules/character/experience/character-level';
import { SIZE_MODIFIERS } from '../rules/creature/statistics/numbers';

const modifier = (sheet: Sheet, ability: Ability) => abilityModifier(sheet.abilities[ability]);
const times = ({ feats, features }: Sheet, feat: string) =>
  [...feats, ...featureNames(features)].filter((each) => each.toLowerCase() === feat).length;
const declared = ({ included }: Sheet, ...stats: Modifiable[]) =>
  included.filter(({ stat, when }) => stats.includes(stat) && !when);
const total = (bonuses: { amount: number }[]) => sumBy(bonuses, ({ amount }) => amount);

type Career = Pick<Sheet, 'type' | 'racialHitDice' | 'classes'>;

/** The classes of a campaign. The book's own stand in while they are not known. */
export type KnownClasses = readonly (Progression & { name: string })[];

/** A class that nobody has described is taken to advance as its creature type does. */
function levels(sheet: Career, known: KnownClasses = []): { progression: Progression; level: number }[] {
  const racial = typeProgressions[sheet.type];
  const named = (name: string) => known.find((each) => each.name.toLowerCase() === name.toLowerCase());
  return [
    { progression: racial, level: Math.floor(sheet.racialHitDice) },
    ...sheet.classes.map(({ name, level }) => ({
      progression: named(name) ?? classProgression(name) ?? racial,
      level,
    })),
  ];
}

export const proposeXp = (sheet: Sheet): number => experienceFor(characterLevel(sheet));

/** Average rolls, and a full first die where that is a class's. */
export function proposeHp(sheet: Sheet, known?: KnownClasses): number {
  const dice = levels(sheet, known).flatMap(({ progression, level }) => Array<number>(level).fill(progression.hitDie));
  if (dice.length === 0) dice.push(typeProgressions[sheet.type].hitDie);
  const rolls = dice.map((die, index) => (index === 0 && sheet.racialHitDice < 1 ? die : (die + 1) / 2));
  const rolled = sum(rolls.map((roll) => Math.max(1, roll + modifier(sheet, 'con'))));
  return Math.max(1, Math.floor(rolled)) + 3 * times(sheet, 'toughness');
}

export const proposeBab = (sheet: Career, known?: KnownClasses): number =>
  sumBy(levels(sheet, known), ({ progression, level }) => baseAttack(progression, level));

export function proposeSave(sheet: Sheet, save: Save, known?: KnownClasses): number {
  const [ability, feat] = saveSources[save];
  const base = sumBy(levels(sheet, known), ({ progression, level }) => baseSave(progression, save, level));
  return (
    base + modifier(sheet, ability) + (times(sheet, feat.toLowerCase()) ? 2 : 0) + total(declared(sheet, save, 'saves'))
  );
}

export const proposeInitiative = (sheet: Sheet): number =>
  modifier(sheet, 'dex') + (times(sheet, 'improved initiative') ? 4 : 0) + total(declared(sheet, 'initiative'));

const dexterity = (sheet: Sheet) => Math.min(modifier(sheet, 'dex'), sheet.maxDex ?? Infinity);

export const proposeAc = (sheet: Sheet): number =>
  10 + bySize(SIZE_MODIFIERS, sheet.size) + dexterity(sheet) + total(declared(sheet, 'ac'));

export function proposeTouch(sheet: Sheet): number {
  const worn = declared(sheet, 'ac').filter(({ type = '' }) => /armor|shield/.test(type));
  return Math.min(sheet.ac, proposeAc(sheet) - total(worn));
}

export function proposeFlatFooted(sheet: Sheet): number {
  if (times(sheet, 'uncanny dodge')) return sheet.ac;
  return sheet.ac - Math.max(0, dexterity(sheet)) - total(declared(sheet, 'ac').filter(({ type }) => type === 'dodge'));
}

export const proposeSpeed = ({ size, race }: Sheet): number => (size === 'Small' || /dwarf/i.test(race) ? 20 : 30);

/** Paladins and rangers have no caster level until 4th. */
export const proposeCasterLevel = (sheet: Sheet, known?: KnownClasses): number =>
  Math.max(
    ...levels(sheet, known).map(({ progression: { casting = 0 }, level }) =>
      casting < 1 && level < 4 ? 0 : Math.floor(casting * level),
    ),
  );

export function proposeAttackBonus(sheet: Sheet, attack: Attack): number {
  const { enhancement, properties } = attack;
  const quality = enhancement || Number(properties.includes('masterwork'));
  const str = sheet.abilities.str === null ? null : modifier(sheet, 'str');
  const behind = attackAbility(attack, str, modifier(sheet, 'dex'), times(sheet, 'weapon finesse') > 0);
  return sheet.bab + modifier(sheet, behind) + bySize(SIZE_MODIFIERS, sheet.size) + quality;
}

/** The plain weapon's, since feats and magic widen the range in play. */
export function proposeCritical({ weapon: { kind } }: Attack): Pick<Attack, 'threat' | 'multiplier'> {
  const { threat = 20, multiplier = 2 } = weapons.find(({ weapon }) => weapon?.like === kind)?.weapon ?? {};
  return { threat, multiplier };
}

const weaponNames = {
  bludgeoning:
    /mace|hammer|club|flail|staff|sling|sap\b|morningstar|nunchaku|gauntlet|unarmed|slam|bite|hoof|tail|tentacle|\bwing|rock|stamp|butt/i,
  piercing:
    /bow\b|spear|lance|rapier|pick|dagger|short ?sword|javelin|dart|trident|ranseur|halberd|scythe|morningstar|shuriken|bite|claw|talon|gore|sting|horn/i,
  slashing:
    /(?<!short ?)sword|axe|scimitar|falchion|glaive|guisarme|kukri|kama|sickle|whip|dagger|halberd|scythe|bite|claw|talon/i,
};

/** A weapon that is not recognized counts as all three, so that it is never wrongly resisted. */
export function proposeDamageTypes(name: string): Attack['types'] {
  const fitting = weaponTypes.filter((type) => weaponNames[type].test(name));
  return fitting.length > 0 ? fitting : [...weaponTypes];
}
