import { describe, expect, test } from 'vitest';
import { cast, effectsOn, spell } from '../../../support/casting';
import { d20, scene } from '../../../support/scene';

const boost = (name, type, amount) => ({
  key: name,
  name,
  outcomes: [{ kind: 'effect', effect: { key: name, name, modifiers: [{ stat: 'will', type, amount }] } }],
});
const club = { name: 'Greatclub', bonus: 8, damage: '2d8+7', strength: 1.5 };
const ogre = {
  size: 'Large',
  type: 'Giant',
  racialHitDice: 4,
  bab: 3,
  grapple: 12,
  abilities: { str: 21 },
  attacks: [club],
};

describe('stacking', () => {
  test('circumstance bonuses from different causes add up, and morale bonuses overlap', () => {
    const table = scene({ one: {}, other: {} });
    cast(table, boost('High ground', 'circumstance', 2), 'one');
    cast(table, boost('Good omen', 'circumstance', 1), 'one');
    cast(table, boost('Speech', 'morale', 2), 'other');
    cast(table, boost('Banner', 'morale', 1), 'other');
    expect([table.get('one').figures.will, table.get('other').figures.will]).toEqual([3, 2]);
    table.dice(d20(10));
    table.run('roll.group', { creatures: ['other'], test: { kind: 'save', save: 'will' } });
    expect(table.lines.at(-1).parts[1].terms.at(-1)).toMatchObject({ amount: 1, lost: 'overlapped by Speech' });
  });

  test('bless cast twice gives +1 until the later one ends', () => {
    const table = scene({ ogre });
    cast(table, spell('bless', 1), 'ogre');
    table.wait(4);
    cast(table, spell('bless', 1), 'ogre');
    const bonus = () => table.get('ogre').attacks[0].bonus;
    expect(bonus()).toBe(9);
    table.wait(9);
    expect(bonus()).toBe(9);
    table.wait(1);
    expect(bonus()).toBe(8);
  });

  test('mage armor overlaps a chain shirt, and stops only an incorporeal touch', () => {
    const touch = { attacks: [{ name: 'Touch', bonus: 0, damage: null, touch: true, natural: true }] };
    const table = scene({
      bard: { ac: 14, flatFooted: 14, included: [{ stat: 'ac', type: 'armor', amount: 4, label: 'Chain shirt' }] },
      shadow: { subtypes: ['incorporeal'], ...touch },
      lich: touch,
    });
    cast(table, spell('mage armor'), 'bard');
    expect(table.get('bard').figures).toMatchObject({ ac: 14, touch: 10 });
    table.dice(d20(12), d20(12));
    table.attack('shadow', 'bard');
    table.attack('lich', 'bard');
    expect(table.log).toMatch(/misses bard: 12 against touch AC 14.*\n.*hits bard: 12 against touch AC 10/);
  });

  test('shield of faith adds nothing to a ring as strong', () => {
    const table = scene({
      fighter: { ac: 19, touch: 12, flatFooted: 19, included: [{ stat: 'ac', type: 'deflection', amount: 2 }] },
    });
    cast(table, spell('shield of faith'), 'fighter');
    expect(table.get('fighter').figures.ac).toBe(19);
  });
});

describe('printed totals', () => {
  test('an ogre follows bull’s strength', () => {
    const table = scene({ ogre });
    cast(table, spell('bull’s strength'), 'ogre');
    expect(table.get('ogre')).toMatchObject({ attacks: [{ bonus: 10, damage: '2d8+10' }], figures: { grapple: 14 } });
  });

  test('a barbarian at 6 hp who ends a rage is dying and fatigued', () => {
    const table = scene({ barbarian: { hp: 50, classes: [{ name: 'Barbarian', level: 5 }], abilities: { con: 14 } } });
    const [rage] = table.get('barbarian').grantedPowers;
    table.use('barbarian', rage);
    table.setHp('barbarian', 6);
    table.run('effect.end', { creature: 'barbarian', effect: table.get('barbarian').effects[0].id });
    expect(table.get('barbarian')).toMatchObject({ hp: -4, life: 'dying' });
    expect(effectsOn(table, 'barbarian')).toEqual(['Fatigued']);
  });

  test('4 Constitution damage costs a 6 HD creature 12 hp and 2 Fortitude', () => {
    const table = scene({ bear: { racialHitDice: 6, hp: 40, fort: 7, abilities: { con: 14 } } });
    table.damage('bear', 5);
    cast(table, { key: 'bane', name: 'Bane', outcomes: [{ kind: 'ability', ability: 'con', amount: '4' }] }, 'bear');
    expect(table.get('bear')).toMatchObject({ hp: 23, figures: { maxHp: 28, fort: 5 } });
  });
});

describe('skills and checks', () => {
  function rolled(table, check, ...creatures) {
    table.dice(creatures.map(() => d20(10)));
    table.run('roll.group', { creatures, test: check });
    return table.lines.slice(-creatures.length).map(({ parts }) => parts[1].total - 10);
  }
  const skill = (name) => ({ kind: 'skill', skill: name });

  test('a printed skill stands, and one not listed is its ability and size', () => {
    const table = scene({
      scout: { skills: { hide: 9 }, abilities: { dex: 16 } },
      imp: { size: 'Tiny', abilities: { dex: 17 } },
    });
    expect(rolled(table, skill('Hide'), 'scout', 'imp')).toEqual([9, 11]);
  });

  test('a printed skill follows its ability, size and conditions', () => {
    const table = scene({ scout: { skills: { hide: 9, 'knowledge (nature)': 5 }, abilities: { dex: 16 } } });
    cast(table, spell('enlarge person'), 'scout');
    cast(table, spell('fox’s cunning'), 'scout');
    table.run('effect.condition', { creatures: ['scout'], condition: 'shaken', rounds: null });
    expect(rolled(table, skill('hide'), 'scout')).toEqual([9 - 1 - 4 - 2]);
    expect(rolled(table, skill('knowledge (nature)'), 'scout')).toEqual([5 + 2 - 2]);
    expect(rolled(table, { kind: 'ability', ability: 'str' }, 'scout')).toEqual([1 - 2]);
  });

  test('a natural 20 does not make a check, and the blind fail Spot unrolled', () => {
    const table = scene({ guard: {}, scout: { skills: { spot: 12 } }, seer: { skills: { spot: 30 } } });
    table.run('effect.condition', { creatures: ['seer'], condition: 'blinded', rounds: null });
    table.dice(d20(20), d20(13));
    table.run('roll.group', { creatures: ['guard', 'scout', 'seer'], test: skill('spot'), dc: 25 });
    expect(table.log).toContain('Spot, DC 25: made by scout.');
  });
});
