import { maxBy } from 'es-toolkit';
import type { Item } from '../../model/item';
import { qualitiesOf } from '../../model/item-figures';
import { itemById } from '../items/makers';
import { marketPrice, qualitiesOpenTo, totalPlus, withoutQuality, withQuality } from '../items/making';
import { ABILITIES, ARMOR_BONUSES, FOES, KINDS, RIVALS, SPECIFIC, WEAPON_BONUSES, WEAPON_SORTS } from './arms-tables';
import { byGrade, chances, type Grade, type HoardDice } from './chances';

export type Found = Item & { quantity: number };
export type ArmsKind = keyof typeof KINDS;

const MOST_PLUS = 10;
/** An item that is nearly full would otherwise roll again for ever. */
const TRIES = 20;

const withFoe = (dice: HoardDice, text: string) => text.replace('FOE', () => dice.on(chances(FOES)));

/** Missiles come by the fifty. */
export function plainArms(dice: HoardDice, kind: ArmsKind): Found {
  const [id = '', rating] = dice.on(chances(KINDS[kind])).split(' ');
  const item = itemById(id);
  const rated = rating && item.weapon && { weapon: { ...item.weapon, rating: Number(rating) } };
  return { ...item, ...rated, quantity: item.ammunition ? 50 : 1 };
}

const familyOf = (ability: string) => ability.replace(/^(improved|greater|light|moderate|heavy) | \d+$/, '');

/** Of two strengths of one ability, armor keeps the better. */
function armorWith(item: Found, ability: string): Found {
  const held = qualitiesOf(item).find((each) => familyOf(each) === familyOf(ability));
  const made = withQuality(held ? withoutQuality(item, held) : item, ability);
  return maxBy([item, made], marketPrice) as Found;
}

function weaponWith(item: Found, ability: string): Found | null {
  const rivals = RIVALS.find((each) => each.includes(ability)) ?? [];
  const fits = qualitiesOpenTo(item).includes(ability) && !qualitiesOf(item).some((each) => rivals.includes(each));
  return fits ? withQuality(item, ability) : null;
}

function withAbilities(dice: HoardDice, grade: Grade, plain: Found, count: number): Found {
  const { kind, weapon } = plain;
  const isSwung = weapon && weapon.use !== 'projectile' && weapon.use !== 'thrown';
  const rows = byGrade(ABILITIES[kind === 'armor' || kind === 'shield' ? kind : isSwung ? 'melee' : 'ranged'], grade);
  let item = plain;
  for (let left = count, tries = 0; left > 0 && tries < TRIES; tries++) {
    const ability = withFoe(dice, dice.on(rows));
    if (ability === 'twice') left++;
    else {
      const made = item.armor ? armorWith(item, ability) : weaponWith(item, ability);
      if (made && totalPlus(made) <= MOST_PLUS) [item, left] = [made, left - 1];
    }
  }
  return item;
}

/** Rolls until the table gives something other than another special ability. */
function bonusAndAbilities(dice: HoardDice, table: string, grade: Grade): [result: string[], abilities: number] {
  for (let abilities = 0; ; abilities++) {
    const result = dice.on(byGrade(table, grade));
    if (result !== 'ability') return [result.split(' '), abilities];
  }
}

const specific = (dice: HoardDice, kind: keyof typeof SPECIFIC, grade: Grade): Found => ({
  ...itemById(withFoe(dice, dice.on(byGrade(SPECIFIC[kind], grade)))),
  quantity: 1,
});

export function magicArmor(dice: HoardDice, grade: Grade): Found {
  const [[bonus, which], abilities] = bonusAndAbilities(dice, ARMOR_BONUSES, grade);
  const kind = which as 'armor' | 'shield';
  if (bonus === 'specific') return specific(dice, kind, grade);
  return withAbilities(dice, grade, { ...plainArms(dice, kind), enhancement: Number(bonus) }, abilities);
}

export function magicWeapon(dice: HoardDice, grade: Grade): Found {
  const [[bonus], abilities] = bonusAndAbilities(dice, WEAPON_BONUSES, grade);
  if (bonus === 'specific') return specific(dice, 'weapon', grade);
  const item = { ...plainArms(dice, dice.on(chances(WEAPON_SORTS)) as ArmsKind), enhancement: Number(bonus) };
  if (item.weapon?.properties?.includes('double') && dice.die(100) <= 50)
    item.weapon = { ...item.weapon, bothEnds: true };
  return withAbilities(dice, grade, item, abilities);
}
