// What an equipped item gives its wearer, and how an enhancement stays with its armour or shield.
import { armorOf, titleOf } from '../../../model/item-figures';
import type { Term } from '../../../model/breakdown';
import type { Feature } from '../../../model/feature';
import type { Modifier } from '../../../model/modifier';
import { defending, modifying } from '../../../model/passive-features';
import type { Attack } from '../../../model/sheet';
import type { ItemInForce } from '../../points/gear';
import { cachedBySheet } from './cached';
import { isShield, isSuit } from './load';

const ADAMANTINE_REDUCTION: Record<string, number> = { light: 1, medium: 2, heavy: 3 };

function armorFeatures(item: ItemInForce): Feature[] {
  const armor = armorOf(item);
  if (!armor) return [];
  const type = isShield(armor.class) ? 'shield' : 'armor';
  const bonuses: Modifier[] = [
    { stat: 'ac', amount: armor.bonus, type: type === 'armor' && !isSuit(armor.class) ? 'armor (helmet)' : type },
    { stat: 'ac', amount: item.enhancement ?? 0, type: `${type} enhancement`, label: `${titleOf(item)}: magic` },
  ];
  const amount = item.material === 'adamantine' && ADAMANTINE_REDUCTION[armor.class];
  return [modifying(bonuses), ...(amount ? [defending({ reduction: [{ amount, bypass: [] }] })] : [])];
}

export const featuresOfItem = (item: ItemInForce): Feature[] =>
  [...(item.features ?? []), ...armorFeatures(item)].map((feature) => ({
    name: titleOf(item),
    ...feature,
    ...(item.rule && { rule: item.rule }),
  }));

/** A typed attack has the built-in abilities of the weapon of its kind that is in hand. Its figures stay as typed. */
export function withGearInHand(attacks: Attack[], gear: readonly ItemInForce[]): Attack[] {
  const magic = gear.filter(({ equipped, weapon, features }) => equipped && weapon && features?.length);
  if (magic.length === 0) return attacks;
  return attacks.map((attack) => {
    const { features: typed = [] } = attack;
    const held = magic.find(({ weapon }) => weapon?.like === attack.weapon.kind);
    const added = held?.features?.filter(({ id }) => id && !typed.some((each) => each.id === id)) ?? [];
    return added.length > 0 ? { ...attack, features: [...typed, ...added] } : attack;
  });
}

/** The built-in abilities of weapons that are in hand, and for which a sheet of totals has no attack. */
export const ofUntypedWeapons = (attacks: readonly Attack[], gear: readonly ItemInForce[]): Feature[] =>
  gear.flatMap(({ equipped, weapon, features = [] }) =>
    equipped && weapon && !attacks.some((attack) => attack.weapon.kind === weapon.like)
      ? features.flatMap((feature) => (feature.id ? { ...feature, wielded: true as const } : []))
      : [],
  );

const KINDS = [
  { base: 'armor', enhancement: 'armor enhancement' },
  { base: 'shield', enhancement: 'shield enhancement' },
] as const;

/** The bonus of the armour and of the shield that are really worn: its gear's, or else what its sheet declares. */
export const wornBonuses = cachedBySheet((printed) => {
  const declared = (base: string) =>
    Math.max(0, ...printed.standing('ac').map(({ term, when }) => (!when && term.type === base ? term.amount : 0)));
  return {
    armor: printed.carried.armorBonus || declared('armor'),
    shield: printed.carried.shieldBonus || declared('shield'),
  };
});

function strongest(terms: readonly Term[], type: string): Term | undefined {
  let best: Term | undefined;
  for (const each of terms) if (each.type === type && !each.lost && each.amount > (best?.amount ?? 0)) best = each;
  return best;
}

/** Armour and its enhancement are one bonus, so a rival such as bracers overlaps both or neither. */
export function withEnhancementsBound(terms: Term[], bonuses: { armor: number; shield: number }): Term[] {
  for (const { base, enhancement } of KINDS) {
    const magic = strongest(terms, enhancement);
    const rival = magic && strongest(terms, base);
    const worn = bonuses[base];
    if (!rival || rival.amount <= worn) continue;
    const [winner, loses] =
      rival.amount >= worn + magic.amount
        ? [rival, ({ type, amount }: Term) => type === enhancement && amount > 0]
        : [magic, ({ type, amount }: Term) => type === base && amount > worn];
    terms = terms.map((each) => (loses(each) ? { ...each, lost: `overlapped by ${winner.label}` } : each));
  }
  return terms;
}
