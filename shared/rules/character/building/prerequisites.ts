import { sumBy, uniq } from 'es-toolkit';
import { average } from '../../../formula/evaluate';
import { formulaFault } from '../../../formula/names';
import { initialsOf } from '../../../model/alignment';
import type { FeatChoice } from '../../../model/build';
import type { Prerequisites } from '../../../model/content';
import type { Feature } from '../../../model/feature';
import { featureId, featureName } from '../../../model/feature-text';
import { modifiersIn } from '../../../model/passive-features';
import { skillTitle } from '../../../model/tables/skills';
import { weaponFigures } from '../../../model/tables/weapons';
import { abilities, sizes, statNames } from '../../../model/vocabulary';
import { listed, plural, withArticle } from '../../../model/words';
import { featuresAt, type HeldTrait } from '../../creature/statistics/granted';
import { listsInForce, type Building, type Step } from '../../points/building';
import { languagesAt, picksOf, worthAt } from './choices';
import { ranksIn } from './skills';
import { meetsSpellNeed, spellNeedText } from './spell-needs';
import { castersOf, levelIn } from './steps';
import { traitsAt } from './traits';
import { catalogueOf } from '../../resolution/powers/repertoire';

export const featTitle = ({ name, choice }: FeatChoice): string => (choice ? `${name} (${choice})` : name);
export const sameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

/** What prerequisites are checked against. */
export interface Attainments {
  building: Building;
  steps: readonly Step[];
  step: Step;
  casterLevel: number;
  feats: FeatChoice[];
  features: Feature[];
}

const spellLikeOf = ({ build }: Building, traits: readonly HeldTrait[]) => [
  ...traits.flatMap(({ trait }) => trait.spellLike ?? []),
  ...(build.spellLike ?? []),
];

/** What the monsters' feats ask of a body, each as a feature that a prerequisite can name. */
function bodyOf(
  building: Building,
  traits: readonly HeldTrait[],
  features: readonly Feature[],
  level: number,
): Feature[] {
  const limbs = features
    .filter(({ id }) => id === 'natural-weapon')
    .map(({ params }) => parseInt(params?.choice ?? '') || 1);
  const { race } = building;
  const spellLike = spellLikeOf(building, traits);
  const has = {
    'fly-speed':
      race.speedMode === 'fly' || !!race.otherSpeeds?.fly || traits.some(({ trait }) => trait.becomes?.wings),
    'natural-armor': modifiersIn(features).some(({ type }) => type?.startsWith('natural armor')),
  };
  return [
    ...Object.entries(has).flatMap(([id, holds]) => (holds ? { id } : [])),
    { id: 'natural-attacks', params: { amount: sumBy(limbs, (count) => count) } },
    ...spellLike.map(({ casterLevel = level }) => ({
      id: 'spell-like-ability-at-caster-level',
      params: { amount: casterLevel },
    })),
  ];
}

/** At the last of `steps`, with the feats that were taken and those that race and class gave. */
export function attainments(building: Building, steps: readonly Step[]): Attainments {
  const step = steps.at(-1) as Step;
  const traits = traitsAt(building, steps);
  const feats = [
    ...steps.flatMap(({ record }) => record.feats),
    ...traits.flatMap(({ trait }) => trait.feats ?? []).map((name): FeatChoice => ({ name })),
  ];
  const entries = feats.flatMap(({ name, choice }) => {
    const feat = building.content.feats.get(name);
    return feat ? { feat, choice } : [];
  });
  const features = [
    ...traits.flatMap(({ trait, level }) => [{ id: featureId(trait.name) }, ...featuresAt(trait, level, step.scores)]),
    ...entries.flatMap(({ feat }) => featuresAt(feat, step.level, step.scores)),
  ];
  const proficiencies = [
    ...[building.race, ...step.classes.map(({ characterClass }) => characterClass)].flatMap(
      (each) => each.proficiencies ?? [],
    ),
    ...entries.flatMap(
      ({ feat, choice = '?' }) => feat.proficiencies?.map((each) => each.replace('{choice}', choice)) ?? [],
    ),
  ];
  return {
    building,
    steps,
    step,
    casterLevel: Math.max(0, ...castersOf(steps).map(({ casterLevel }) => casterLevel)),
    feats,
    features: [
      ...features,
      ...bodyOf(building, traits, features, step.level),
      ...step.classes.flatMap(({ characterClass, level }) =>
        characterClass.manifesting
          ? [{ id: 'power-points' }, { id: 'manifester-level', params: { amount: level } }]
          : [],
      ),
      ...proficiencies.map((each) => ({ id: featureId(each) })),
    ],
  };
}

/** Dice from several classes add up. `ki-strike` is met by any kind of it, and `turn` by `turn-undead`. */
function hasAtLeast(features: readonly Feature[], { id, params: { choice, amount = 0, dice } = {} }: Feature): boolean {
  const held = features
    .filter((each) => `${each.id}-`.startsWith(`${id}-`) && (!choice || each.params?.choice === choice))
    .map(({ params = {} }) => params);
  const strength = (all: (string | undefined)[]) =>
    average(['0', ...all.filter((text) => text && !formulaFault(text, {}))].join('+'));
  return (
    held.some((each) => (each.amount ?? 0) >= amount) && strength(held.map((each) => each.dice)) >= strength([dice])
  );
}

/** Whatever is no listed weapon, such as a bite, a ray or a fist, needs no training. */
function isProficient({ building, steps, features }: Attainments, kind: string): boolean {
  const stock = building.rules.decide(listsInForce, building).weapons();
  const training = stock.find(({ weapon }) => weapon?.like === kind)?.weapon?.training;
  if (!training || kind === 'unarmed strike') return true;
  const { like = kind, martialTo = '', traits } = weaponFigures({ kind });
  const isMartial = building.race.subtypes.includes(martialTo) || traits.includes('hand and a half');
  const ways = [kind, like, `${training} weapons`, ...(isMartial ? ['martial weapons'] : [])].map(featureId);
  return (
    features.some(({ id = '' }) => ways.includes(id)) ||
    picksOf(building, steps).some(({ choice, value }) => choice.of === 'weapon' && sameName(value, kind))
  );
}

/** `Skill Focus (knowledge)` is met by any kind of Knowledge. */
function featsAmong({ feats, building }: Attainments, from: readonly string[]): number {
  const isAmong = (feat: FeatChoice) =>
    from.some(
      (each) =>
        sameName(each, feat.name) ||
        (each.endsWith(')') && featTitle(feat).toLowerCase().startsWith(each.slice(0, -1).toLowerCase())) ||
        building.content.feats.get(feat.name)?.groups?.includes(each.toLowerCase()),
    );
  return uniq(feats.filter(isAmong).map((feat) => featTitle(feat).toLowerCase())).length;
}

function isSpellLikeLowEnough({ building, steps, step }: Attainments, choice: string, margin: number): boolean {
  const own = spellLikeOf(building, traitsAt(building, steps)).find(
    ({ name }) => featureId(name) === featureId(choice),
  );
  if (!own) return false;
  const { level = 0 } = catalogueOf(building).spellLikeAbility(own);
  return level <= Math.floor((own.casterLevel ?? step.level) / 2) - margin;
}

const ranksText = (ranks: number, what: string) => `${plural(ranks, 'rank')} in ${what}`;

/** Each prerequisite in words, with the test of it. */
function clausesOf(needs: Prerequisites, choice?: string): [text: string, holds: (has: Attainments) => boolean][] {
  const { bab, level, casterLevel, races, size, alignments, proficient, forChoices, formula, spellLikeMargin } = needs;
  const scores = { ...needs.abilities, ...(choice && forChoices?.choices.includes(choice) && forChoices.abilities) };
  const all: ReturnType<typeof clausesOf> = [];
  const need = (text: string, holds: (has: Attainments) => boolean) => all.push([text, holds]);
  if (races?.length)
    need(`the blood of ${listed(races.map(withArticle), 'or')}`, ({ building }) =>
      races.some((each) => building.race.subtypes.includes(each)),
    );
  for (const type of needs.barredTypes ?? [])
    need(`a type other than ${type.toLowerCase()}`, ({ building }) => building.race.type !== type);
  if (size) need(`${size} size or larger`, ({ building }) => sizes.indexOf(building.race.size) >= sizes.indexOf(size));
  if (alignments?.length)
    need(`an alignment of ${listed(alignments, 'or')}`, ({ building }) => {
      const initials = initialsOf(building.build.alignment);
      return !initials || alignments.includes(initials);
    });
  for (const ability of abilities) {
    const least = scores[ability];
    if (least) need(`${statNames[ability]} ${least}`, ({ step }) => step.scores[ability] >= least);
  }
  if (bab) need(`a base attack bonus of +${bab}`, ({ step }) => step.bab >= bab);
  if (level) need(`character level ${level}`, ({ step }) => step.level >= level);
  if (casterLevel) need(`caster level ${casterLevel}`, (has) => has.casterLevel >= casterLevel);
  for (const [name, least] of Object.entries(needs.classLevels ?? {}))
    need(`${name.toLowerCase()} level ${least}`, ({ step }) => levelIn(step.classes, name) >= least);
  for (const [skill, least] of Object.entries(needs.skills ?? {}))
    need(ranksText(least, skillTitle(skill)), ({ step }) => ranksIn(step.ranks, skill) >= least);
  for (const { count, skill, ranks } of needs.someSkills ?? [])
    need(
      ranksText(ranks, `each of ${count} kinds of ${skillTitle(skill)}`),
      ({ step }) =>
        [...step.ranks].filter(([name, held]) => name.startsWith(`${skill} (`) && held >= ranks).length >= count,
    );
  for (const name of needs.feats ?? [])
    need(name, ({ feats }) =>
      feats.some(
        (feat) =>
          (sameName(feat.name, name) && (!choice || !feat.choice || feat.choice === choice)) ||
          sameName(featTitle(feat), name),
      ),
    );
  for (const { count, from } of needs.someFeats ?? []) {
    const isGroup = from.every((each) => each === each.toLowerCase());
    const text = isGroup
      ? plural(count, `${listed(from, 'or')} feat`)
      : `${listed(from, 'or')}${count > 1 ? ` for ${count} different things` : ''}`;
    need(text, (has) => featsAmong(has, from) >= count);
  }
  if (proficient)
    need(`proficiency with ${choice ? `the ${choice}` : 'its weapon'}`, (has) => !choice || isProficient(has, choice));
  for (const feature of needs.features ?? [])
    need(featureName(feature), ({ features }) => hasAtLeast(features, feature));
  for (const feature of needs.barredFeatures ?? [])
    need(`no ${featureName(feature)}`, ({ features }) => !hasAtLeast(features, feature));
  for (const language of needs.languages ?? [])
    need(`the ${language} language`, ({ building, steps }) =>
      languagesAt(building, steps).some((each) => sameName(each, language)),
    );
  for (const spells of needs.spells ?? [])
    need(spellNeedText(spells), ({ building, steps }) => meetsSpellNeed(building, steps, spells));
  if (spellLikeMargin !== undefined)
    need(
      `an ability whose spell level is at most half its caster level, less ${spellLikeMargin}`,
      (has) => !choice || isSpellLikeLowEnough(has, choice, spellLikeMargin),
    );
  if (formula) need(formula.says, ({ step }) => worthAt(formula.test, step) !== 0);
  return all;
}

/** The prerequisites that do not hold, in words. */
export const unmet = (needs: Prerequisites | undefined, has: Attainments, choice?: string): string[] =>
  needs ? clausesOf(needs, choice).flatMap(([text, holds]) => (holds(has) ? [] : text)) : [];

/** All of them in words, with what only the DM can judge. */
export const prerequisitesText = (needs: Prerequisites = {}): string =>
  [...clausesOf(needs).map(([text]) => text), ...(needs.other ? [needs.other] : [])].join('; ');

export const needing = (name: string, lacks: string[]): string => `${name} needs ${listed(lacks)}.`;
