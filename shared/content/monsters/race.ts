// A monster as a race for the builder.
import { countBy, mapValues, pickBy } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { diceText, splitDice } from '../../formula/evaluate';
import type { Race, Trait } from '../../model/content';
import { featureName, featuresFrom } from '../../model/feature-text';
import { extentOf, movementOf, unusualExtent } from '../../model/movement';
import { defending, modifying } from '../../model/passive-features';
import type { Sheet } from '../../model/sheet';
import { resized } from '../../model/tables/sized-dice';
import type { Ability } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { contentFor } from '../../rules/creature/content';
import { innateLevels } from './improving/class-levels';
import { racialProgression } from './improving/hit-dice';
import { naturalArmor } from './reshape';
import { usualDc } from './save-dcs';
import type { StatBlock } from './stat-block';

/** A stat block's scores are 10s and 11s with its race's adjustments, unless its entry gives those. */
export const racialAdjustments = ({ abilities }: Sheet, block?: StatBlock): Record<Ability, number> =>
  mapValues(abilities, (score, ability) =>
    block?.adjustments ? (block.adjustments[ability] ?? 0) : score === null ? 0 : score - 10 - (score % 2),
  );

function naturalWeapons({ attacks, routines, size }: Sheet): string[] {
  const counts = routines.map((routine) => countBy(routine, ({ attack }) => attack));
  return attacks.flatMap(({ natural, touch, weapon, damage }, index) => {
    const [dice] = natural && !touch && damage ? splitDice(damage).dice : [];
    const count = Math.min(9, Math.max(0, ...counts.map((each) => each[index] ?? 0)));
    return dice && count > 0
      ? `natural weapon (${count > 1 ? `${count} ${weapon.kind}s` : weapon.kind} ${diceText(resized(dice, size, 'Medium'))})`
      : [];
  });
}

function traitsOf(sheet: Sheet): Trait[] {
  const riders = sheet.attacks.flatMap((attack) =>
    attack.riders.map((rider) => ({
      ...rider,
      action: 'free' as const,
      summary: `After a hit with its ${attack.name.toLowerCase()}.`,
    })),
  );
  const powers = [...sheet.powers, ...riders].map((power): Trait => {
    const { save, dcAbility } = power;
    const dc =
      typeof save?.dc === 'number' &&
      dcAbility &&
      `${save.dc - usualDc(sheet, dcAbility) + 10} + floor(racial_hd / 2) + ${dcAbility}`;
    return {
      name: power.name,
      features: [{ parts: [{ kind: 'power', power: dc ? { ...power, save: { ...save, dc } } : power }] }],
    };
  });
  const skills = Object.entries(sheet.racial?.skills ?? {}).map(([skill, amount]) => ({
    stat: 'skills' as const,
    type: 'racial' as const,
    amount,
    when: [skill],
  }));
  const conditional = sheet.included.filter(({ when, stat }) => when && stat === 'saves');
  const traits: (Trait | false)[] = [
    naturalArmor(sheet) > 0 && {
      name: 'Natural armor',
      features: [modifying([{ stat: 'ac', type: 'natural armor', amount: naturalArmor(sheet) }])],
    },
    naturalWeapons(sheet).length > 0 && { name: 'Natural weapons', features: featuresFrom(...naturalWeapons(sheet)) },
    skills.length + conditional.length > 0 && {
      name: 'Racial bonuses',
      features: [modifying([...skills, ...conditional])],
    },
    Object.keys(sheet.defenses).length > 0 && { name: 'Defenses', features: [defending(sheet.defenses)] },
    !!sheet.racial?.feats.length && { name: 'Bonus feats', feats: sheet.racial.feats },
    sheet.spellLike.length > 0 && {
      name: 'Spell-like abilities',
      spellLike: sheet.spellLike
        .slice(0, 50)
        .map(({ dc, ...spell }) => ({ casterLevel: sheet.casterLevel || undefined, ...spell })),
    },
    ...sheet.features.map((feature) => ({
      name: sentenceCase(featureName(feature)) || 'Quality',
      features: [feature],
    })),
    ...powers,
  ];
  return traits.filter((trait) => trait !== false);
}

/** The levels at which it casts by nature, by class. */
function innateCasting(sheet: Sheet, rules: Ruleset): Pick<Race, 'castsAs'> {
  const levels = sheet.spellcasting.flatMap(({ className }) => {
    const characterClass = contentFor(rules, null).classes.get(className);
    const level = characterClass && innateLevels(sheet, characterClass);
    return level ? [[characterClass.name, level] as const] : [];
  });
  return levels.length > 0 ? { castsAs: Object.fromEntries(levels) } : {};
}

/** With `block`, its entry's favored class and adjustments count. What rides on its weapons becomes a power to use after a hit. */
export function raceFrom(name: string, sheet: Sheet, rules: Ruleset, block?: StatBlock): Race {
  if ((sheet.abilities.int ?? 0) < 3) refuse('It needs an Intelligence of 3 or more to be a character.');
  if (Object.values(sheet.abilities).includes(null))
    refuse('A race has all six ability scores. For the undead, add a template to a living race.');
  const { size, type, subtypes, levelAdjustment, racialHitDice, languages = [] } = sheet;
  const hitDice = {
    type,
    count: racialHitDice,
    goodSaves: [...racialProgression(sheet, rules).goodSaves],
    classSkills: Object.keys(sheet.skills),
  };
  return {
    name,
    size,
    type,
    subtypes,
    ...movementOf(sheet),
    ...unusualExtent(sheet, extentOf(sheet)),
    adjustments: pickBy(racialAdjustments(sheet, block), (amount) => amount !== 0),
    levelAdjustment,
    ...(racialHitDice > 1 && { hitDice }),
    ...innateCasting(sheet, rules),
    favoredClass: block?.favoredClass,
    bonusFeats: 0,
    skillPoints: 0,
    languages,
    proficiencies: [
      ...new Set([
        'simple weapons',
        ...(type === 'Giant' || type === 'Outsider' ? ['martial weapons'] : []),
        ...sheet.attacks.flatMap(({ natural, weapon }) => (natural || !weapon.kind ? [] : weapon.kind)),
      ]),
    ],
    traits: traitsOf(sheet),
  };
}
