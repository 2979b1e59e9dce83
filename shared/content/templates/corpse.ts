import type { Template } from '../../model/content';
import { defaultSheet } from '../../model/defaults';
import type { Attack, Blow, Sheet } from '../../model/sheet';
import { bySize, GRAPPLE_MODIFIERS, SIZE_MODIFIERS, sizes } from '../../model/vocabulary';
import { naturalArmorFrom, templatedBody } from '../../rules/creature/templates';
import { modifierOf, naturalArmor, plainBonus, reshape } from '../monsters/reshape';
import { hitDiceLine } from '../monsters/stat-block';
import { withNaturalWeapons } from './natural-weapons';
import type { Ruleset } from '../../engine/ruleset';

/** Its weapons without what feats, venom or magic of its own gave them. */
function plainWeapons(body: Sheet): Pick<Sheet, 'attacks' | 'routines'> {
  const kept = body.attacks.filter(({ damage, touch, weapon }) => damage !== null && !touch && weapon.kind !== 'rake');
  const attacks = kept.map((attack) => ({
    ...attack,
    bonus: plainBonus(body, attack, false) + attack.enhancement,
    riders: [],
    ...(attack.natural && { properties: [], extra: [], features: [] }),
  }));
  const routines = body.routines.map((routine) =>
    routine.flatMap((blow): Blow | [] => {
      const attack = kept.indexOf(body.attacks[blow.attack] as Attack);
      // Without Multiattack and Weapon Focus, each blow is either at the full bonus or five lower for each step.
      const behind = (routine[0]?.bonus ?? 0) - blow.bonus;
      const steps = attacks[attack]?.natural ? Number(behind > 1) : Math.ceil(behind / 5);
      return attack < 0 ? [] : { ...blow, attack, bonus: (attacks[attack]?.bonus ?? 0) - 5 * steps };
    }),
  );
  return { attacks, routines: routines.filter((routine) => routine.length > 0) };
}

const hasHands = ({ type, attacks }: Sheet) =>
  type === 'Giant' ||
  type === 'Humanoid' ||
  attacks.some(({ natural, touch, range }) => !natural && !touch && range === 'melee');

/** The body as a mindless undead, before the template's traits. */
export function animated(
  base: Sheet,
  template: Template,
  corpse: NonNullable<Template['corpse']>,
  rules: Ruleset,
): Sheet {
  const hitDice =
    corpse.hitDiceTimes * (base.classes.length > 0 ? Math.max(1, base.racialHitDice) : base.racialHitDice || 1);
  const shifted = (ability: 'str' | 'dex') => {
    const score = base.abilities[ability];
    return score && Math.max(1, score + (template.adjustments[ability] ?? 0));
  };
  const abilities = { str: shifted('str'), dex: shifted('dex'), con: null, int: null, wis: 10, cha: 1 };
  const natural = (corpse.keepsHide ? naturalArmor(base) : 0) + naturalArmorFrom(template, base.size);
  const bab = Math.floor(hitDice / 2);
  const body = reshape(base, { abilities, bab, feats: [], maxDex: undefined }, natural, rules);
  const dexterity = modifierOf(body, 'dex');
  const touch = 10 + bySize(SIZE_MODIFIERS, base.size) + dexterity;
  const [hpDice, hp] = hitDiceLine(hitDice, 12, 0);
  const sheet: Sheet = {
    ...defaultSheet(),
    ...templatedBody(template, base),
    ...plainWeapons(body),
    racialHitDice: hitDice,
    cr: corpse.cr.find(([most]) => hitDice <= most)?.[1] ?? null,
    abilities,
    hp,
    ...(hitDice >= 1 && { hpDice }),
    ac: touch + natural,
    touch,
    flatFooted: touch + natural - Math.max(0, dexterity),
    included: body.included.filter(({ type }) => type === 'natural armor'),
    fort: Math.floor(hitDice / 3),
    ref: Math.floor(hitDice / 3) + dexterity,
    will: Math.floor(hitDice / 2) + 2,
    initiative: dexterity,
    bab,
    grapple: bab + modifierOf(body, 'str') + bySize(GRAPPLE_MODIFIERS, base.size),
  };
  const { needsHands, dice, ...weapon } = corpse.weapon;
  if (needsHands && !hasHands(base)) return sheet;
  return withNaturalWeapons(sheet, [{ ...weapon, dice: dice[sizes.indexOf(base.size)] ?? '1' }], rules, false);
}
