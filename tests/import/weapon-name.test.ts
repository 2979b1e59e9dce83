import { describe, expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { attackDraft, blankAttack, carryIds, readAttack } from '#shared/import/attack-draft';
import { readWeapon, readWeaponWords } from '#shared/import/weapon-name';
import { sheetSchema } from '#shared/model/sheet';
import { weaponIds } from '#shared/model/weapon-ids';
import { dummy } from '../support/arms';
import { d10, d20, d6, scene } from '../support/scene';

const ids = ({ features = [] }) => features.map(({ id }) => id);

test.each([
  ['Longsword of Vigilance', 'longsword'],
  ['Lance of the Bitten Claw', 'lance'],
  ['Sword, bastard', 'bastard sword'],
  ['Sword, long', 'longsword'],
  ['Crossbow, heavy', 'heavy crossbow'],
  ['+2 composite longbow (+4 Str)', 'composite longbow'],
  ['Mwk shortsword', 'short sword'],
  ['Waraxe', 'dwarven waraxe'],
  ['Unarmed strike', 'unarmed strike'],
  ['Tail slap', 'tail slap'],
  ['Claws', 'claw'],
  ['Snake staff', 'staff'],
  ['+1 Oathkeeper', 'oathkeeper'],
])('“%s” is of the kind “%s”', (name, kind) => expect(readWeapon(name).kind).toBe(kind));

test('a sword that the book lacks is built like a longsword', () =>
  expect(readWeapon('Elven moonsword')).toMatchObject({ kind: 'moonsword', grip: 'one-handed', hardness: 10, hp: 5 }));

test.each([
  ['+1 flaming burst longsword', ['flaming-burst']],
  ['+2 holy undead bane heavy mace', ['holy', 'bane']],
  ['+1 giant bane club', ['bane']],
  ['Frost giant greataxe', []],
  ['Holy water', []],
  ['Shock', []],
])('“%s” has the abilities %j', (name, expected) => expect(ids(readWeaponWords({ name }))).toEqual(expected));

describe('the form', () => {
  const sheet = sheetSchema.parse({ hp: 10 });
  const typed = (fields) => readAttack({ ...blankAttack(), bonus: '+5', damage: '1d10+1', ...fields }, sheet);
  const edited = (attack, fields) =>
    readAttack({ ...attackDraft(attack, 0), ...fields }, { ...sheet, attacks: [attack] });
  const waraxe = { name: '+1 flaming keen dwarven waraxe', critical: '×3' };

  test('shows what it understood of a +1 flaming keen dwarven waraxe, which burns and threatens on 19', () => {
    const { attack, proposals } = typed(waraxe);
    expect(proposals).toMatchObject({ kind: 'dwarven waraxe', properties: 'flaming, keen', enhancement: '+1' });
    const table = scene({ hero: { attacks: [attack] }, foe: dummy() });
    table.dice(d20(19), d20(15), d10(1), d10(1), d10(1), d6(4));
    table.attack('hero', 'foe');
    expect(table.damageTo('foe')).toBe(3 * 2 + 4);
  });

  test('takes the DM’s corrections over the name', () => {
    const { attack } = typed({ ...waraxe, kind: 'battleaxe', properties: 'frost', traits: 'trip', hardness: '12' });
    expect(attack.weapon).toEqual({ kind: 'battleaxe', traits: ['trip'], hardness: 12 });
    expect(ids(attack)).toEqual(['frost']);
  });

  test('a new name changes nothing else', () => {
    const { attack } = typed(waraxe);
    expect(edited(attack, { name: 'Holy lance' }).attack).toEqual({ ...attack, name: 'Holy lance' });
  });

  test('an ability can be struck out, and the DM’s own features stay', () => {
    const own = { name: 'Stunning', parts: [] };
    const { attack } = typed({ ...waraxe, features: [own] });
    expect(edited(attack, { properties: 'keen' }).attack.features).toEqual([{ id: 'keen', name: 'keen' }, own]);
  });

  test('a dagger keeps its id when the one above it is removed, and a new one gets another', () => {
    const daggers = [typed({ name: 'Dagger' }).attack, typed({ name: 'Dagger' }).attack];
    const kept = [{ from: 1, attack: daggers[1] }, { attack: daggers[0] }];
    const [second, added] = weaponIds(carryIds({ ...sheet, attacks: daggers }, kept));
    expect(second).toBe(weaponIds(daggers)[1]);
    expect(weaponIds(daggers)).not.toContain(added);
  });

  test('refuses what no weapon can do', () =>
    expect(typed({ name: 'Axe', traits: 'fly' }).problems.traits).toContain('fly'));
});

describe('a creature of format 1', () => {
  const old = {
    sheet: {
      attacks: [
        { name: 'Dagger', bonus: 1, range: 'melee', properties: ['off hand'] },
        { name: 'Oathkeeper', bonus: 1, range: 'melee', properties: ['with lance', 'two-handed', 'keen', 'silver'] },
      ],
    },
    gear: [{ id: 'i1', name: 'Arrow', qualities: ['undead bane', 'whistling'] }],
    effects: [{ key: 'lost-weapon', item: { name: 'Oathkeeper', recovery: 'move' } }],
  };

  test('has typed weapons, and its lost weapon is still lost', () => {
    const { sheet, gear, effects } = withTypedContent(old);
    expect(sheet.attacks).toMatchObject([
      { weapon: { kind: 'dagger' }, hand: 'off', properties: [] },
      { weapon: { kind: 'lance', grip: 'two-handed' }, properties: ['silver'], features: [{ id: 'keen' }] },
    ]);
    expect(gear[0]).toMatchObject({
      features: [{ id: 'bane', params: { choice: 'undead' } }],
      qualities: ['whistling'],
    });
    expect(effects[0].item.id).toBe('lance 1');
  });

  test('is left alone the second time', () =>
    expect(withTypedContent(withTypedContent(old))).toEqual(withTypedContent(old)));
});
