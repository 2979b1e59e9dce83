// The features that a creature has from its race, classes, feats and gear, whether it is printed or built.
import { mapValues, uniqBy } from 'es-toolkit';
import { featureKey } from '../../../engine/feature-set';
import { evaluate } from '../../../formula/evaluate';
import type { Build } from '../../../model/build';
import type { CharacterClass, Feat, Race, Trait } from '../../../model/content';
import type { Feature } from '../../../model/feature';
import { BRACED, featureFrom, featureId } from '../../../model/feature-text';
import { mapModifiers } from '../../../model/passive-features';
import type { Sheet } from '../../../model/sheet';
import { abilities, abilityModifier, hitDiceOf } from '../../../model/vocabulary';
import type { Content } from '../../points/building';
import type { ItemInForce } from '../../points/gear';
import { levelsOutpaced } from '../shared-traits';
import { raceOf } from '../lineage';
import { featuresOfItem } from './worn';
import { hasStrayed, isLostInLapse } from '../lapses';
import { isLevelIn } from '../../../model/level-classes';

type Scores = Sheet['abilities'];

/** Dice have no place in a standing bonus, and count as nothing. */
export function amountOf(amount: string, level: number, scores: Scores): number {
  const value = (name: string) => {
    const ability = abilities.find((each) => each === name);
    return ability ? abilityModifier(scores[ability]) : name === 'level' ? level : undefined;
  };
  return Math.floor(evaluate(amount, { value, roll: () => 0 }));
}

const both = (one?: string, other?: string) => (one && other ? `(${one}) and (${other})` : (one ?? other));

/** A trait's or a feat's features as they stand at a level. One with no name of its own goes by the giver's. */
export const featuresAt = (giver: Pick<Trait, 'name' | 'features' | 'condition'>, level: number, scores: Scores) =>
  (giver.features ?? []).map(({ scaling, name = giver.name, ...feature }): Feature => {
    const filled = (text: string) =>
      text.replace(BRACED, (_, formula: string) => `${amountOf(formula, level, scores)}`);
    const scaled = mapValues(mapValues(scaling ?? {}, filled), (text) => (/^-?\d+$/.test(text) ? Number(text) : text));
    const condition = both(giver.condition, feature.condition);
    const params = { ...feature.params, ...scaled, level };
    return { ...feature, name: scaling ? filled(name) : name, params, ...(condition && { condition }) };
  });

/** A trait that a creature has. `level` is what its formulas mean by the word. */
export interface HeldTrait {
  trait: Trait;
  level: number;
  racial: boolean;
  /** The class that gives it, itself or through a domain. */
  characterClass?: CharacterClass;
}

/** What decides which traits a creature has. `levels` hold the choices made in its classes. */
export interface Career {
  race: Race | undefined;
  level: number;
  classes: readonly { name: string; level: number }[];
  levels: readonly Pick<Build['levels'][number], 'className' | 'secondClass' | 'choices' | 'domains'>[];
  alignment: string;
  /** On a sheet of totals, the features that it lists tell what was chosen. */
  listed?: readonly Feature[];
}

export const careerOf = (sheet: Sheet, build: Build | undefined, content: Content): Career => ({
  // A corpse, which has no mind, keeps nothing of its race.
  race: build && sheet.abilities.int !== null ? raceOf(build, content) : content.races.get(sheet.race),
  level: Math.max(1, Math.floor(hitDiceOf(sheet))),
  classes: sheet.classes,
  levels: build?.levels ?? [],
  alignment: sheet.alignment,
  ...(!build && { listed: sheet.features }),
});

/** A sheet names an option alone, as `weapon trick`, or after its choice, as `combat style (archery)`. */
const listedPicks = ({ choices }: CharacterClass, listed: readonly Feature[]): string[] =>
  choices.flatMap(({ name, options }) =>
    listed.flatMap(({ id, params }) => {
      const named = id === featureId(name) ? featureId(params?.choice ?? '') : id;
      return options.filter((option) => featureId(option) === named);
    }),
  );

export function traitsOf(career: Career, content: Content): HeldTrait[] {
  const levelIn = (className: string) =>
    career.classes.find(({ name }) => name.toLowerCase() === className.toLowerCase())?.level ?? 0;
  const reached = (traits: Trait[], level: number, picks: string[] = []) =>
    traits.flatMap((trait) => {
      const { from = 1, chosen, repeats, withLevels } = trait;
      if (from > level || (withLevels && Object.entries(withLevels).some(([name, least]) => levelIn(name) < least)))
        return [];
      if (!chosen) return trait;
      return picks
        .filter((pick) => pick === chosen)
        .slice(0, repeats ? undefined : 1)
        .map(() => trait);
    });
  return [
    ...reached(career.race?.traits ?? [], career.level).map((trait) => ({ trait, level: career.level, racial: true })),
    ...career.classes.flatMap(({ name, level }) => {
      const characterClass = content.classes.get(name);
      if (!characterClass) return [];
      const records = career.levels.filter((record) => isLevelIn(record, name));
      const picks = career.listed
        ? listedPicks(characterClass, career.listed)
        : records.flatMap(({ choices }) => Object.values(choices));
      const domains = records
        .flatMap((record) => (record.secondClass && !characterClass.domains ? [] : record.domains))
        .map((domain) => content.domains.get(domain));
      const traits = [characterClass, ...domains].flatMap((giver) => giver?.traits ?? []);
      const held = reached(traits, level, picks).flatMap((trait) => {
        const counted = level - levelsOutpaced(trait, name, records, career, content);
        return counted < (trait.from ?? 1) ? [] : { trait, level: counted, racial: false, characterClass };
      });
      return hasStrayed(characterClass, career.alignment) ? held.filter((each) => !isLostInLapse(each)) : held;
    }),
  ];
}

/** A sheet lists a feat by its name, and then in brackets what it was taken for. Either may hold brackets itself. */
export function featTitled(title: string, { feats }: Content): { feat?: Feat; choice?: string } {
  if (feats.get(title)) return { feat: feats.get(title) };
  for (const { index } of [...title.matchAll(/\(/g)].reverse()) {
    const feat = feats.get(title.slice(0, index).trim());
    if (feat)
      return {
        feat,
        choice: title
          .slice(index + 1)
          .replace(/\)\s*$/, '')
          .trim()
          .toLowerCase(),
      };
  }
  return {};
}

/** A feat that the campaign does not list is taken for the built-in feature of its name, if there is one. */
function featuresOfFeat(title: string, condition: string | undefined, level: number, sheet: Sheet, content: Content) {
  const { feat, choice } = featTitled(title, content);
  const chosen = (tag: string) => tag.replace('{choice}', choice ?? '?');
  const features = mapModifiers(feat ? feat.features : [featureFrom(title)], (modifier) =>
    modifier.when ? { ...modifier, when: modifier.when.map(chosen) } : modifier,
  );
  return featuresAt({ name: title, features, condition }, level, sheet.abilities).map(
    ({ params: { level: _, ...params } = {}, ...feature }): Feature => ({
      ...feature,
      params: { ...(choice && { choice }), ...params },
      ...(feat?.rule && { rule: feat.rule }),
    }),
  );
}

/** Where a sheet lists a feature that a trait gives too, there is one of it, with the sheet's figures. */
function withListed(listed: readonly Feature[], given: readonly Feature[]): Feature[] {
  const keys = new Set(given.map(featureKey));
  // A bare name leaves the figures to the traits, of which several may add up.
  const isBare = ({ id, params, parts, condition }: Feature) =>
    !params && !parts && !condition && given.some((each) => id && each.id === id);
  const own = listed.filter((feature) => !keys.has(featureKey(feature)) && !isBare(feature));
  const isSame = (mine: Feature, { id, params }: Feature) =>
    id && id === mine.id && (!mine.params?.choice || !params?.choice || mine.params.choice === params.choice);
  return [
    ...own.map((feature) => {
      const same = given.find((each) => isSame(feature, each));
      return same ? { ...same, ...feature, params: { ...same.params, ...feature.params } } : feature;
    }),
    ...given.filter((each) => !own.some((feature) => isSame(feature, each))),
  ];
}

/** The sheet's feats, and those of its traits that it does not list. */
export const featsWith = ({ feats }: Sheet, traits: readonly HeldTrait[]): string[] => [
  ...feats,
  ...new Set(
    traits
      .flatMap(({ trait }) => trait.feats ?? [])
      .filter((name) => !feats.some((listed) => listed.toLowerCase() === name.toLowerCase())),
  ),
];

/** A class gives its spell-like abilities at the level in that class. */
const spellLikeOf = ({ trait, level, characterClass }: HeldTrait) =>
  (trait.spellLike ?? []).map((spell) => (characterClass ? { casterLevel: level, ...spell } : spell));

export const spellLikeWith = ({ spellLike }: Sheet, traits: readonly HeldTrait[]): Sheet['spellLike'] =>
  uniqBy([...spellLike, ...traits.flatMap(spellLikeOf)], ({ name }) => name.toLowerCase());

/** Everything that gives a creature features, short of its effects. */
export interface Sources {
  content: Content;
  career: Career;
  traits: HeldTrait[];
  /** The feats that were chosen, and so do not depend on a trait's condition. */
  chosenFeats: readonly string[];
  gear: readonly ItemInForce[];
  /** The bonuses that a paper sheet declares. A built one's come from the rest. */
  declared: Sheet['included'];
}

/** A special attack or a subtype brings the built-in feature that is registered for it, if there is one. */
const impliedFeatures = ({ powers, subtypes }: Sheet): Feature[] =>
  [...powers.map(({ key }) => `power:${key}`), ...subtypes.map((subtype) => `subtype:${subtype}`)].map((id) => ({
    id,
    name: '',
  }));

export function featuresOf(sheet: Sheet, { content, career, traits, chosenFeats, gear }: Sources): Feature[] {
  const conditionOn = (feat: string) => {
    const givers = chosenFeats.includes(feat) ? [] : traits.filter(({ trait }) => trait.feats?.includes(feat));
    return givers.every(({ trait }) => trait.condition) ? givers[0]?.trait.condition : undefined;
  };
  const ofTraits = traits.flatMap(({ trait, level }) => featuresAt(trait, level, sheet.abilities));
  return [
    ...withListed(sheet.features, ofTraits),
    ...impliedFeatures(sheet),
    ...featsWith(sheet, traits).flatMap((feat) =>
      featuresOfFeat(feat, conditionOn(feat), career.level, sheet, content),
    ),
    ...gear.filter(({ equipped, weapon, ammunition }) => equipped && !weapon && !ammunition).flatMap(featuresOfItem),
  ];
}
