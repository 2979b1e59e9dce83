import { mapValues } from 'es-toolkit';
import { conditions } from '../../../model/tables/conditions';
import { adjusted, joined, term } from '../../../engine/stacking';
import type { Breakdown, Term } from '../../../model/breakdown';
import {
  abilityModifier,
  bySize,
  GRAPPLE_MODIFIERS,
  SIZE_MODIFIERS,
  statNames,
  type Ability,
  type Modifiable,
  type Save,
} from '../../../model/vocabulary';
import { plainly } from './situation';
import { cached, cachedBySheet } from './cached';
import { isSlowing, loadName, OVERLOADED, overloadedSpeed, presentLoad, slowing } from './load';
import { situational } from './situational';
import type { Stats } from './stats';

export { GRAPPLE_MODIFIERS, cached, SIZE_MODIFIERS };
export const saveAbilities = { fort: 'con', ref: 'dex', will: 'wis' } as const;

export const nonZero = (...terms: Term[]): Term[] => terms.filter(({ amount }) => amount !== 0);
export const abilityTerm = (stats: Stats, ability: Ability): Term => term(stats.modifier(ability), statNames[ability]);

/** A printed total taken apart into its ability, its declared bonuses and a remainder, then put together as things stand. */
function fromPrinted(figure: Save | 'initiative', ability: Ability, group: Modifiable) {
  const baseOf = cachedBySheet((printed) => {
    const remainder = printed.sheet[figure] - printed.modifier(ability) - printed.declared(figure, group);
    return nonZero(...printed.itemised(figure, term(remainder, 'Base')));
  });
  return (stats: Stats, situation = plainly): Breakdown => {
    const terms = joined(baseOf(stats.printed), nonZero(abilityTerm(stats, ability)));
    return stats.total(figure, stats.modifiers(group, situation, stats.modifiers(figure, situation, terms)));
  };
}

const saveBonuses = mapValues(saveAbilities, (ability, save) => situational(fromPrinted(save, ability, 'saves')));

export const saveBonus = (stats: Stats, save: Save, situation = plainly): Breakdown =>
  saveBonuses[save](stats, situation);

/** The level that calculations use: each negative level takes one off. */
export const effectiveLevel = ({ level, creature }: Stats): number =>
  Math.max(1, level - creature.negativeLevels.length);

export const initiativeBonus = cached(fromPrinted('initiative', 'dex', 'checks'));

export const baseAttackBonus = cached((stats) =>
  stats.total(
    'bab',
    stats.modifiers(
      'bab',
      plainly,
      stats.printed.itemised('bab', term(stats.sheet.bab - stats.printed.ofFeatures('bab'), 'Base attack bonus')),
    ),
  ),
);

export const maxHp = cached((stats) => {
  const constitution = (abilityModifier(stats.score('con')) - stats.printed.modifier('con')) * stats.level;
  const terms = nonZero(
    ...stats.printed.itemised('maxHp', term(stats.sheet.hp - stats.printed.ofFeatures('hp'), 'Hit points')),
    term(constitution, 'Changed Constitution'),
  );
  // However low Constitution falls, each Hit Die keeps a hit point.
  const floor = Math.min(stats.level, stats.sheet.hp) - stats.sheet.hp - constitution;
  if (floor > 0) terms.push(term(floor, 'At least 1 for each Hit Die'));
  return stats.total('maxHp', stats.modifiers('hp', plainly, terms));
});

/** Null for a creature that cannot grapple. */
export const grappleBonus = cached((stats): Breakdown | null => {
  const { grapple, bab, size } = stats.sheet;
  if (grapple === null) return null;
  const known =
    bab + stats.printed.modifier('str') + bySize(GRAPPLE_MODIFIERS, size) + stats.printed.declared('grapple');
  const terms = nonZero(
    ...baseAttackBonus(stats).terms,
    abilityTerm(stats, 'str'),
    term(bySize(GRAPPLE_MODIFIERS, stats.size), 'Size'),
    term((grapple ?? known) - known, 'Feats and other'),
  );
  return stats.total('grapple', stats.modifiers('grapple', plainly, terms));
});

/**
 * Speed short of bonuses, armour and load. A printed speed that is not its race's under that burden stays as typed for
 * as long as the burden does.
 */
const unburdenedSpeed = cachedBySheet((printed) => {
  const { sheet, carried, load, racialSpeed } = printed;
  const base = sheet.speed - printed.declared('speed');
  if (!isSlowing(carried, load)) return { base, followsLoad: true };
  const isSlowed = racialSpeed && racialSpeed + slowing(racialSpeed, printed.included('speed')).amount === base;
  return isSlowed ? { base: racialSpeed, followsLoad: true } : { base, followsLoad: false };
});

export const speed = cached((stats) => {
  const { printed } = stats;
  const { base, followsLoad } = unburdenedSpeed(printed);
  const load = presentLoad(stats);
  const bonuses = stats.modifiers('speed');
  const terms = printed.itemised('speed', term(base, 'Speed'));
  if (followsLoad && isSlowing(printed.carried, load) && !stats.hasFlag('keeps-speed-under-load'))
    terms.push(...nonZero(slowing(base, bonuses)));
  let full = stats.total('speed', joined(terms, bonuses));
  if (load === OVERLOADED && (stats.creature.build || printed.load !== OVERLOADED)) {
    const most = overloadedSpeed(printed.carried.weight, stats.score('str') ?? 0, stats.sheet.size);
    full = adjusted(full, Math.min(full.total, most), loadName(load));
  }
  full = adjusted(full, Math.max(0, full.total), 'Speed stops at 0');
  const halving = stats.conditions.filter((id) => conditions[id].halfSpeed);
  const slowed = halving.find((id) => id !== 'blinded') ?? halving[0];
  if (!slowed) return full;
  const share = slowed === 'blinded' && stats.hasFlag('moves-well-blind') ? 3 / 4 : 1 / 2;
  return adjusted(full, Math.floor((full.total * share) / 5) * 5, conditions[slowed].name);
});

export const casterLevel = cached((stats) => {
  const terms = [term(stats.sheet.casterLevel, 'Caster level')];
  return stats.total(
    'casterLevel',
    stats.sheet.casterLevel > 0 ? stats.modifiers('casterLevel', plainly, terms) : terms,
  );
});
