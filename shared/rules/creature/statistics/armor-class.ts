import { conditions } from '../../../model/tables/conditions';
import { joined, noted, stack, term } from '../../../engine/stacking';
import type { Breakdown, Term } from '../../../model/breakdown';
import { AS_FORCE, bySize } from '../../../model/vocabulary';
import { nonZero, cached, SIZE_MODIFIERS } from './numbers';
import { plainly } from './situation';
import { armorCounted, type Situation } from '../../points/statistics';
import { cachedBySheet } from './cached';
import { presentDexterityLimit } from './load';
import { situational } from './situational';
import type { Stats } from './stats';
import { withEnhancementsBound, wornBonuses } from './worn';

/** The tag that holds for touch AC alone. */
export const AGAINST_TOUCH = 'against touch';
/** The tag that holds wherever the Dexterity bonus is denied. */
export const OFF_GUARD = 'off guard';

const isWorn = ({ type }: Term) => type !== undefined && /armor|shield/.test(type);
const isAgile = ({ type, amount }: Term) => type === 'dodge' && amount > 0;

/** What the three printed Armor Classes hold beyond size, Dexterity and the declared bonuses. */
const remainders = cachedBySheet((printed) => {
  const { ac, touch, flatFooted, size, maxDex = Infinity } = printed.sheet;
  const included = withEnhancementsBound(printed.included('ac'), wornBonuses(printed));
  const dexterity = Math.min(printed.modifier('dex'), maxDex);
  const worn = stack(included.filter(isWorn)).total;
  const agile = Math.max(0, dexterity) + stack(included.filter(isAgile)).total;
  return {
    always: touch - 10 - bySize(SIZE_MODIFIERS, size) - dexterity - (stack(included).total - worn),
    worn: ac - touch - worn,
    offGuard: flatFooted - (ac - agile),
    keepsDexterity: agile > 0 && flatFooted === ac,
  };
});

/** A printed flat-footed AC that keeps the Dexterity bonus says as much as the feature does. */
export const hasUncannyDodge = (stats: Stats): boolean =>
  stats.hasFlag('keeps-dexterity') || remainders(stats.printed).keepsDexterity;

/** The condition that takes its Dexterity bonus away against every attack, or an empty string. */
export const offGuard = cached((stats): string => {
  for (const id of stats.conditions) if (conditions[id].losesDexterity) return conditions[id].name;
  return stats.is('flat-footed') && !hasUncannyDodge(stats) ? 'Flat-footed' : '';
});

const bodyTerms = cached((stats) => ({
  always: nonZero(
    term(10, 'Base'),
    term(bySize(SIZE_MODIFIERS, stats.size), 'Size'),
    term(remainders(stats.printed).always, 'Other'),
  ),
  // Against blows, the Dexterity of the pinned counts as 0.
  dexterity: term(Math.min(stats.is('pinned') ? -5 : stats.modifier('dex'), presentDexterityLimit(stats)), 'Dexterity'),
  gaseous: stats.hasFlag('gaseous'),
  ghostly: stats.hasFlag('wears-ethereal-armor'),
}));

/** What its suit of armour and its natural armour give by the book, short of any enhancement. */
export const bookArmor = cachedBySheet((printed) => ({
  armor: printed.carried.armor > 0 ? wornBonuses(printed).armor : 0,
  natural: stack(
    printed.included('ac').filter(({ type }) => type === 'natural armor' || type === 'natural armor increase'),
  ).total,
}));

/** The modifiers to Armor Class. A rule that changes what armour gives does so before anything overlaps it. */
function modifiersTo(stats: Stats, situation: Situation, extra: Term[]): Term[] {
  const { rules, creature, printed } = stats;
  const terms = stats.modifiers('ac', situation, extra);
  if (!rules.reaches(armorCounted, stats)) return withEnhancementsBound(terms, wornBonuses(printed));
  const book = bookArmor(printed);
  let rule: string | undefined;
  const { armor, natural } = rules.pipe(armorCounted, { creature, stats, ...book }, (title) => (rule = title));
  const suit =
    armor === book.armor ? -1 : terms.findIndex(({ type, amount }) => type === 'armor' && amount === book.armor);
  if (suit >= 0) terms[suit] = noted({ ...(terms[suit] as Term), amount: armor }, { rule });
  if (natural !== book.natural)
    terms.push(noted(term(natural - book.natural, 'Natural armor', 'natural armor increase'), { rule }));
  return withEnhancementsBound(terms, { ...wornBonuses(printed), ...(suit >= 0 && { armor }) });
}

function addUp(stats: Stats, touch: boolean, denied: string, situation: Situation, extra: Term[]): Breakdown {
  const rest = remainders(stats.printed);
  const { always, dexterity, gaseous, ghostly } = bodyTerms(stats);
  const bodiless = gaseous ? 'gaseous form' : ghostly && !situation('ethereal') ? 'it is ethereal' : '';
  const unarmored = touch ? 'touch attack' : bodiless;
  const forceCounts = touch ? situation('vs incorporeal') : !!bodiless;
  const holds: Situation =
    forceCounts || touch || denied
      ? (tag) =>
          (forceCounts && tag === AS_FORCE) ||
          (touch && tag === AGAINST_TOUCH) ||
          (!!denied && tag === OFF_GUARD) ||
          situation(tag)
      : situation;
  const terms = joined(always, []);
  if (dexterity.amount !== 0)
    terms.push(denied && dexterity.amount > 0 ? noted(dexterity, { lost: denied.toLowerCase() }) : dexterity);
  if (rest.worn !== 0 && !unarmored) terms.push(term(rest.worn, 'Armor and natural armor'));
  if (rest.offGuard !== 0 && denied && !hasUncannyDodge(stats)) terms.push(term(rest.offGuard, denied));
  for (const modifier of modifiersTo(stats, holds, extra)) {
    if (unarmored && isWorn(modifier)) terms.push(noted(modifier, { lost: unarmored }));
    else terms.push(denied && isAgile(modifier) ? noted(modifier, { lost: denied.toLowerCase() }) : modifier);
  }
  return stats.total(touch ? 'touch' : denied === 'Flat-footed' ? 'flatFooted' : 'ac', terms);
}

const usual = (touch: boolean) =>
  situational((stats, situation) => addUp(stats, touch, offGuard(stats), situation, []));
const [usualArmored, usualTouch] = [usual(false), usual(true)];

/** `denied` says why the Dexterity bonus does not count, if it does not. `extra` are the situation's own terms. */
export function armorClass(
  stats: Stats,
  touch: boolean,
  denied: string,
  situation: Situation = plainly,
  extra: Term[] = [],
): Breakdown {
  if (extra.length > 0 || denied !== offGuard(stats)) return addUp(stats, touch, denied, situation, extra);
  return (touch ? usualTouch : usualArmored)(stats, situation);
}

/** The three figures of a stat block. Being flat-footed has its own, so it does not lower the other two. */
export function shownArmorClass(stats: Stats, which: 'ac' | 'touch' | 'flatFooted'): Breakdown {
  const denied = offGuard(stats) === 'Flat-footed' ? '' : offGuard(stats);
  const flatFooted = which === 'flatFooted' && !hasUncannyDodge(stats);
  return armorClass(stats, which === 'touch', denied || (flatFooted ? 'Flat-footed' : ''));
}
