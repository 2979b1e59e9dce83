import { titleOf } from '../../model/item-figures';
import { qualityNamed } from '../../content/items/weapon-qualities';
import { withArmorRead } from '../../import/armor-name';
import { readWeapon, readWeaponWords, withAmmunitionRead, withoutQualityDice } from '../../import/weapon-name';
import type { Item, Owned } from '../../model/item';
import type { Attack, Included } from '../../model/sheet';
import { SHIELD, weaponIds } from '../../model/weapon-ids';
import type { Fields, RecordStep } from './records';

type OldAttack = Pick<Attack, 'name'> & Partial<Attack>;

const isOldAttack = (record: Fields, key: string): record is Fields & OldAttack =>
  key === 'attacks' && typeof record.name === 'string' && 'bonus' in record && !record.weapon;

/** Version 1 knew a weapon by its name, or by a property such as `with longsword`. */
function typedAttack(attack: OldAttack): OldAttack {
  const { weapon, properties, features = [], ...rest } = readWeaponWords(attack);
  const like = properties.find((word) => word.startsWith('with ') && word !== 'with natural weapon')?.slice(5);
  const { grip, rating } = weapon;
  const typed = like ? { ...readWeapon(like), kind: like, ...(grip && { grip }), ...(rating && { rating }) } : weapon;
  // A bonus may have been written for this one weapon by its whole name.
  const kept = like ? properties : [...properties, `with ${attack.name.toLowerCase()}`.slice(0, 100)];
  const named = features.filter(({ name = '' }) => !attack.properties?.includes(name));
  return {
    ...attack,
    ...rest,
    weapon: typed,
    properties: kept.filter((word) => word !== `with ${typed.kind}`),
    ...(attack.extra && { extra: withoutQualityDice(attack.extra, named) }),
    ...(features.length > 0 && { features: [...(attack.features ?? []), ...features] }),
  };
}

/** It listed a weapon's or a missile's special abilities by name. */
function typedQualities(item: Partial<Item>): Partial<Item> {
  const { qualities = [], features = [], ...rest } = item;
  const found = qualities.flatMap((word) => qualityNamed(word) ?? []);
  const others = qualities.filter((word) => !qualityNamed(word));
  if (found.length === 0) return item;
  return { ...rest, features: [...features, ...found], ...(others.length > 0 && { qualities: others }) };
}

interface OldCreature {
  sheet: { attacks?: Attack[] };
  gear?: Owned[];
  effects: { item?: { id?: string; name: string } }[];
}

/** It told a lost or damaged weapon by its name too. A built character's goes by its item from now on. */
function withWeaponIds(creature: OldCreature): OldCreature {
  const { sheet, gear = [] } = creature;
  const attacks = sheet.attacks?.map((attack) => {
    const item = gear.find(
      (each) => each.equipped && each.weapon && attack.name.replace(/ \(thrown\)$/, '') === titleOf(each),
    );
    return item && !attack.id ? { ...attack, id: item.id } : attack;
  });
  const idOf = (name: string) =>
    (attacks && weaponIds(attacks)[attacks.findIndex((each) => each.name === name)]) ?? SHIELD;
  const effects = creature.effects.map((effect) =>
    effect.item && !effect.item.id ? { ...effect, item: { ...effect.item, id: idOf(effect.item.name) } } : effect,
  );
  return { ...creature, effects, ...(attacks && { sheet: { ...sheet, attacks } }) };
}

const ITEM_KEYS = ['gear', 'item', 'items'];

export const typedWeapons: RecordStep = (record, key) => {
  if (key === 'included') return withArmorRead(record as Included);
  if (isOldAttack(record, key)) return typedAttack(record);
  if (
    ITEM_KEYS.includes(key) &&
    typeof record.name === 'string' &&
    !record.armor &&
    ('kind' in record || key === 'gear' || 'quantity' in record)
  )
    return typedQualities(withAmmunitionRead(record as Item));
  return record.sheet && Array.isArray(record.effects)
    ? { ...withWeaponIds(record as unknown as OldCreature) }
    : record;
};
