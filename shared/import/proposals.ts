/** What a blank on a sheet most likely holds, from its race, classes, abilities, size and feats. */

import { sum, sumBy } from 'es-toolkit';
import { stack } from '../engine/stacking';
import { weapons } from '../content/items/arms';
import type { Term } from '../model/breakdown';
import type { Race } from '../model/content';
import type { Item, Owned } from '../model/item';
import type { Flag } from '../model/flags';
import { movementOf, type Movement } from '../model/movement';
import type { Attack, Sheet } from '../model/sheet';
import {
  baseAttack,
  baseSave,
  classProgression,
  experienceFor,
  typeProgressions,
  type Progression,
} from '../model/tables/progressions';
import {
  abilityModifier,
  bySize,
  saveSources,
  SIZE_MODIFIERS,
  weaponTypes,
  type Ability,
  type Save,
  type Size,
} from '../model/vocabulary';
import { characterLevel } from '../rules/character/experience/character-level';
import { isSlowing, slowing } from '../rules/creature/statistics/load';
import type { Printed } from '../rules/creature/statistics/printed';
import { withEnhancementsBound, wornBonuses } from '../rules/creature/statistics/worn';

/** What a campaign's rules and content make of a sheet. Only the service has one: see `campaign/sheet-rules.ts`. */
export interface SheetRules {
  classes: readonly (Progression & { name: string })[];
  race(name: string): Race | undefined;
  /** Every item that can be had. */
  stock: () => readonly Item[];
  /** The gear that a line of text names. Whatever of `held` it still names stays as it is. */
  possessions(text: string, held?: Owned[]): Owned[];
  /** With the bonuses of its race, classes, feats and gear. */
  statsOf(sheet: Sheet): { printed: Printed; hasFlag(flag: Flag): boolean };
  attackBonus(sheet: Sheet, attack: Attack): number;
}

const modifier = (sheet: Sheet, ability: Ability) => abilityModifier(sheet.abilities[ability]);

type Career = Pick<Sheet, 'type' | 'racialHitDice' | 'classes'>;

/** A class that nobody has described is taken to advance as its creature type does. */
function levels(sheet: Career, rules?: SheetRules): { progression: Progression; level: number }[] {
  const racial = typeProgressions[sheet.type];
  const named = (name: string) => rules?.classes.find((each) => each.name.toLowerCase() === name.toLowerCase());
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
export function proposeHp(sheet: Sheet, rules: SheetRules): number {
  const dice = levels(sheet, rules).flatMap(({ progression, level }) => Array<number>(level).fill(progression.hitDie));
  if (dice.length === 0) dice.push(typeProgressions[sheet.type].hitDie);
  const rolls = dice.map((die, index) => (index === 0 && sheet.racialHitDice < 1 ? die : (die + 1) / 2));
  const rolled = sum(rolls.map((roll) => Math.max(1, roll + modifier(sheet, 'con'))));
  return Math.max(1, Math.floor(rolled) + rules.statsOf(sheet).printed.ofFeatures('hp'));
}

export const baseAttackOf = (sheet: Career, rules?: SheetRules): number =>
  sumBy(levels(sheet, rules), ({ progression, level }) => baseAttack(progression, level));

export const proposeBab = (sheet: Sheet, rules: SheetRules): number =>
  baseAttackOf(sheet, rules) + rules.statsOf(sheet).printed.ofFeatures('bab');

export function proposeSave(sheet: Sheet, save: Save, rules: SheetRules): number {
  const [ability] = saveSources[save];
  const base = sumBy(levels(sheet, rules), ({ progression, level }) => baseSave(progression, save, level));
  return base + modifier(sheet, ability) + rules.statsOf(sheet).printed.declared(save, 'saves');
}

export const proposeInitiative = (sheet: Sheet, rules: SheetRules): number =>
  modifier(sheet, 'dex') + rules.statsOf(sheet).printed.declared('initiative', 'checks');

const dexterity = (sheet: Sheet) => Math.min(modifier(sheet, 'dex'), sheet.maxDex ?? Infinity);

function armorBonuses(sheet: Sheet, rules: SheetRules, counts: (bonus: Term) => boolean = () => true): number {
  const { printed } = rules.statsOf(sheet);
  return stack(withEnhancementsBound(printed.included('ac'), wornBonuses(printed)).filter(counts)).total;
}

export const proposeAc = (sheet: Sheet, rules: SheetRules): number =>
  10 + bySize(SIZE_MODIFIERS, sheet.size) + dexterity(sheet) + armorBonuses(sheet, rules);

export function proposeTouch(sheet: Sheet, rules: SheetRules): number {
  const worn = armorBonuses(sheet, rules, ({ type = '' }) => /armor|shield/.test(type));
  return Math.min(sheet.ac, proposeAc(sheet, rules) - worn);
}

export function proposeFlatFooted(sheet: Sheet, rules: SheetRules): number {
  if (rules.statsOf(sheet).hasFlag('keeps-dexterity')) return sheet.ac;
  const dodging = armorBonuses(sheet, rules, ({ type, amount }) => type === 'dodge' && amount > 0);
  return sheet.ac - Math.max(0, dexterity(sheet)) - dodging;
}

/** A race that the campaign lacks, such as “Hill dwarf”, has the body of one that it is named for. */
const raceOf = ({ race }: Sheet, rules: SheetRules) =>
  [race, ...race.split(/[^\p{L}-]+/u)].map((name) => rules.race(name)).find(Boolean);

export const proposeSize = (sheet: Sheet, rules: SheetRules): Size => raceOf(sheet, rules)?.size ?? 'Medium';

export function proposeMovement(sheet: Sheet, rules: SheetRules): Movement {
  const usual = movementOf(raceOf(sheet, rules) ?? { speed: sheet.size === 'Small' ? 20 : 30 });
  const stats = rules.statsOf(sheet);
  const { printed } = stats;
  const isSlowed = isSlowing(printed.carried, printed.load) && !stats.hasFlag('keeps-speed-under-load');
  const lost = isSlowed ? slowing(usual.speed, printed.included('speed')).amount : 0;
  return { ...usual, speed: Math.max(0, usual.speed + printed.declared('speed') + lost) };
}

/** Paladins and rangers have no caster level until 4th. */
export const proposeCasterLevel = (sheet: Sheet, rules: SheetRules): number =>
  Math.max(
    ...levels(sheet, rules).map(({ progression: { casting = 0 }, level }) =>
      casting < 1 && level < 4 ? 0 : Math.floor(casting * level),
    ),
  );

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
