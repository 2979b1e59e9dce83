// A special attack's DC is 10 + half the racial Hit Dice + an ability's modifier, so it moves when either does.
import type { Outcome, Power } from '../../model/power';
import type { Sheet, SheetInput } from '../../model/sheet';
import { abilityModifier, type Ability } from '../../model/vocabulary';

type Source = Pick<Sheet, 'racialHitDice' | 'abilities'>;
type Holder = Source &
  Pick<Sheet, 'powers'> &
  Pick<SheetInput, 'spellLike' | 'spellcasting'> & { attacks: { riders: Power[] }[] };

const usualDc = ({ racialHitDice, abilities }: Source, ability?: Ability) =>
  10 + Math.floor(racialHitDice / 2) + (ability ? abilityModifier(abilities[ability]) : 0);

/** The power with every DC that is a plain number passed through `change`. A formula follows by itself. */
function mapDcs(power: Power, change: (dc: number) => number): Power {
  const outcome = (each: Outcome): Outcome => {
    if (each.kind === 'affliction')
      return { ...each, affliction: { ...each.affliction, dc: change(each.affliction.dc) } };
    return each.kind === 'negative-levels' && Number(each.dc) > 0
      ? { ...each, dc: `${change(Number(each.dc))}` }
      : each;
  };
  const resolution = <Part extends Pick<Power, 'save' | 'outcomes'>>(part: Part): Part => ({
    ...part,
    outcomes: part.outcomes.map(outcome),
    ...(typeof part.save?.dc === 'number' && { save: { ...part.save, dc: change(part.save.dc) } }),
  });
  return { ...resolution(power), ...(power.cases && { cases: power.cases.map(resolution) }) };
}

export function printedDc(power: Power): number | undefined {
  let first: number | undefined;
  mapDcs(power, (dc) => (first ??= dc));
  return first;
}

/** The abilities that a DC of this kind usually rests on, the likeliest first. */
function likelyAbilities({ save, outcomes, origin, passive }: Power): Ability[] {
  if (outcomes.some(({ kind }) => kind === 'affliction')) return ['con', 'cha'];
  if (save?.kind === 'will' || passive === 'gaze' || outcomes.some(({ kind }) => kind === 'negative-levels'))
    return ['cha', 'con'];
  return origin === 'extraordinary' && save?.half ? ['str', 'con'] : ['con', 'cha', 'str'];
}

/** Where a power does not name it, the printed figure shows which. Many a DC holds a racial bonus of 2 or 4. */
export function dcAbilityOf(power: Power, sheet: Source): Ability | undefined {
  const dc = printedDc(power);
  if (power.dcAbility || dc === undefined) return power.dcAbility;
  const likely = likelyAbilities(power).filter((ability) => sheet.abilities[ability] !== null);
  const bonusWith = (ability: Ability) => dc - usualDc(sheet, ability);
  return (
    likely.find((ability) => bonusWith(ability) === 0) ??
    likely.slice(0, 1).find((ability) => [2, 4].includes(bonusWith(ability)))
  );
}

/** The DCs of `after`, which are still as they were printed for `before`, brought up to its scores and Hit Dice. */
export function withFollowingDcs<After extends Holder>(before: Source, after: After): After {
  const follow = (power: Power): Power => {
    const dcAbility = dcAbilityOf(power, before);
    const gain = usualDc(after, dcAbility) - usualDc(before, dcAbility);
    return gain === 0 ? power : { ...mapDcs(power, (dc) => Math.max(0, dc + gain)), ...(dcAbility && { dcAbility }) };
  };
  const spell =
    (ability: Ability) =>
    <Spell extends { dc?: number }>(each: Spell): Spell => {
      const gain = abilityModifier(after.abilities[ability]) - abilityModifier(before.abilities[ability]);
      return each.dc === undefined ? each : { ...each, dc: Math.max(0, each.dc + gain) };
    };
  const { powers, attacks, spellLike, spellcasting } = after;
  return {
    ...after,
    powers: powers.map(follow),
    attacks: attacks.map((attack) => ({ ...attack, riders: attack.riders.map(follow) })),
    ...(spellLike && { spellLike: spellLike.map(spell('cha')) }),
    ...(spellcasting && {
      spellcasting: spellcasting.map((casting) => ({
        ...casting,
        spells: casting.spells?.map(spell(casting.ability)),
      })),
    }),
  };
}
