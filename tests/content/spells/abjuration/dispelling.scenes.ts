import { expect } from 'vitest';
import { effectsOn } from '../../../support/casting';
import { d100, d20, d6 } from '../../../support/scene';
import { armed } from '../../../support/spell-rolls';
import { castSpell, playSpells } from '../../../support/spell-scenes';

const areas = (table) => table.state.areas.map(({ name }) => name);
const foeCasts = (...names) => ({
  others: { foe: armed },
  before: (table) => names.forEach((name) => castSpell(table, 'foe', name)),
});

// prettier-ignore
playSpells([
  ['Dispel magic', { title: 'on a caster, it leaves her trap, her lock and her wall', targets: [], ...foeCasts('Explosive runes', 'Hold portal', 'Wall of fire'), then(table) {
    table.reply('no');
    castSpell(table, 'caster', 'Dispel magic', ['foe']);
    expect(table.log).toContain('foe has no spell to dispel');
    expect(effectsOn(table, 'foe')).toHaveLength(3);
  }, reply: ['no', 'no', 'no'] }],
  ['Dispel magic', { title: 'on nobody, it reaches a trap at DC 11 + 10', targets: [], ...foeCasts('Explosive runes', 'Hold portal'), reply: ['yes', 'yes'], dice: [d20(11), d20(10)],
    then: (table) => expect(effectsOn(table, 'foe')).toEqual(['Hold portal']) }],
  ['Dispel magic', { title: 'a wall that it ends needs no more concentration', targets: [], ...foeCasts('Wall of fire'), dice: [d20(11)],
    then: (table) => expect([areas(table), effectsOn(table, 'foe')]).toEqual([[], []]) }],
  ['Wall of fire', { title: 'ended by the DM, it needs no more concentration', targets: [], then(table) {
    table.run('area.end', { area: table.state.areas[0].id });
    expect(effectsOn(table, 'caster')).toEqual([]);
  } }],
  ['Dispel magic', { title: 'leaves the ground that an instantaneous spell changed', targets: [], ...foeCasts('Plant growth', 'Soften earth and stone'),
    then: (table) => expect(areas(table)).toEqual(['Plant growth', 'Soften earth and stone']) }],
  ['Dispel magic', { title: 'on a caster, it ends the cone that she scans with', before: (table) => castSpell(table, 'target', 'Detect secret doors'), dice: [d20(11)], gives: { effects: [] } }],
  ['Explosive runes', { title: 'they outlast their caster', targets: [], then(table) {
    table.setHp('caster', -20);
    expect(effectsOn(table, 'caster')).toEqual(['Explosive runes (1 left)']);
  } }],
  ['Disintegrate', { title: 'destroys a wall of force', targets: [], ...foeCasts('Wall of force', 'Fog cloud'),
    then: (table) => expect(areas(table)).toEqual(['Fog cloud']) }],
  ['Gust of wind', { title: 'clears every fog', targets: [], ...foeCasts('Wall of force', 'Fog cloud', 'Solid fog', 'Obscuring mist', 'Mind fog', 'Cloudkill', 'Stinking cloud'),
    then: (table) => expect(areas(table)).toEqual(['Wall of force']) }],
  ['Darkness', { title: 'hides nothing from true seeing', others: { foe: armed }, then(table) {
    table.dice(d20(15), d100(20));
    table.attack('foe', 'target');
    castSpell(table, 'foe', 'True seeing', ['foe']);
    table.dice(d20(15), d6(4));
    table.attack('foe', 'target');
    expect(table.damageTo('target')).toBe(4);
  } }],
]);
