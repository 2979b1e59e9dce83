import { expect } from 'vitest';
import { cast, spell } from '../../../support/casting';
import { equip, member } from '../../../support/gear';
import { d20, d3 } from '../../../support/scene';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const move = (table, creature, inside) => table.run('area.move', { area: table.state.areas[0].id, creature, inside });
const sword = { name: '+3 longsword', bonus: 10, damage: '1d8+5', enhancement: 3 };

// prettier-ignore
playSpells([
  ['Antimagic field', { title: 'holds off spells and declared magic until their bearer leaves', cl: 11, gives: { lasts: 1100 },
    others: { knight: { ac: 17, attacks: [sword], included: [{ stat: 'ac', amount: 2, type: 'deflection' }, { stat: 'ac', amount: 5, type: 'armor' }] } },
    then(table) {
      const figures = () => [table.get('knight').figures.ac, table.get('knight').figures.str, table.get('knight').attacks[0]];
      cast(table, spell('Bull’s strength'), 'knight');
      move(table, 'knight', true);
      expect(figures()).toMatchObject([15, 10, { bonus: 8, damage: '1d8+2' }]);
      move(table, 'knight', false);
      expect(figures()).toMatchObject([17, 14, { bonus: 12, damage: '1d8+7' }]);
    } }],
  ['Antimagic field', { title: 'leaves a built character’s armor, without its magic', others: { fighter: member('Fighter', 1, { dex: 10 }) },
    then(table) {
      equip(table, 'fighter', ['Chainmail', { enhancement: 2 }], 'Ring of protection +1');
      expect(table.get('fighter').figures.ac).toBe(18);
      move(table, 'fighter', true);
      expect(table.get('fighter').figures.ac).toBe(15);
    } }],
  ['Antimagic field', { title: 'stops spells into it and out of it, but not conjured acid', others: { lich: { role: 'monster' } },
    then(table) {
      castSpell(table, 'lich', 'Magic missile', ['caster']);
      castSpell(table, 'caster', 'Magic missile', ['lich']);
      table.dice(d20(15), d3(2));
      table.use('lich', { ...spell('Acid splash'), tags: ['conjuration', 'creation'], instantaneous: true }, 'caster');
      castSpell(table, 'lich', 'Dispel magic');
      expect([table.damageTo('caster'), table.damageTo('lich'), table.state.areas.length]).toEqual([2, 0, 1]);
    } }],
  ['Antimagic field', { title: 'winks out a summoned creature for as long as it is in it', others: { druid: {} },
    then(table) {
      castSpell(table, 'druid', 'Summon nature’s ally I');
      const { id } = Object.values(table.state.creatures).at(-1);
      move(table, id, true);
      expect(table.get(id).effects.map(({ name }) => name)).toEqual(['Summoned', 'Winked out']);
      move(table, id, false);
      expect(table.get(id).conditions).toEqual([]);
    } }],
]);
