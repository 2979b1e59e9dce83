// A sheet's totals hold what its features give at its printed scores. That is taken out of them here, and the features
// then add it as things stand. So the totals stay as typed until a score, a condition or the situation changes.
import { cloneDeep, differenceBy, isEqual, partition, uniqBy } from 'es-toolkit';
import type { FeatureSet } from '../../../engine/feature-set';
import type { List } from '../../../engine/points';
import type { Ruleset } from '../../../engine/ruleset';
import type { Creature } from '../../../model/creature';
import { coinsCarried } from '../../../model/item-figures';
import type { Included, Sheet } from '../../../model/sheet';
import { bodyLeft } from '../../points/forms';
import { featureModifiers, featurePowers } from '../../points/statistics';
import { inAntimagic } from '../antimagic';
import { contentFor } from '../content';
import { inForm, presentForm, wearsGear, type Training } from '../forms';
import { gearOf } from '../gear';
import { freshCreature } from '../new-creature';
import { ofUntypedWeapons, withGearInHand } from './worn';
import { careerOf, featsWith, featuresOf, spellLikeWith, traitsOf, type Sources } from './granted';
import { carriedIn, type Carried } from './load';
import { Printed, type Held } from './printed';
import { Stats } from './stats';
import { coordinationOf } from './weapon-features';
import { isLapse, isLostInLapse, lapseKey } from '../lapses';

/** What a creature's statistics start from, before its effects. */
export interface Basis {
  printed: Printed;
  /** Null leaves the printed figures as they are, untouched even by house rules. */
  features: FeatureSet | null;
}

type Owner = Pick<Creature, 'role' | 'side' | 'build' | 'gear'>;

export function sourcesOf(sheet: Sheet, creature: Creature, rules: Ruleset): Sources {
  const { build } = creature;
  const content = contentFor(rules, creature);
  const career = careerOf(sheet, build, content);
  const chosenFeats = build?.levels.flatMap(({ feats }) => feats.map(({ name }) => name)) ?? [];
  return {
    content,
    career,
    traits: traitsOf(career, content),
    chosenFeats,
    gear: [...gearOf(rules, creature), ...coinsCarried(creature)],
    declared: build ? [] : sheet.included,
  };
}

/** What a sheet's features come to when it is unhurt and under no effect. */
export function atRest(sheet: Sheet, sources: Sources, { role, side }: Owner, rules: Ruleset) {
  const carried: Carried = carriedIn(sources.gear, sheet.size, sources.declared);
  const creature = freshCreature('', { name: '', role, side, sheet });
  const stats = new Stats(creature, rules, { printed: new Printed(sheet, carried), features: null });
  const features = rules.featureSet(featuresOf(sheet, sources));
  const offered = <Item>(list: List<Item>) =>
    (features.own(list)?.activeFor(stats) ?? []).map(({ handler }) => handler as Item);
  const bonuses = offered(featureModifiers)
    .map(({ stat, when, termFor }): Included => ({ stat, ...termFor(stats), ...(when?.length && { when }) }))
    .filter(({ amount }) => amount !== 0);
  return { features, working: () => features.heldBy(stats).working, carried, bonuses, offered };
}

/** What the features of a sheet, its race, classes and feats add to its totals, at its printed scores. */
export function featureBonuses(sheet: Sheet, rules: Ruleset): Included[] {
  const creature = freshCreature('', { name: '', role: 'monster', side: 'foe', sheet });
  return atRest(sheet, sourcesOf(sheet, creature, rules), creature, rules).bonuses;
}

const UNDECLARED = ['hp', 'bab'];

/** A bonus that a sheet declares for these is added to the printed figure, and is not part of it. */
const isOnTop = ({ stat, when }: Included) =>
  UNDECLARED.includes(stat) || (!!when && (stat === 'attack' || stat === 'damage'));

/** The sheet's declared bonuses with its features'. One that it declares and a feature gives counts once. */
function heldBonuses({ sheet: { included }, build }: Creature, bonuses: readonly Included[]): Held[] {
  const declared = [...included];
  const take = (bonus: Included, matches: (each: Included) => boolean) => {
    const at = declared.findIndex(
      (each) => each.stat === bonus.stat && isEqual(each.when, bonus.when) && matches(each),
    );
    return at < 0 ? undefined : declared.splice(at, 1)[0];
  };
  const byLabel = bonuses.map((bonus) => take(bonus, ({ label }) => label === bonus.label));
  const held = bonuses.flatMap((bonus, index): Held[] => {
    const alike = ({ type, amount, label }: Included) =>
      amount === bonus.amount && (type && type !== 'untyped' ? type === bonus.type : !label);
    const same = byLabel[index] ?? take(bonus, alike);
    // A built sheet was added up from what it declares, and from its bonuses to hit points and base attack.
    if (build && !same && !UNDECLARED.includes(bonus.stat)) return [];
    const { amount } = (build && same) ?? bonus;
    return same && isOnTop(same) ? [] : [{ ...bonus, amount, ofFeature: true }];
  });
  return [...declared, ...held];
}

function ownBasis(creature: Creature, rules: Ruleset) {
  const { sheet } = creature;
  const sources = sourcesOf(sheet, creature, rules);
  const { features, carried, bonuses, offered } = atRest(sheet, sources, creature, rules);
  const { race } = sources.career;
  const whole: Sheet = {
    ...sheet,
    // A sheet of totals often names its race and no subtype.
    subtypes:
      !creature.build && sheet.subtypes.length === 0 && race?.type === sheet.type ? race.subtypes : sheet.subtypes,
    included: heldBonuses(creature, bonuses),
    // A built sheet of format 1 lists its features' defenses, which would outlast them.
    defenses: creature.build ? {} : sheet.defenses,
    attacks: creature.build ? sheet.attacks : withGearInHand(sheet.attacks, sources.gear),
    feats: featsWith(sheet, sources.traits),
    powers: uniqBy([...sheet.powers, ...offered(featurePowers)], ({ key }) => key),
    spellLike: spellLikeWith(sheet, sources.traits),
  };
  const inHand = creature.build ? [] : ofUntypedWeapons(sheet.attacks, sources.gear);
  const held = inHand.reduce((set, feature) => set.with(feature), features);
  return { printed: new Printed(whole, carried, race?.speed), features: held, sources };
}

type Cached = Owner & { coinWeight?: number; rules: Ruleset; basis: ReturnType<typeof ownBasis> };
const bySheet = new WeakMap<Sheet, Cached[]>();
/** The lab plays one sheet under several sets of rules at once. */
const MOST_CACHED = 8;

/** A frozen sheet's is worked out once. Any other may still be in the making. */
function cachedBasis(creature: Creature, rules: Ruleset) {
  const { sheet, role, side, build, gear } = creature;
  if (!Object.isFrozen(sheet)) return ownBasis(creature, rules);
  const coinWeight = coinsCarried(creature)[0]?.weight;
  const known = bySheet.get(sheet) ?? [];
  const found = known.find(
    (each) =>
      each.rules === rules &&
      each.role === role &&
      each.coinWeight === coinWeight &&
      isEqual(each.build, build) &&
      isEqual(each.gear, gear),
  );
  if (found) return found.basis;
  const basis = ownBasis(creature, rules);
  const kept = Object.isFrozen(gear) ? gear : cloneDeep(gear);
  bySheet.set(sheet, [{ rules, role, side, build, gear: kept, coinWeight, basis }, ...known].slice(0, MOST_CACHED));
  return basis;
}

type OwnBasis = ReturnType<typeof ownBasis>;

function trainingOf(creature: Creature, rules: Ruleset, basis: Basis): Training {
  const stats = new Stats({ ...creature, effects: [] }, rules, basis);
  const { secondaryPenalty } = coordinationOf(stats);
  return { finesse: stats.hasFlag('aims-with-dexterity'), secondaryPenalty };
}

/** What a sheet's features teach it about its weapons. */
export function featureTraining(sheet: Sheet, rules: Ruleset): Training {
  const creature = freshCreature('', { name: '', role: 'monster', side: 'foe', sheet });
  return trainingOf(creature, rules, ownBasis(creature, rules));
}

/** In another body a creature loses its race's traits, and the use of whatever gear melds into the form. */
function basisInForm(creature: Creature, own: OwnBasis, form: Sheet, rules: Ruleset): Basis {
  if (form.asForm === 'whole') return ownBasis({ ...creature, sheet: form, build: undefined }, rules);
  const [racial, traits] = partition(own.sources.traits, (held) => held.racial && form.asForm !== 'guise');
  const ofRace = new Set(racial.flatMap(({ trait }) => trait.features?.flatMap(({ id }) => id ?? []) ?? []));
  const sources = { ...own.sources, traits, ...(!wearsGear(form) && { gear: [], declared: [] }) };
  const { sheet: whole } = own.printed;
  const left = {
    creature,
    form,
    sheet: {
      ...whole,
      feats: [...whole.feats, ...differenceBy(form.racial?.feats ?? [], whole.feats, (feat) => feat.toLowerCase())],
      features: whole.features.filter(({ id = '' }) => !ofRace.has(id)),
    },
  };
  rules.pipe(bodyLeft, left);
  const { features, carried, bonuses } = atRest(left.sheet, sources, creature, rules);
  const included: Held[] = [
    ...whole.included.filter((each: Held) => !each.ofFeature),
    ...bonuses.map((bonus) => ({ ...bonus, ofFeature: true as const })),
  ];
  const kept = { ...left.sheet, included };
  const model = freshCreature('', { name: '', role: creature.role, side: creature.side, sheet: form });
  const modelBasis = cachedBasis(model, rules);
  const sheet = inForm(whole, kept, { ...form, included: modelBasis.printed.sheet.included }, [
    trainingOf(model, rules, modelBasis),
    trainingOf(creature, rules, { printed: new Printed(kept, carried), features }),
  ]);
  return {
    printed: new Printed(sheet, carriedIn(sources.gear, sheet.size, sources.declared)),
    features: rules.featureSet(featuresOf(sheet, sources)),
  };
}

const byLapses = new WeakMap<OwnBasis, Map<string, OwnBasis>>();

/** The totals still hold what the lost traits gave, which is therefore taken out and not added back. */
function withLapses(own: OwnBasis, lapsed: string[], rules: Ruleset): OwnBasis {
  const known = byLapses.get(own) ?? new Map<string, OwnBasis>();
  const found = known.get(lapsed.join());
  if (found) return found;
  const [lost, traits] = partition(
    own.sources.traits,
    (held) => !!held.characterClass && lapsed.includes(lapseKey(held.characterClass.name)) && isLostInLapse(held),
  );
  // A sheet of totals lists its domains, where a build has them as traits.
  const domains = lost.some(({ characterClass }) => characterClass?.domains) ? own.sources.content.domains.all : [];
  const gone = [...lost.map(({ trait }) => trait), ...domains.flatMap((domain) => domain.traits)];
  const ids = new Set(gone.flatMap(({ features = [] }) => features.flatMap(({ id }) => id ?? [])));
  const { sheet: whole, carried, racialSpeed } = own.printed;
  const sheet = { ...whole, features: whole.features.filter(({ id = '' }) => !ids.has(id)) };
  const sources = { ...own.sources, traits };
  const basis = {
    printed: new Printed(sheet, carried, racialSpeed),
    features: rules.featureSet(featuresOf(sheet, sources)),
    sources,
  };
  byLapses.set(own, known.set(lapsed.join(), basis));
  return basis;
}

/** The totals still hold what the magic of its gear gave, and no feature adds that back. */
function withPlainGear({ printed, sources }: OwnBasis, rules: Ruleset): Basis {
  const gear = sources.gear.map((item) => ({ ...item, enhancement: 0, features: [], qualities: [] }));
  return { printed, features: rules.featureSet(featuresOf(printed.sheet, { ...sources, gear })) };
}

const byForm = new WeakMap<Sheet, { own: OwnBasis; basis: Basis }>();

/** The creature's own sheet is never touched, so ending the effect that holds a form takes the change back. */
export function basisOf(creature: Creature, rules: Ruleset): Basis {
  const whole = cachedBasis(creature, rules);
  const own = creature.effects.some(isLapse)
    ? withLapses(
        whole,
        creature.effects.filter(isLapse).map(({ key }) => key),
        rules,
      )
    : whole;
  const form = presentForm(creature);
  if (!form) return inAntimagic(creature) ? withPlainGear(own, rules) : own;
  let known = byForm.get(form);
  if (known?.own !== own) byForm.set(form, (known = { own, basis: basisInForm(creature, own, form, rules) }));
  return known.basis;
}
