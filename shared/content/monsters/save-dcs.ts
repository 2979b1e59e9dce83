// A special attack's DC is 10 + half the racial Hit Dice + an ability's modifier, and 2 more with Ability Focus.
import type { Feature } from '../../model/feature';
import { featureId } from '../../model/feature-text';
import type { Outcome, Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { abilities, abilityModifier, hitDiceOf, type Ability } from '../../model/vocabulary';

type Source = Pick<Sheet, 'racialHitDice' | 'abilities'> & Partial<Pick<Sheet, 'feats' | 'classes'>>;
type Named = Partial<Pick<Power, 'key' | 'name' | 'entry'>>;

/** What Ability Focus adds to the special attack that it was taken for. */
function focusOn({ key, name = '', entry }: Named, { feats = [] }: Source): number {
  const chosen = feats.flatMap((feat) => /^ability-focus-(.+)/.exec(featureId(feat))?.[1] ?? []);
  return chosen.some((choice) => choice === key || choice === entry || choice === featureId(name)) ? 2 : 0;
}

/** A creature that has only class levels, such as a vampire, counts those. */
export const usualDc = (sheet: Source, ability?: Ability, attack: Named = {}): number =>
  10 +
  Math.floor((sheet.racialHitDice || hitDiceOf(sheet)) / 2) +
  (ability ? abilityModifier(sheet.abilities[ability]) : 0) +
  focusOn(attack, sheet);

/** The power with every DC that is a plain number passed through `change`. A formula follows by itself. */
export function mapDcs(power: Power, change: (dc: number) => number): Power {
  const outcome = (each: Outcome): Outcome => {
    if (each.kind === 'affliction')
      return { ...each, affliction: { ...each.affliction, dc: change(each.affliction.dc) } };
    if (each.kind === 'negative-levels' && Number(each.dc) > 0) return { ...each, dc: `${change(Number(each.dc))}` };
    if (each.kind !== 'effect') return each;
    const { eachTurn, features } = each.effect;
    const save = eachTurn?.save?.dc === undefined ? undefined : { ...eachTurn.save, dc: change(eachTurn.save.dc) };
    const later = features?.map((feature) => withDc(feature, change));
    return {
      ...each,
      effect: {
        ...each.effect,
        ...(eachTurn && save && { eachTurn: { ...eachTurn, save } }),
        ...(later && { features: later }),
      },
    };
  };
  const resolution = <Part extends Pick<Power, 'save' | 'outcomes'>>(part: Part): Part => ({
    ...part,
    ...(typeof part.save?.dc === 'number' && { save: { ...part.save, dc: change(part.save.dc) } }),
    outcomes: part.outcomes.map(outcome),
  });
  return { ...resolution(power), ...(power.cases && { cases: power.cases.map(resolution) }) };
}

const withDc = (feature: Feature, change: (dc: number) => number): Feature =>
  typeof feature.params?.dc === 'number'
    ? { ...feature, params: { ...feature.params, dc: change(feature.params.dc) } }
    : feature;

export function printedDc(power: Power): number | undefined {
  let first: number | undefined;
  mapDcs(power, (dc) => (first ??= dc));
  return first;
}

const byEntry: Record<string, Ability> = {
  'breath-weapon': 'con',
  'frightful-presence': 'cha',
  trample: 'str',
  web: 'con',
};

/** The abilities that a DC of this kind usually rests on, the likeliest first. Of a `sure` kind it is that one. */
function likelyAbilities({ save, outcomes, origin, passive, entry = '' }: Power): { likely: Ability[]; sure?: true } {
  if (Object.hasOwn(byEntry, entry)) return { likely: [byEntry[entry] as Ability, 'cha'], sure: true };
  if (outcomes.some(({ kind }) => kind === 'affliction')) return { likely: ['con', 'cha'], sure: true };
  if (save?.kind === 'will' || passive === 'gaze' || outcomes.some(({ kind }) => kind === 'negative-levels'))
    return { likely: ['cha', 'con'] };
  return { likely: origin === 'extraordinary' && save?.half ? ['str', 'con'] : ['con', 'cha', 'str'] };
}

/** Where a power does not name it, the printed figure shows which. Many a DC holds a racial bonus of 2 or 4. */
export function dcAbilityOf(power: Power, sheet: Source): Ability | undefined {
  const dc = printedDc(power);
  if (power.dcAbility || power.fixedDc || dc === undefined) return power.dcAbility;
  const { likely, sure } = likelyAbilities(power);
  const held = likely.filter((ability) => sheet.abilities[ability] !== null);
  if (sure && held[0] === likely[0]) return held[0];
  const bonusWith = (ability: Ability) => dc - usualDc(sheet, ability, power);
  return (
    [...held, ...likely].find((ability) => bonusWith(ability) === 0) ??
    held.slice(0, 1).find((ability) => [2, 4].includes(bonusWith(ability)))
  );
}

/** The sheet with its powers and its attacks' riders passed through `change`. */
export const mapPowers = (sheet: Sheet, change: (power: Power) => Power): Sheet => ({
  ...sheet,
  powers: sheet.powers.map(change),
  attacks: sheet.attacks.map((attack) => ({ ...attack, riders: attack.riders.map(change) })),
});

/** Each DC with the ability that it rests on. */
export const withKnownDcs = (sheet: Sheet): Sheet =>
  mapPowers(sheet, (power) => {
    const dcAbility = dcAbilityOf(power, sheet);
    return dcAbility ? { ...power, dcAbility } : power;
  });

/** The DCs of `after`, which are still as they were printed for `before`, brought up to its scores, Hit Dice and feats. */
export function withFollowingDcs(before: Source, after: Sheet): Sheet {
  const moved = (ability: Ability | undefined, attack: Named) => {
    const gain = usualDc(after, ability, attack) - usualDc(before, ability, attack);
    return gain === 0 ? undefined : (dc: number) => Math.max(0, dc + gain);
  };
  const power = (each: Power): Power => {
    const dcAbility = dcAbilityOf(each, before);
    const change = !each.fixedDc && moved(dcAbility, each);
    return change ? { ...mapDcs(each, change), ...(dcAbility && { dcAbility }) } : each;
  };
  const feature = (each: Feature): Feature => {
    const ability = abilities.find((key) => key === each.params?.dcAbility);
    const change = ability && moved(ability, { key: each.id, name: each.name });
    return change ? withDc(each, change) : each;
  };
  const spell =
    (ability: Ability) =>
    <Spell extends { dc?: number }>(each: Spell): Spell => {
      const gain = abilityModifier(after.abilities[ability]) - abilityModifier(before.abilities[ability]);
      return each.dc === undefined ? each : { ...each, dc: Math.max(0, each.dc + gain) };
    };
  const sheet = mapPowers(after, power);
  return {
    ...sheet,
    features: sheet.features.map(feature),
    attacks: sheet.attacks.map((attack) =>
      attack.features ? { ...attack, features: attack.features.map(feature) } : attack,
    ),
    spellLike: sheet.spellLike.map((each) => spell(each.keyAbility ?? 'cha')(each)),
    spellcasting: sheet.spellcasting.map((casting) => ({
      ...casting,
      spells: casting.spells.map(spell(casting.ability)),
    })),
  };
}
