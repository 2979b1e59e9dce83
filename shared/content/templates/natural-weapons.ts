import { average, splitDice } from '../../formula/evaluate';
import type { Attack, Blow, Sheet } from '../../model/sheet';
import { defaultAttack } from '../../model/defaults';
import { strengthDamage, weaponTypes, type DamageType } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { modifierOf, plainBonus } from '../monsters/reshape';
import { withBonus } from '../monsters/stat-block';

/** `dice` are those of the creature's own size. */
export interface NaturalWeapon {
  kind: string;
  count: number;
  dice: string;
}

const damageTypes: Record<string, DamageType[]> = { claw: ['piercing', 'slashing'], slam: ['bludgeoning'] };

function withBetterDice(sheet: Sheet, index: number, dice: string): Sheet {
  const better = (damage: string) => {
    const { fixed, dice: own } = splitDice(damage);
    return own.length === 0 || average(dice) > average(damage) - fixed ? damage.replace(/^\d+(d\d+)?/, dice) : damage;
  };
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

/** Gives natural weapons, the first as the primary one. One that the creature has already keeps the better dice. */
export function withNaturalWeapons(base: Sheet, weapons: readonly NaturalWeapon[]): Sheet {
  let sheet = base;
  let gained = false;
  const sole = weapons.length === 1 && weapons[0]?.count === 1 && !base.attacks.some(({ natural }) => natural);
  const routine = weapons.flatMap(({ kind, count, dice }, place): Blow[] => {
    let index = sheet.attacks.findIndex(({ natural, weapon }) => natural && weapon.kind === kind);
    const strength = place > 0 ? 0.5 : sole ? 1.5 : 1;
    const hurting = (own: string) => withBonus(own, strengthDamage(modifierOf(sheet, 'str'), strength));
    if (index >= 0) sheet = withBetterDice(sheet, index, dice);
    else {
      const types = damageTypes[kind] ?? [...weaponTypes];
      const attack: Attack = {
        ...defaultAttack(),
        name: sentenceCase(kind),
        weapon: { kind },
        types,
        natural: true,
        strength,
        damage: hurting(dice),
        bonus: 0,
      };
      [index, gained] = [sheet.attacks.length, true];
      sheet = { ...sheet, attacks: [...sheet.attacks, { ...attack, bonus: plainBonus(sheet, attack) }] };
    }
    const { bonus, damage } = sheet.attacks[index] as Attack;
    const penalty = place === 0 ? 0 : sheet.feats.includes('Multiattack') ? 2 : 5;
    const blow = {
      attack: index,
      bonus: bonus - penalty,
      strength,
      damage: hurting(damage?.replace(/[+-]\d+$/, '') ?? dice),
    };
    return Array.from({ length: count }, () => blow);
  });
  // With no routine printed, the rules of combat make them all.
  return gained && base.routines.length + Number(base.attacks.length === 0) > 0
    ? { ...sheet, routines: [...sheet.routines, routine] }
    : sheet;
}
