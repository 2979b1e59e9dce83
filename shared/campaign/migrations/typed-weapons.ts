import { readWeapon, readWeaponWords } from '../../import/weapon-name';
import type { Attack } from '../../model/sheet';
import { SHIELD, weaponIds } from '../../model/weapon-ids';
import type { Fields, RecordStep } from './records';

type OldAttack = Pick<Attack, 'name'> & Partial<Attack>;

const isOldAttack = (record: Fields, key: string): record is Fields & OldAttack =>
  key === 'attacks' && typeof record.name === 'string' && 'bonus' in record && !record.weapon;

/** Version 1 knew a weapon by its name, or by a property such as `with longsword`. */
function typedAttack(attack: OldAttack): OldAttack {
  const { weapon, properties, ...rest } = readWeaponWords(attack);
  const like = properties.find((word) => word.startsWith('with ') && word !== 'with natural weapon')?.slice(5);
  const typed = like ? { ...weapon, ...readWeapon(like), kind: like } : weapon;
  // A bonus may have been written for this one weapon by its whole name.
  const byName = `with ${attack.name.toLowerCase()}`.slice(0, 100);
  const kept = like || byName === `with ${typed.kind}` ? properties : [...properties, byName];
  return { ...attack, ...rest, weapon: typed, properties: kept.filter((word) => word !== `with ${typed.kind}`) };
}

interface OldCreature {
  sheet: { attacks?: Attack[] };
  effects: { item?: { id?: string; name: string } }[];
}

/** It told a lost or damaged weapon by its name too. */
function withWeaponIds(creature: OldCreature): OldCreature {
  const { attacks = [] } = creature.sheet;
  const idOf = (name: string) => weaponIds(attacks)[attacks.findIndex((attack) => attack.name === name)] ?? SHIELD;
  const effects = creature.effects.map((effect) =>
    effect.item && !effect.item.id ? { ...effect, item: { ...effect.item, id: idOf(effect.item.name) } } : effect,
  );
  return { ...creature, effects };
}

export const typedWeapons: RecordStep = (record, key) => {
  if (isOldAttack(record, key)) return typedAttack(record);
  return record.sheet && Array.isArray(record.effects)
    ? { ...withWeaponIds(record as unknown as OldCreature) }
    : record;
};
