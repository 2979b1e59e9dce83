import { groupBy, maxBy } from 'es-toolkit';
import { bashOf, isMasterwork, knownTitle } from '../../../model/item-figures';
import { diceText, splitDice } from '../../../formula/evaluate';
import { defaultAttack, defaultOwned } from '../../../model/defaults';
import type { Owned } from '../../../model/item';
import type { Attack } from '../../../model/sheet';
import { resized } from '../../../model/tables/sized-dice';
import { launcherOf, otherEnds, weaponFigures, type WeaponFigures } from '../../../model/tables/weapons';
import { abilityModifier, bySize, SIZE_MODIFIERS, strengthDamage, weaponTypes } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import type { Stats } from '../../creature/statistics/stats';
import { coordinationOf } from '../../creature/statistics/weapon-features';
import type { SheetDraft } from '../../points/building';
import { bodyArmed, type Body } from '../../points/weapons';
import { handled, printedAbility } from '../../resolution/attacks/blows';
import { totalOf } from '../building/totals';
import { equippedBy } from '../../creature/gear';

type Weapon = NonNullable<Owned['weapon']>;

/** The sheet in the making, with the statistics that its features give so far. */
type Arming = SheetDraft & { stats: Stats };

function isProficient({ proficiencies, sheet }: Arming, weapon: Weapon, figures: WeaponFigures, twoHands: boolean) {
  const { kind, like = kind, martialTo = '', traits } = figures;
  const martial = sheet.subtypes.includes(martialTo) || (twoHands && traits.includes('hand and a half'));
  return (
    proficiencies.has(kind) ||
    proficiencies.has(like) ||
    proficiencies.has(`${martial ? 'martial' : weapon.training} weapons`)
  );
}

/** How much Strength the damage holds. A bow takes a penalty in full, and a bonus only up to its rating. */
function strengthShare(
  { use }: Weapon,
  figures: WeaponFigures,
  hand: Owned['hand'],
  thrown: boolean,
  modifier: number,
) {
  if (use === 'projectile') {
    const launcher = launcherOf(figures);
    if (launcher === 'sling' || launcher === 'crossbow') return Number(launcher === 'sling');
    const { rating = 0 } = figures;
    return modifier < 0 || (rating > 0 && modifier < rating) ? 1 : 0;
  }
  if (hand === 'off') return 0.5;
  return !thrown && (use === 'two-handed' || (hand === 'both' && use === 'one-handed')) ? 1.5 : 1;
}

const withFixed = (dice: string, fixed: number) => `${dice}${fixed === 0 ? '' : fixed > 0 ? `+${fixed}` : fixed}`;

/** `innate` is for a part of the body, which needs no proficiency. */
function attackOf(draft: Arming, item: Owned, weapon: Weapon, { thrown = false, innate = false } = {}): Attack {
  const { sheet, stats } = draft;
  const { enhancement = 0, qualities = [], material, hand, features } = item;
  const { use, like, rating = 0, traits } = weapon;
  const figures = weaponFigures({ kind: like, rating, traits });
  const str = abilityModifier(sheet.abilities.str);
  const strength = strengthShare(weapon, figures, hand, thrown, str);
  const withEnhancement = (stat: 'attack' | 'damage', amount: number) =>
    totalOf([
      ...sheet.included.filter((each) => each.stat === stat && !each.when),
      { stat, amount, type: 'enhancement' },
    ]);
  const awkward =
    (innate || isProficient(draft, weapon, figures, strength > 1) ? 0 : 4) + (figures.like && str < rating ? 2 : 0);
  const printed = splitDice(weapon.damage ?? '0');
  const fixed =
    printed.fixed +
    (strength > 0 ? strengthDamage(str, strength) : rating) +
    withEnhancement('damage', enhancement) -
    Number(material === 'silver');
  const dice = printed.dice.map((each) => diceText(resized(each, 'Medium', sheet.size))).join('+');
  const grip = strength > 1 ? 'two-handed' : use;
  const attack: Attack = {
    ...defaultAttack(),
    ...(!innate && { id: item.id }),
    name: `${knownTitle(item)}${thrown && use !== 'thrown' ? ' (thrown)' : ''}`,
    weapon: {
      kind: like,
      threat: weapon.threat,
      ...(grip !== 'thrown' && grip !== 'projectile' && { grip }),
      ...(rating > 0 && { rating }),
      ...(traits && { traits }),
    },
    ...(hand === 'off' && { hand }),
    bonus: 0,
    damage: weapon.damage === null ? null : withFixed(dice || '0', fixed),
    range: thrown || use === 'projectile' ? 'ranged' : 'melee',
    touch: figures.traits.includes('touch'),
    types: [...weapon.types],
    threat: weapon.threat,
    multiplier: weapon.multiplier,
    strength,
    enhancement,
    properties: [
      ...(thrown ? ['thrown'] : []),
      ...(isMasterwork(item) ? ['masterwork'] : []),
      ...(material ? [material] : []),
      ...(weapon.properties ?? []),
      ...qualities,
    ],
    ...(features?.length && { features: [...features] }),
  };
  const { trainedThreat, magicThreat } = handled(stats, attack);
  if (trainedThreat || magicThreat) attack.threat = Math.max(2, 2 * weapon.threat - 21);
  attack.bonus =
    sheet.bab +
    abilityModifier(sheet.abilities[printedAbility(stats, attack)]) +
    bySize(SIZE_MODIFIERS, sheet.size) +
    withEnhancement('attack', enhancement || Number(isMasterwork(item))) -
    awkward;
  return attack;
}

function innateAttack(draft: Arming, own: Pick<Weapon, 'like' | 'damage' | 'types' | 'properties'>): Attack {
  const weapon: Weapon = { training: 'simple', use: 'light', threat: 20, multiplier: 2, ...own };
  return attackOf(draft, { ...defaultOwned(), id: own.like, name: sentenceCase(own.like) }, weapon, { innate: true });
}

const mostOf = (dice: string) => splitDice(dice).dice.reduce((sum, { count, sides }) => sum + count * sides, 0);

/** The first kind is the primary one. Of two for the same limbs, as a race and a template may give, the stronger stands. */
const naturalAttacks = (draft: Arming, { natural }: Body): Attack[] =>
  Object.values(groupBy(natural, ({ kind }) => (kind === 'slam' ? 'claw' : kind))).flatMap((same, place) => {
    const { count, kind, dice, traits } = maxBy(same, (each) => mostOf(each.dice)) as Body['natural'][number];
    const properties = place > 0 ? ['secondary'] : [];
    const attack = innateAttack(draft, { like: kind, damage: dice, types: [...weaponTypes], properties });
    return Array.from({ length: count }, () => ({ ...attack, ...traits, natural: true }));
  });

const rockAttacks = ({ sheet, bonus }: Arming, { rocks }: Body): Attack[] =>
  rocks.map(({ dice, bothHands }) => {
    const strength = bothHands ? 1.5 : 1;
    const racial = 1;
    const aim = abilityModifier(sheet.abilities.dex) + bySize(SIZE_MODIFIERS, sheet.size) + racial + bonus('attack');
    return {
      ...defaultAttack(),
      name: 'Rock',
      weapon: { kind: 'rock' },
      bonus: sheet.bab + aim,
      damage: withFixed(dice, strengthDamage(abilityModifier(sheet.abilities.str), strength) + bonus('damage')),
      strength,
      range: 'ranged',
      types: ['bludgeoning'],
      properties: ['thrown', 'rock'],
    };
  });

/** A shield that is in the off hand, and the other end of a double weapon for whoever means to use it. */
function offHandAttacks(draft: Arming, { id, name, weapon, ...item }: Owned): Attack[] {
  const plain = { ...defaultOwned(), id: `${id}-off`, hand: 'off' } as const;
  const bash = item.hand === 'off' && bashOf({ name, ...item });
  if (bash) return [attackOf(draft, { ...plain, name: 'Shield bash' }, bash)];
  if (!weapon?.properties?.includes('double')) return [];
  if (weapon.training !== 'exotic' && item.hand !== 'both' && !coordinationOf(draft.stats).pairsWeapons) return [];
  const end: Weapon = { ...weapon, ...otherEnds[weapon.like], use: 'light' };
  const making = weapon.bothEnds ? item : { masterwork: isMasterwork({ name, ...item }), material: item.material };
  const attack = attackOf(draft, { ...making, ...plain, name }, end);
  return [{ ...attack, name: `${knownTitle({ name, ...item })} (other end)` }];
}

/** An attack for each weapon at hand, and another for throwing it. The rules of combat make the full attacks. */
export function addAttacks(sheetDraft: SheetDraft): void {
  const { sheet, rules, creature, unarmedDice = '1d3' } = sheetDraft;
  const stats = rules.derive({ ...creature, sheet, effects: [] }, rules);
  const draft: Arming = { ...sheetDraft, stats };
  const body = rules.pipe(bodyArmed, { creature, stats, natural: [], rocks: [], held: [] });
  const held: Owned[] = [...body.held, ...equippedBy(rules, creature).filter(({ weapon }) => weapon)];
  const natural = naturalAttacks(draft, body);
  const armed = stats.hasFlag('armed-when-unarmed');
  const properties = armed ? [] : ['nonlethal'];
  const fists =
    armed || held.length + natural.length === 0
      ? [innateAttack(draft, { like: 'unarmed strike', damage: unarmedDice, types: ['bludgeoning'], properties })]
      : [];
  const ways = (thrown: boolean) =>
    held.flatMap(({ weapon, ...item }) => {
      if (!weapon) return [];
      const usable = thrown ? weapon.range && weapon.use !== 'projectile' : weapon.use !== 'thrown';
      return usable ? attackOf(draft, { ...item, weapon, ...(thrown && { hand: undefined }) }, weapon, { thrown }) : [];
    });
  const offHand = equippedBy(rules, creature).flatMap((item) => offHandAttacks(draft, item));
  const attacks = [...ways(false), ...offHand, ...fists, ...natural, ...ways(true), ...rockAttacks(draft, body)];
  sheet.attacks = [...sheet.attacks, ...attacks].slice(0, 50);
}
