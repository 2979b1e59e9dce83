// A companion's sheet, made from an ordinary creature's and its master's figures.
import { countBy, isEqual, isPlainObject, mapValues, union } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import type { Growth, Picks } from '../../model/bond';
import type { Sheet } from '../../model/sheet';
import { baseAttack, baseSave, typeProgressions } from '../../model/tables/progressions';
import { skillNamed } from '../../model/tables/skills';
import { abilityModifier, bySize, GRAPPLE_MODIFIERS, saves, saveSources, type Save } from '../../model/vocabulary';
import { featureBonuses, featureTraining } from '../../rules/creature/statistics/basis';
import { withChanges, withHitPoints } from '../monsters/following';
import { modifierOf, naturalArmor, plainBonus, reshape } from '../monsters/reshape';
import { withFollowingDcs } from '../monsters/save-dcs';
import { gainsOf, type CompanionKind, type Gains } from './kinds';

/** How many feats, ability points and skill ranks its bonus Hit Dice bring. */
export function picksEarned({ racialHitDice, abilities }: Sheet, hitDice = 0): Record<keyof Picks, number> {
  const earned = (every: number) => Math.floor((racialHitDice + hitDice) / every) - Math.floor(racialHitDice / every);
  return { feats: earned(3), abilities: earned(4), skills: hitDice * Math.max(1, 2 + abilityModifier(abilities.int)) };
}

/** A printed total, short of its ability and of what features add. */
function printedBase(sheet: Sheet, save: Save, rules: Ruleset): number {
  const bonuses = featureBonuses(sheet, rules).filter(({ stat, when }) => !when && [save, 'saves'].includes(stat));
  return bonuses.reduce((rest, { amount }) => rest - amount, sheet[save] - modifierOf(sheet, saveSources[save][0]));
}

/** A save is good if the creature's printed one is, as a dire animal's Will is. */
function baseSaveAt(base: Sheet, save: Save, hitDice: number, rules: Ruleset): number {
  const printed = printedBase(base, save, rules);
  const from = Math.max(1, base.racialHitDice);
  const good = { ...typeProgressions[base.type], goodSaves: [save] };
  const progression = printed >= baseSave(good, save, from) ? good : { ...good, goodSaves: [] };
  return printed + baseSave(progression, save, Math.max(1, hitDice)) - baseSave(progression, save, from);
}

function withMoreAttacks(sheet: Sheet, rules: Ruleset): Sheet {
  const isNatural = ({ attack }: { attack: number }) => sheet.attacks[attack]?.natural;
  const [primary] = sheet.attacks;
  if (!primary) return sheet;
  const [first = [{ attack: 0, bonus: primary.bonus }], ...others] = sheet.routines;
  const [blow] = first;
  if (first.filter(isNatural).length < 3)
    return blow ? { ...sheet, routines: [[...first, { ...blow, bonus: blow.bonus - 5 }], ...others] } : sheet;
  return withChanges(sheet, { feats: union(sheet.feats, ['Multiattack']) }, rules);
}

/** It aims its natural weapons with the better of Strength and Dexterity. */
function nimble(sheet: Sheet, rules: Ruleset): Sheet {
  const { finesse } = featureTraining(sheet, rules);
  const gains = sheet.attacks.map((attack) =>
    attack.natural && attack.range === 'melee'
      ? Math.max(0, plainBonus(sheet, { ...attack, ability: 'dex' }, finesse) - plainBonus(sheet, attack, finesse))
      : 0,
  );
  return {
    ...sheet,
    attacks: sheet.attacks.map((attack, index) =>
      gains[index] ? { ...attack, ability: 'dex', bonus: attack.bonus + gains[index] } : attack,
    ),
    routines: sheet.routines.map((routine) =>
      routine.map((blow) => ({ ...blow, bonus: blow.bonus + (gains[blow.attack] ?? 0) })),
    ),
  };
}

/** Its total in a skill in which it has no ranks. */
function untrained(sheet: Sheet, skill: string, rules: Ruleset): number {
  const ability = skillNamed(skill)?.ability;
  const bonuses = featureBonuses(sheet, rules).filter(({ stat, when }) => stat === 'skills' && isEqual(when, [skill]));
  return bonuses.reduce(
    (total, { amount }) => total + amount,
    (ability ? modifierOf(sheet, ability) : 0) +
      (sheet.racial?.skills[skill] ?? 0) -
      (skill === 'hide' ? bySize(GRAPPLE_MODIFIERS, sheet.size) : 0),
  );
}

function asDouble(sheet: Sheet, { master }: Growth, rules: Ruleset): Sheet {
  const { hpDice: _, ...rest } = nimble(sheet, rules);
  const borrowed = mapValues(master.ranks, (ranks, skill) =>
    Math.max(sheet.skills[skill] ?? -Infinity, ranks + untrained(sheet, skill, rules)),
  );
  return {
    ...rest,
    racialHitDice: Math.max(sheet.racialHitDice, master.characterLevel),
    hp: Math.max(1, Math.floor(master.hp / 2)),
    skills: { ...sheet.skills, ...borrowed },
  };
}

/** Hit Dice, and the base attack and saves that come with them or from the master. */
function hardened({ base, master }: Growth, { hitDice = 0, borrows }: Gains, rules: Ruleset): Sheet {
  const racialHitDice = base.racialHitDice + hitDice;
  const progression = typeProgressions[base.type];
  const [fort, ref, will] = saves.map((save) => {
    const own = baseSaveAt(base, save, racialHitDice, rules);
    return base[save] - printedBase(base, save, rules) + Math.max(own, borrows ? master.saves[save] : own);
  }) as [number, number, number];
  const bab =
    borrows === 'double'
      ? master.bab
      : base.bab + baseAttack(progression, racialHitDice) - baseAttack(progression, base.racialHitDice);
  const { hpDice: _, ...shaped } = withFollowingDcs(
    base,
    reshape(base, { racialHitDice, bab, fort, ref, will }, naturalArmor(base), rules),
  );
  const rolled = Math.floor((hitDice * (progression.hitDie + 1)) / 2);
  return withHitPoints(hitDice > 0 ? shaped : { ...base, ...shaped }, rolled + hitDice * modifierOf(base, 'con'));
}

export function grownSheet(kind: CompanionKind, growth: Growth, rules: Ruleset): Sheet {
  const gains = gainsOf(kind, growth);
  const { base, picks } = growth;
  const { hitDice = 0, loses = [] } = gains;
  const earned = picksEarned(base, hitDice);
  const raised = countBy(picks.abilities.slice(0, earned.abilities), (ability) => ability);
  const scores = mapValues(base.abilities, (score, ability) => {
    if (score === null) return null;
    const least = ability === 'int' ? (gains.intelligence ?? 0) : 0;
    return Math.max(least, score + (gains.abilities?.[ability] ?? 0)) + (raised[ability] ?? 0);
  });
  const isAnimal = base.type === 'Animal';
  const features = [
    ...base.features.filter(({ id = '' }) => !loses.includes(id)),
    ...(gains.features ?? []).filter(({ id }) => isAnimal || id !== 'speak-with-animals-of-its-kind'),
  ];
  let sheet = withChanges(
    hardened(growth, gains, rules),
    { abilities: scores, feats: [...base.feats, ...picks.feats.slice(0, earned.feats)] },
    rules,
    naturalArmor(base) + (gains.naturalArmor ?? 0),
  );
  const trained = mapValues(
    countBy(picks.skills.slice(0, earned.skills), (skill) => skill),
    (ranks, skill) => ranks + (sheet.skills[skill] ?? untrained(sheet, skill, rules)),
  );
  sheet = { ...sheet, skills: { ...sheet.skills, ...trained } };
  if (gains.moreAttacks) sheet = withMoreAttacks(sheet, rules);
  if (gains.borrows === 'double') sheet = asDouble(sheet, growth, rules);
  const resistance = Math.max(gains.spellResistance ?? 0, sheet.defenses.spellResistance ?? 0);
  const isChanged = gains.magical && isAnimal;
  return {
    ...sheet,
    type: isChanged ? 'Magical Beast' : sheet.type,
    subtypes: union(sheet.subtypes, [...(isChanged ? ['augmented animal'] : []), 'companion']),
    cr: null,
    speed: sheet.speed + (gains.speed ?? 0),
    defenses: { ...sheet.defenses, ...(resistance > 0 && { spellResistance: resistance }) },
    features,
    powers: [...sheet.powers.filter(({ key }) => !loses.includes(key)), ...(gains.powers ?? [])],
  };
}

/** `after`, with whatever was done to `before` to make `edited`. A number keeps its difference. */
export function withEdits<Value>(before: Value, edited: Value, after: Value): Value {
  if (isEqual(before, edited)) return after;
  if (typeof before === 'number' && typeof edited === 'number' && typeof after === 'number')
    return (after + edited - before) as Value;
  if (Array.isArray(before) && Array.isArray(edited) && Array.isArray(after)) {
    if (before.length === edited.length && before.length === after.length)
      return after.map((each, index) => withEdits(before[index], edited[index], each)) as Value;
    const lacks = (list: unknown[]) => (item: unknown) => !list.some((each) => isEqual(each, item));
    const kept = after.filter((item) => lacks(before)(item) || !lacks(edited)(item));
    return [...kept, ...edited.filter(lacks(before)).filter(lacks(after))] as Value;
  }
  if (!isPlainObject(before) || !isPlainObject(edited) || !isPlainObject(after)) return edited;
  const merged = union(Object.keys(edited), Object.keys(after)).map((key) => [
    key,
    withEdits(before[key], edited[key], after[key]),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Value;
}
