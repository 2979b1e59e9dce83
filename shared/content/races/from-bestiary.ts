// A monster that has a level adjustment, as a race.
import { mapValues, pickBy } from 'es-toolkit';
import type { Race, Trait } from '../../model/content';
import type { Feature } from '../../model/feature';
import { featureName } from '../../model/feature-text';
import { movementOf } from '../../model/movement';
import { defending, modifying } from '../../model/passive-features';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { baseSave, typeProgressions } from '../../model/tables/progressions';
import { abilities, abilityModifier, saves, saveSources, type Ability } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { madeOf, words } from '../characters/notation';
import type { Monster } from '../monsters/monster';
import { naturalArmor } from '../monsters/reshape';
import { hide, knack, race, type RaceEntry } from './notation';

/** The book prints average scores, which are 10 or 11 before the race's adjustments. */
const adjustmentOf = (score: number | null) => (score === null ? 0 : 2 * abilityModifier(score));

/** A printed DC, as a formula that follows the character's score. */
const following = (dc: number, ability: Ability, sheet: Sheet) =>
  `${dc - abilityModifier(sheet.abilities[ability])} + ${ability}`;

function ownPower({ dcAbility, ...power }: Power, sheet: Sheet): Power {
  const follow = <Part extends Pick<Power, 'save'>>(part: Part): Part =>
    dcAbility && typeof part.save?.dc === 'number'
      ? { ...part, save: { ...part.save, dc: following(part.save.dc, dcAbility, sheet) } }
      : part;
  return { ...follow(power), ...(power.cases && { cases: power.cases.map(follow) }) };
}

function ownFeature(feature: Feature, sheet: Sheet): Feature {
  const { dc, dcAbility } = feature.params ?? {};
  const ability = abilities.find((each) => each === dcAbility);
  return typeof dc === 'number' && ability
    ? { ...feature, scaling: { dc: `{${following(dc, ability, sheet)}}` } }
    : feature;
}

function traitsOf({ id, sheet }: Monster): Trait[] {
  const { skills = {}, feats = [] } = sheet.racial ?? {};
  const situational = sheet.included.filter(({ when }) => when);
  const spellLike = sheet.spellLike.map(({ dc: _, ...spell }) => ({
    casterLevel: sheet.casterLevel || undefined,
    ...spell,
  }));
  const only = (holds: unknown, trait: Trait) => (holds ? [trait] : []);
  return [
    ...only(naturalArmor(sheet), hide(naturalArmor(sheet))),
    ...Object.entries(skills).map(([skill, amount]) => knack(amount, skill)),
    ...only(situational.length, { name: 'Racial bonuses', features: [modifying(situational)] }),
    ...only(feats.length, { name: 'Bonus feats', summary: `${feats.join(', ')}.`, feats }),
    ...only(
      sheet.attacks.some(({ natural }) => natural),
      { name: 'Natural weapons', features: [{ id: 'body-of-monster', params: { choice: id } }] },
    ),
    ...only(Object.keys(sheet.defenses).length, { name: 'Defenses', features: [defending(sheet.defenses)] }),
    ...sheet.features.map((feature) => ({
      name: sentenceCase(featureName(feature)) || 'Quality',
      features: [ownFeature(feature, sheet)],
    })),
    ...sheet.powers.map((power) => madeOf(power.name, 1, { kind: 'power', power: ownPower(power, sheet) })),
    ...only(spellLike.length, { name: 'Spell-like abilities', spellLike }),
  ];
}

/** A save is good where the printed one reaches a good one, as types such as humanoid vary. */
function goodSavesOf(sheet: Sheet) {
  const usual = typeProgressions[sheet.type];
  if (!['Humanoid', 'Elemental'].includes(sheet.type)) return [...usual.goodSaves];
  return saves.filter((save) => {
    const [ability, feat] = saveSources[save];
    const base = sheet[save] - abilityModifier(sheet.abilities[ability]) - (sheet.feats.includes(feat) ? 2 : 0);
    return base >= baseSave({ ...usual, goodSaves: [save] }, save, sheet.racialHitDice);
  });
}

const ARMED_TYPES = ['Fey', 'Giant', 'Humanoid', 'Monstrous Humanoid', 'Outsider', 'Undead'];

function proficienciesOf({ type, attacks, included }: Sheet): string[] {
  const wears = (bonus: string) => included.some((each) => each.type === bonus);
  return [
    ...(ARMED_TYPES.includes(type) ? ['simple weapons'] : []),
    ...(type === 'Giant' || type === 'Outsider' ? ['martial weapons'] : []),
    ...attacks.flatMap(({ natural, weapon }) => (natural ? [] : weapon.kind)),
    ...(wears('armor') ? words('light armor, medium armor') : []),
    ...(wears('armor') || wears('shield') ? ['shields'] : []),
  ];
}

/** Armour takes a quarter off the printed speed of these. */
const unburdened = (sheet: Sheet) =>
  sheet.type === 'Giant' && sheet.speed === 30 && sheet.included.some(({ type }) => type === 'armor')
    ? 40
    : sheet.speed;

export const isPlayable = ({ block: { la, levels, scores } }: Monster): boolean =>
  la !== undefined && !levels && (scores[3] ?? 0) >= 3;

export function raceOfMonster(monster: Monster): RaceEntry {
  const { name, block, sheet } = monster;
  const { size, type, subtypes, space, reach, racialHitDice: count } = sheet;
  const made: Race = race(sentenceCase(name.toLowerCase()), sheet.languages?.join(', ') ?? '', {
    size,
    type,
    subtypes,
    ...movementOf(sheet),
    speed: unburdened(sheet),
    ...pickBy({ space, reach, favoredClass: block.favoredClass }, (value) => value !== undefined),
    adjustments: pickBy(block.adjustments ?? mapValues(sheet.abilities, adjustmentOf), (amount) => amount !== 0),
    levelAdjustment: sheet.levelAdjustment,
    ...(count > 1 && {
      hitDice: { type, count, goodSaves: goodSavesOf(sheet), classSkills: Object.keys(sheet.skills) },
    }),
    proficiencies: proficienciesOf(sheet),
    traits: traitsOf(monster),
  });
  const [casting] = sheet.spellcasting;
  const lacking = abilities.filter((each) => sheet.abilities[each] === null).map(sentenceCase);
  return {
    race: made,
    about: `${monster.summary} Its abilities are those of its entry in the bestiary.${block.cohort ? ' The book offers it only as a cohort.' : ''}`,
    leftToDm: [
      ...(casting
        ? [
            `It casts as a ${casting.className.toLowerCase()} of level ${casting.casterLevel ?? sheet.casterLevel}, to which levels in that class add.`,
          ]
        : []),
      ...(lacking.length > 0 ? [`It has no ${lacking.join(' or ')} score: enter 10.`] : []),
    ],
  };
}
