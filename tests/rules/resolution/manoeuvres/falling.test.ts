import { describe, expect, test } from 'vitest';
import { afflict, dummy, effectsOn } from '../../../support/arms';
import { scene } from '../../../support/scene';

function fight(foe = {}) {
  const table = scene({ hero: { hp: 10 }, foe: dummy({ hp: 20, ...foe }) });
  table.start({ hero: 20, foe: 10 });
  return table;
}
const isProne = (table, key) => table.get(key).conditions.includes('prone');
const endOn = (table, creature, name) =>
  table.run('effect.end', { creature, effect: table.get(creature).effects.find((each) => each.name === name).id });

describe('whoever comes round in a fight is prone', () => {
  test('a troll that regenerates, until it stands up', () => {
    const table = fight({ defenses: { regeneration: { amount: 5, bypass: [['fire'], ['acid']] } } });
    table.damage('foe', 22);
    expect(table.get('foe').conditions).toContain('unconscious');
    table.next();
    expect(table.get('foe').conditions).toEqual(['prone']);
    table.act('foe', 'stand-up');
    expect(table.get('foe').conditions).toEqual([]);
  });

  test('the dying who are healed, however often they fall', () => {
    const table = fight();
    for (let falls = 0; falls < 2; falls++) {
      table.damage('hero', 12);
      table.heal('hero', 12);
    }
    expect(effectsOn(table, 'hero')).toEqual(['Prone']);
  });

  test('a sleeper who wakes', () => {
    const table = fight();
    afflict(table, 'foe', 'unconscious');
    endOn(table, 'foe', 'Unconscious');
    expect(isProne(table, 'foe')).toBe(true);
  });

  test.each(['petrified', 'paralyzed'])('but not one who was only %s', (condition) => {
    const table = fight();
    afflict(table, 'hero', condition);
    endOn(table, 'hero', effectsOn(table, 'hero')[0]);
    expect(isProne(table, 'hero')).toBe(false);
  });

  test('nor one who was only disabled', () => {
    const table = fight();
    table.damage('hero', 10);
    table.heal('hero', 5);
    expect(isProne(table, 'hero')).toBe(false);
  });

  test('and nobody starts the next fight on the ground', () => {
    const table = fight();
    table.damage('hero', 12);
    table.heal('hero', 12);
    table.run('fight.end');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });
});
