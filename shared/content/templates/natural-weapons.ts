import { average, splitDice } from '../../formula/evaluate';
import type { Attack, Blow, Sheet } from '../../model/sheet';
import { defaultAttack } from '../../model/defaults';
import { strengthDamage, weaponTypes, type DamageType } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { modifierOf, plainBonus } from '../monsters/reshape';
import { withBonus } from '../monsters/stat-block';
import type { Ruleset } from '../../engine/ruleset';
import { featureBonuses, featureTraining } from '../../rules/creature/statistics/basis';
import { sumBy } from 'es-toolkit';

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

/**
 * Gives natural weapons, the first as the primary one. One that the creature has already keeps the better dice. If it
 * `mixes`, it adds the last of them to a full attack with a made weapon.
 */
export function withNaturalWeapons(
  base: Sheet,
  weapons: readonly NaturalWeapon[],
  rules: Ruleset,
  mixes = true,
): Sheet {
  if (weapons.length === 0) return base;
  const { finesse, secondaryPenalty } = featureTraining(base, rules);
  const focus = (kind: string) =>
    sumBy(featureBonuses(base, rules), ({ stat, when, amount }) =>
      stat === 'attack' && when?.join() === `with ${kind}` ? amount : 0,
    );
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
      sheet = {
        ...sheet,
        attacks: [...sheet.attacks, { ...attack, bonus: plainBonus(sheet, attack, finesse) + focus(kind) }],
      };
    }
    const { bonus, damage } = sheet.attacks[index] as Attack;

    const blow = {
      attack: index,
      bonus: bonus + (place === 0 ? 0 : secondaryPenalty),
      strength,
      damage: hurting(damage?.replace(/[+-]\d+$/, '') ?? dice),
    };
    return Array.from({ length: count }, () => blow);
  });
  // With no routine printed, the rules of combat make them all.
  if (!gained || (base.routines.length === 0 && base.attacks.length > 0)) return sheet;
  const { attack: last = 0 } = routine.at(-1) ?? {};
  const { bonus, damage } = sheet.attacks[last] as Attack;
  const secondary = withBonus(damage?.replace(/[+-]\d+$/, '') ?? '1', strengthDamage(modifierOf(sheet, 'str'), 0.5));
  const isArmed = (blows: Blow[]) =>
    blows.every(
      ({ attack }) =>
        sheet.attacks[attack]?.range === 'melee' && !sheet.attacks[attack].natural && !sheet.attacks[attack].touch,
    );
  const mixed = sheet.routines.map((blows) =>
    mixes && isArmed(blows)
      ? [...blows, { attack: last, bonus: bonus + secondaryPenalty, strength: 0.5, damage: secondary }]
      : blows,
  );
  return { ...sheet, routines: [...mixed, routine] };
}
