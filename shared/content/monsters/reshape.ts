import { mapValues } from 'es-toolkit';
import type { Blow, Included } from '../../model/sheet';
import { skillNamed } from '../../model/tables/skills';
import { attackAbility } from '../../model/tables/weapons';
import {
  abilityModifier,
  attacksFor,
  bySize,
  GRAPPLE_MODIFIERS,
  SIZE_MODIFIERS,
  strengthDamage,
  type Ability,
} from '../../model/vocabulary';
import { fixedPart, withBonus, type MonsterSheet } from './stat-block';

export type MonsterAttack = MonsterSheet['attacks'][number];

export const modifierOf = (sheet: MonsterSheet, ability: Ability): number => abilityModifier(sheet.abilities[ability]);

export const naturalArmor = (sheet: MonsterSheet): number =>
  sheet.included.find(({ type }) => type === 'natural armor')?.amount ?? 0;

const naturalArmorOf = (amount: number): Included => ({
  stat: 'ac',
  type: 'natural armor',
  amount,
  label: 'Natural armor',
});

function aimingAbility(sheet: MonsterSheet, attack: MonsterAttack): Ability {
  const str = sheet.abilities.str === null ? null : modifierOf(sheet, 'str');
  return attackAbility(attack, str, modifierOf(sheet, 'dex'), sheet.feats.includes('Weapon Finesse'));
}

/** Base attack bonus, ability and size, with no feats or magic. */
export const plainBonus = (sheet: MonsterSheet, attack: MonsterAttack): number =>
  sheet.bab + modifierOf(sheet, aimingAbility(sheet, attack)) + bySize(SIZE_MODIFIERS, sheet.size);

const asPrinted = (_: MonsterSheet, routine: Blow[]) => routine;

/** The iterative attacks of a manufactured weapon follow the base attack bonus. */
function iterated(sheet: MonsterSheet, routine: Blow[]): Blow[] {
  const count = attacksFor(sheet.bab);
  return routine.flatMap((blow) => {
    const attack = sheet.attacks[blow.attack];
    if (attack?.natural || attack?.touch || blow.attack !== routine[0]?.attack) return blow;
    if (blow.bonus < routine[0].bonus) return [];
    return Array.from(
      { length: attack?.range === 'ranged' && !attack.weapon?.kind.endsWith('bow') ? 1 : count },
      (_, later) => ({
        ...blow,
        bonus: blow.bonus - 5 * later,
      }),
    );
  });
}

/**
 * Carries a change of size, abilities, base attack bonus or natural armour through to every total that holds it.
 * `dice` gives the new dice for a weapon's old ones.
 */
export function reshape<Shaped extends MonsterSheet>(
  before: Shaped,
  changes: Partial<NoInfer<Shaped>>,
  natural: number,
  dice = (old: string) => old,
): Shaped {
  const after: MonsterSheet = { ...before, ...changes };
  const gain = (of: (sheet: MonsterSheet) => number) => of(after) - of(before);
  const gainIn = (ability: Ability) => gain((sheet) => modifierOf(sheet, ability));
  const dexterity = (sheet: MonsterSheet) => Math.min(modifierOf(sheet, 'dex'), sheet.maxDex ?? Infinity);
  const size = gain((sheet) => bySize(SIZE_MODIFIERS, sheet.size));
  const bulk = gain((sheet) => bySize(GRAPPLE_MODIFIERS, sheet.size));
  const hide = natural - naturalArmor(before);
  const toHit = (attack?: MonsterAttack) => (attack ? gain((sheet) => plainBonus(sheet, attack)) : 0);
  const reworked = (damage: string, share: number) =>
    withBonus(
      dice(damage.replace(/[+-]\d+$/, '')),
      fixedPart(damage) + gain((sheet) => strengthDamage(modifierOf(sheet, 'str'), share)),
    );
  const shareOf = (attack?: MonsterAttack) => attack?.strength ?? (attack?.range === 'ranged' || attack?.touch ? 0 : 1);
  const others = after.included.filter(({ type }) => type !== 'natural armor');
  const reshaped: MonsterSheet = {
    ...after,
    ac: after.ac + size + gain(dexterity) + hide,
    touch: after.touch + size + gain(dexterity),
    flatFooted:
      after.flatFooted +
      size +
      hide +
      gain((sheet) =>
        before.flatFooted === before.ac && dexterity(before) > 0 ? dexterity(sheet) : Math.min(0, dexterity(sheet)),
      ),
    included: hide === 0 ? after.included : natural > 0 ? [naturalArmorOf(natural), ...others] : others,
    skills: mapValues(after.skills ?? {}, (total, skill) => {
      const ability = skillNamed(skill)?.ability;
      return total + (ability ? gainIn(ability) : 0) - (skill === 'hide' ? bulk : 0);
    }),
    fort: after.fort + gainIn('con'),
    ref: after.ref + gainIn('dex'),
    will: after.will + gainIn('wis'),
    initiative: after.initiative + gainIn('dex'),
    grapple:
      typeof after.grapple === 'number' ? after.grapple + gainIn('str') + after.bab - before.bab + bulk : after.grapple,
    attacks: after.attacks.map((attack) => ({
      ...attack,
      bonus: attack.bonus + toHit(attack),
      damage: attack.damage && reworked(attack.damage, shareOf(attack)),
    })),
  };
  reshaped.routines = after.routines.map((routine) =>
    (after.bab === before.bab ? asPrinted : iterated)(
      reshaped,
      routine.map((blow) => {
        const attack = after.attacks[blow.attack];
        return {
          ...blow,
          bonus: blow.bonus + toHit(attack),
          ...(blow.damage && { damage: reworked(blow.damage, blow.strength ?? shareOf(attack)) }),
        };
      }),
    ),
  );
  return reshaped as Shaped;
}
