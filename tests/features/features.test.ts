import { expect, test } from 'vitest';
import { featureFrom } from '#shared/model/feature-text';
import { equip, member } from '../support/gear';
import { d8, d20, scene } from '../support/scene';

const stun = { kind: 'outcome', outcome: { kind: 'condition', condition: 'stunned', rounds: '1' } };
const ringing = {
  name: 'Ringing blow',
  parts: [
    {
      kind: 'trigger',
      event: 'critical',
      steps: [{ kind: 'save', other: true, save: 'fort', dc: '15', failure: [stun], success: [] }],
    },
  ],
};
const blade = (more) => ({ name: 'Oathkeeper', bonus: 5, damage: '1d8', ...more });

const holders = {
  sword: () => scene({ mira: { attacks: [blade({ features: [ringing] })] }, oaf: { role: 'monster' } }),
  creature: () => scene({ mira: { attacks: [blade()], features: [ringing] }, oaf: { role: 'monster' } }),
  feat() {
    const table = scene({ mira: { attacks: [blade()], feats: ['Bell Ringer'] }, oaf: { role: 'monster' } });
    table.run('content.put', { content: { feats: [{ name: 'Bell Ringer', features: [ringing] }] } });
    return table;
  },
};

test.each(Object.keys(holders))('a %s can make the victim of a critical hit save or be stunned', (holder) => {
  const table = holders[holder]();
  table.dice(d20(20), d20(15), d8(1), d8(1), d20(14));
  table.attack('mira', 'oaf');
  expect(table.get('oaf').conditions).toContain('stunned');
});

test('a weapon’s feature takes no part in another weapon’s blow, nor a creature’s in another’s', () => {
  const table = scene({
    mira: { attacks: [blade(), blade({ features: [ringing] })] },
    oaf: { role: 'monster', features: [ringing] },
  });
  table.dice(d20(20), d20(15), d8(1), d8(1));
  table.attack('mira', 'oaf');
  expect([table.get('oaf').conditions, table.get('mira').conditions]).toEqual([[], []]);
});

test('a sword in a character’s gear asks its save once, and only in its own blows', () => {
  const table = scene({ mira: member('Fighter'), oaf: { role: 'monster', hp: 50 } });
  equip(table, 'mira', ['Longsword', { features: [ringing] }], 'Morningstar');
  const swing = (name) =>
    table.attack('mira', 'oaf', { attack: table.get('mira').attacks.findIndex((each) => each.name === name) });
  table.dice(d20(20), d20(19), d8(1), d8(1));
  swing('Morningstar');
  expect(table.get('oaf').conditions).toEqual([]);
  table.dice(d20(20), d20(19), d8(1), d8(1), d20(14));
  swing('Longsword');
  expect(table.get('oaf').conditions).toContain('stunned');
});

test('a feature works only while its condition holds', () => {
  const ward = { condition: 'not(is_prone)', parts: [{ kind: 'defense', defenses: { resistances: { fire: 10 } } }] };
  const table = scene({ mira: { features: [ward] } });
  table.damage('mira', 12, { damageType: 'fire' });
  table.run('effect.condition', { creatures: ['mira'], condition: 'prone', rounds: null });
  table.damage('mira', 12, { damageType: 'fire' });
  expect(table.damageTo('mira')).toBe(2 + 12);
});

test.each([
  ['pounce', { id: 'pounce' }],
  ['Sneak Attack +3d6', { id: 'sneak-attack', params: { dice: '3d6' } }],
  ['rend 2d6 + 9 (Ex)', { id: 'rend', params: { dice: '2d6+9' } }],
  ['favored enemy (undead) +4', { id: 'favored-enemy', params: { choice: 'undead', amount: 4 } }],
  ['darkvision 60 ft.', { id: 'darkvision', params: { amount: 60 } }],
  ['constructor', {}],
])('“%s” is read as a feature, and keeps its words', (name, read) => {
  expect(featureFrom(name)).toEqual({ name, ...read });
});
