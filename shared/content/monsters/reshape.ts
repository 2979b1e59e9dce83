import { mapValues } from 'es-toolkit';
import type { Attack, Blow, Included, Sheet } from '../../model/sheet';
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
import { fixedPart, withBonus } from './stat-block';
import type { Ruleset } from '../../engine/ruleset';
import { featureTraining } from '../../rules/creature/statistics/basis';

export const modifierOf = (sheet: Sheet, ability: Ability): number => abilityModifier(sheet.abilities[ability]);

/** What a skill comes to with no ranks, short of feats and features. */
export function unrankedBonus(sheet: Sheet, skill: string): number {
  const ability = skillNamed(skill)?.ability;
  const key = ability === 'con' && sheet.type === 'Undead' ? 'cha' : ability;
  return (
    (key ? modifierOf(sheet, key) : 0) +
    (sheet.racial?.skills[skill] ?? 0) -
    (skill === 'hide' ? bySize(GRAPPLE_MODIFIERS, sheet.size) : 0)
  );
}

export const naturalArmor = (sheet: Sheet): number =>
  sheet.included.find(({ type }) => type === 'natural armor')?.amount ?? 0;

const naturalArmorOf = (amount: number): Included => ({
  stat: 'ac',
  type: 'natural armor',
  amount,
  label: 'Natural armor',
});

/** Base attack bonus, ability and size, with no feats or magic. With `finesse` it may aim with Dexterity. */
export function plainBonus(sheet: Sheet, attack: Attack, finesse: boolean): number {
  const str = sheet.abilities.str === null ? null : modifierOf(sheet, 'str');
  const ability = attackAbility(attack, str, modifierOf(sheet, 'dex'), finesse);
  return sheet.bab + modifierOf(sheet, ability) + bySize(SIZE_MODIFIERS, sheet.size);
}

const asPrinted = (_: Sheet, routine: Blow[]) => routine;

/** The iterative attacks of a manufactured weapon follow the base attack bonus. */
function iterated(sheet: Sheet, routine: Blow[]): Blow[] {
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
export function reshape(
  before: Sheet,
  changes: Partial<Sheet>,
  natural: number,
  rules: Ruleset,
  dice = (old: string) => old,
): Sheet {
  const after: Sheet = { ...before, ...changes };
  const gain = (of: (sheet: Sheet) => number) => of(after) - of(before);
  const gainIn = (ability: Ability) => gain((sheet) => modifierOf(sheet, ability));
  const dexterity = (sheet: Sheet) => Math.min(modifierOf(sheet, 'dex'), sheet.maxDex ?? Infinity);
  const size = gain((sheet) => bySize(SIZE_MODIFIERS, sheet.size));
  const bulk = gain((sheet) => bySize(GRAPPLE_MODIFIERS, sheet.size));
  const hide = natural - naturalArmor(before);
  const [was, is] = [featureTraining(before, rules), featureTraining(after, rules)];
  const toHit = (bonus: number, attack?: Attack) => {
    if (!attack) return 0;
    const plain = plainBonus(before, attack, was.finesse);
    // Weapon Focus may make up a point of a secondary weapon's penalty.
    const isSecondary = attack.natural && bonus - plain <= was.secondaryPenalty + 1;
    return (
      plainBonus(after, attack, is.finesse) - plain + (isSecondary ? is.secondaryPenalty - was.secondaryPenalty : 0)
    );
  };
  const reworked = (damage: string, share: number) =>
    withBonus(
      dice(damage.replace(/[+-]\d+$/, '')),
      fixedPart(damage) + gain((sheet) => strengthDamage(modifierOf(sheet, 'str'), share)),
    );
  const shareOf = (attack?: Attack) => attack?.strength ?? (attack?.range === 'ranged' || attack?.touch ? 0 : 1);
  const others = after.included.filter(({ type }) => type !== 'natural armor');
  const reshaped: Sheet = {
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
      bonus: attack.bonus + toHit(attack.bonus, attack),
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
          bonus: blow.bonus + toHit(blow.bonus, attack),
          ...(blow.damage && { damage: reworked(blow.damage, blow.strength ?? shareOf(attack)) }),
        };
      }),
    ),
  );
  return reshaped;
}
