import { groupBy, maxBy } from 'es-toolkit';
import { diceText, splitDice } from '../../../formula/evaluate';
import type { Owned } from '../../../model/item';
import { defaultAttack, defaultOwned } from '../../../model/defaults';
import type { Attack } from '../../../model/sheet';
import { abilityModifier, bySize, SIZE_MODIFIERS, strengthDamage, weaponTypes } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { resized } from '../../resolution/attacks/sized-dice';
import type { SheetDraft } from '../../points/building';
import { totalOf } from '../building/totals';
import { isMasterwork, titleOf } from '../../../model/item-figures';
import { featureNames } from '../../../model/feature-text';
import { equippedBy } from '../../creature/gear';

type Weapon = NonNullable<Owned['weapon']>;

/** Exotic weapons that are martial ones to a race. */
const FAMILIAR: Record<string, string> = {
  'dwarven waraxe': 'dwarf',
  'dwarven urgrosh': 'dwarf',
  'gnome hooked hammer': 'gnome',
};

const NATURAL = 'natural weapon';

/** A composite bow is the plain one, as far as feats go. */
const namesOf = ({ like }: Weapon) => [...new Set([like, like.replace('composite ', '')])];

function isProficient({ proficiencies, sheet }: SheetDraft, weapon: Weapon, twoHands: boolean): boolean {
  const { like, training } = weapon;
  const familiar = [...sheet.subtypes, sheet.race.toLowerCase()].includes(FAMILIAR[like] ?? '?');
  const martial = familiar || (twoHands && (like === 'bastard sword' || like === 'dwarven waraxe'));
  return (
    like === 'unarmed strike' ||
    like === NATURAL ||
    namesOf(weapon).some((name) => proficiencies.has(name)) ||
    proficiencies.has(`${martial ? 'martial' : training} weapons`)
  );
}

/** How much Strength the damage holds. A bow takes a penalty in full, and a bonus only up to its rating. */
function strengthShare({ use, like, rating = 0 }: Weapon, hand: Owned['hand'], thrown: boolean, modifier: number) {
  if (use === 'projectile') {
    if (like === 'sling') return 1;
    if (like.includes('crossbow')) return 0;
    return modifier < 0 || (rating > 0 && modifier < rating) ? 1 : 0;
  }
  if (hand === 'off') return 0.5;
  return !thrown && (use === 'two-handed' || (hand === 'both' && use === 'one-handed')) ? 1.5 : 1;
}

const isGrip = (use: Weapon['use']) => use !== 'thrown' && use !== 'projectile';

const withFixed = (dice: string, fixed: number) => `${dice}${fixed === 0 ? '' : fixed > 0 ? `+${fixed}` : fixed}`;

function attackOf(draft: SheetDraft, item: Owned, weapon: Weapon, thrown: boolean): Attack {
  const { sheet } = draft;
  const { enhancement = 0, qualities = [], material, hand } = item;
  const { use, like, rating = 0 } = weapon;
  const [str, dex] = [abilityModifier(sheet.abilities.str), abilityModifier(sheet.abilities.dex)];
  const hasFeat = (feat: string) => sheet.feats.some((each) => each.toLowerCase() === feat);
  const ranged = thrown || use === 'projectile';
  const graceful = use === 'light' || ['rapier', 'whip', 'spiked chain'].includes(like);
  const ability = ranged || (graceful && hasFeat('weapon finesse') && dex >= str) ? 'dex' : 'str';
  const strength = strengthShare(weapon, hand, thrown, str);
  const withEnhancement = (stat: 'attack' | 'damage', amount: number) =>
    totalOf([
      ...sheet.included.filter((each) => each.stat === stat && !each.when),
      { stat, amount, type: 'enhancement' },
    ]);
  const awkward =
    (isProficient(draft, weapon, strength > 1) ? 0 : 4) + (like.startsWith('composite') && str < rating ? 2 : 0);
  const printed = splitDice(weapon.damage ?? '0');
  const fixed =
    printed.fixed +
    (strength > 0 ? strengthDamage(str, strength) : rating) +
    withEnhancement('damage', enhancement) -
    Number(material === 'silver');
  const dice = printed.dice.map((each) => diceText(resized(each, 'Medium', sheet.size))).join('+');
  const keen = qualities.includes('keen') || namesOf(weapon).some((name) => hasFeat(`improved critical (${name})`));
  const grip = strength > 1 ? 'two-handed' : use;
  return {
    name: `${titleOf(item)}${thrown && use !== 'thrown' ? ' (thrown)' : ''}`,
    weapon: { kind: like, threat: weapon.threat, ...(isGrip(grip) && { grip }), ...(rating > 0 && { rating }) },
    ...(hand === 'off' && { hand }),
    bonus:
      sheet.bab +
      (ability === 'dex' ? dex : str) +
      bySize(SIZE_MODIFIERS, sheet.size) +
      withEnhancement('attack', enhancement || Number(isMasterwork(item))) -
      awkward,
    damage: weapon.damage === null ? null : withFixed(dice || '0', fixed),
    range: ranged ? 'ranged' : 'melee',
    natural: false,
    touch: like === 'net',
    types: [...weapon.types],
    threat: keen ? Math.max(2, 2 * weapon.threat - 21) : weapon.threat,
    multiplier: weapon.multiplier,
    ability,
    strength,
    enhancement,
    properties: [
      ...(thrown ? ['thrown'] : []),
      ...(isMasterwork(item) ? ['masterwork'] : []),
      ...(material ? [material] : []),
      ...(weapon.properties ?? []),
      ...qualities,
    ],
    extra: [],
    riders: [],
  };
}

const BARE = { training: 'simple', use: 'light', threat: 20, multiplier: 2 } as const;

function fists({ sheet, unarmedDice = '1d3' }: SheetDraft): Owned {
  const weapon: Weapon = {
    ...BARE,
    like: 'unarmed strike',
    damage: unarmedDice,
    types: ['bludgeoning'],
    properties: sheet.feats.includes('Improved Unarmed Strike') ? [] : ['nonlethal'],
  };
  return { ...defaultOwned(), id: 'fists', name: 'Unarmed strike', weapon };
}

/** A quality such as `natural weapon (2 claws 1d4)`, with the damage of a Medium creature. */
const NATURAL_WEAPON = /^natural weapon \((?:([1-9]) )?(.+?) ((\d+)d(\d+))\)$/;

/** The first kind is the primary one. Of two for the same limbs, as a race and a template may give, the stronger stands. */
function naturalAttacks(draft: SheetDraft): Attack[] {
  const found = featureNames(draft.sheet.features).flatMap((feature) => {
    const [, count = '1', name, damage = '', dice, sides] = NATURAL_WEAPON.exec(feature) ?? [];
    return name
      ? { count: Number(count), name: sentenceCase(name.replace(/s$/, '')), damage, most: Number(dice) * Number(sides) }
      : [];
  });
  return Object.values(groupBy(found, ({ name }) => name.replace('Slam', 'Claw'))).flatMap((same, place) => {
    const { count, name, damage } = maxBy(same, (each) => each.most) as (typeof same)[number];
    const properties = place > 0 ? ['secondary'] : [];
    const weapon = { ...BARE, like: NATURAL, damage, types: [...weaponTypes], properties };
    const attack = {
      ...attackOf(draft, { ...defaultOwned(), id: name, name, weapon }, weapon, false),
      natural: true,
      weapon: { kind: name.toLowerCase() },
    };
    return Array.from({ length: count }, () => ({ ...attack }));
  });
}

/** A giant's quality, such as `rock throwing (2d8, both hands)`, with the damage at its own size. */
const ROCK_THROWING = /^rock throwing \((\d+d\d+)(, both hands)?\)$/;

function rockAttacks({ sheet, bonus }: SheetDraft): Attack[] {
  return featureNames(sheet.features).flatMap((feature): Attack[] => {
    const [, dice, bothHands] = ROCK_THROWING.exec(feature) ?? [];
    if (!dice) return [];
    const strength = bothHands ? 1.5 : 1;
    const racial = 1;
    const aim = abilityModifier(sheet.abilities.dex) + bySize(SIZE_MODIFIERS, sheet.size) + racial + bonus('attack');
    const damage = withFixed(dice, strengthDamage(abilityModifier(sheet.abilities.str), strength) + bonus('damage'));
    const rock = {
      name: 'Rock',
      weapon: { kind: 'rock' },
      bonus: sheet.bab + aim,
      damage,
      strength,
      properties: ['thrown', 'rock'],
    };
    return [{ ...defaultAttack(), ...rock, range: 'ranged', types: ['bludgeoning'] }];
  });
}

/** An attack for each weapon at hand, and another for throwing it. The rules of combat make the full attacks. */
export function addAttacks(draft: SheetDraft): void {
  const { sheet, rules, creature } = draft;
  const held: Owned[] = equippedBy(rules, creature).filter(({ weapon }) => weapon);
  const natural = naturalAttacks(draft);
  if (held.length + natural.length === 0 || sheet.feats.includes('Improved Unarmed Strike')) held.push(fists(draft));
  const ways = (thrown: boolean) =>
    held.flatMap(({ weapon, ...item }) => {
      if (!weapon) return [];
      const usable = thrown ? weapon.range && weapon.use !== 'projectile' : weapon.use !== 'thrown';
      return usable ? attackOf(draft, { ...item, weapon, ...(thrown && { hand: undefined }) }, weapon, thrown) : [];
    });
  sheet.attacks = [...sheet.attacks, ...ways(false), ...natural, ...ways(true), ...rockAttacks(draft)].slice(0, 50);
}
