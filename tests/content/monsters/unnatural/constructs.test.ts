import { describe, expect, test } from 'vitest';
import { spellLikeAbility, spellNamed } from '#shared/content/spells';
import { d4, d6, d8, d10, d12, d20, d100, scene } from '../../../support/scene';
import { foe } from '../reference';
import { all, casts, effectsOn, fight, HIT, meeting, strikes, sword, uses } from './meeting';

describe('a golem’s answer to a spell', () => {
  test.each([
    ['Iron Golem', 'fireball', all(10, d6(3)), { wounds: 10, effects: [] }],
    ['Iron Golem', 'lightning bolt', all(10, d6(3)), { wounds: 20, effects: [{ name: 'Slow' }] }],
    ['Iron Golem', 'magic missile', [], { wounds: 20, effects: [] }],
    ['Flesh Golem', 'fireball', all(12, d6(3)), { wounds: 20, effects: [{ name: 'Slow' }] }],
    ['Flesh Golem', 'lightning bolt', all(10, d6(6)).with(0, d6(3)), { wounds: 1 }],
    ['Clay Golem', 'disintegrate', [d6(1), d12(7)], { wounds: 27, effects: [{ name: 'Slow' }] }],
    ['Clay Golem', 'earthquake', all(5, d10(2)), { wounds: 30, figures: { speed: 0 } }],
    ['Stone Golem', 'transmute mud to rock', [], { wounds: 0 }],
    ['Stone Golem', 'transmute rock to mud', [d6(1), d6(1)], { effects: [{ name: 'Slow' }] }],
  ])('%s, 20 hp down: %s', (name, spell, dice, gives) => {
    const table = meeting(name);
    table.setHp('it', table.get('it').hp - 20);
    table.dice(dice);
    casts(table, spell);
    expect(table.get('it')).toMatchObject(gives);
  });

  test('move earth deals a clay golem 3d12', () => {
    const table = meeting('Clay Golem');
    table.dice(all(3, d12(2)));
    table.act('it', 'be-struck-by-move-earth');
    expect(table.damageTo('it')).toBe(6);
  });

  test('fire ends an iron golem’s slowing, and what it does not need becomes temporary hit points', () => {
    const table = meeting('Iron Golem');
    table.dice(all(20, d6(3)));
    casts(table, 'lightning bolt');
    casts(table, 'fireball');
    expect(table.get('it').effects).toMatchObject([{ temporaryHp: 10 }]);
  });

  test('stone to flesh opens a stone golem to blades and spells for a round', () => {
    const table = meeting('Stone Golem', { casterLevel: 1, attacks: [sword] });
    casts(table, 'stone to flesh');
    table.dice(HIT, d4(2));
    table.attack('hero', 'it');
    casts(table, 'magic missile');
    expect(table.damageTo('it')).toBe(1 + 3);
  });
});

test('a flesh golem goes berserk on a chance that grows by 1% a round, and its maker calms it at DC 19', () => {
  const table = fight('Flesh Golem', {}, d100(2));
  expect(effectsOn(table, 'it')).not.toContain('Berserk');
  table.dice(d100(2), d20(18), d20(19));
  table.next(2);
  table.act('it', 'be-calmed-by-its-maker', 'hero');
  expect(effectsOn(table, 'it')).toContain('Berserk');
  table.act('it', 'be-calmed-by-its-maker', 'hero');
  expect(effectsOn(table, 'it')).not.toContain('Berserk');
});

test('a clay golem’s wound yields to a healing spell only on a caster level check of 26', () => {
  const table = meeting('Clay Golem');
  table.dice(HIT, d10(5), d10(5), d20(15));
  table.attack('it', 'hero');
  table.use('hero', spellNamed('cure light wounds'), 'hero');
  expect(table.damageTo('hero')).toBe(17);
  table.dice(d20(16), d8(2));
  table.use('hero', spellNamed('cure light wounds'), 'hero');
  expect(table.damageTo('hero')).toBe(10);
});

test('a clay golem hastes itself for 3 rounds', () => {
  const table = meeting('Clay Golem');
  table.use('it', spellLikeAbility(table.get('it').sheet.spellLike[0]), 'it');
  expect(table.get('it').effects).toMatchObject([{ name: 'Haste', ends: { at: table.state.now + 3 } }]);
});

test.each([
  ['Stone Golem', 'Slow', [d20(16)], { effects: [{ name: 'Slow' }] }],
  ['Iron Golem', 'Poison breath', [d20(18), d4(3), d4(1)], { figures: { con: 7 } }],
  ['Retriever', 'Ray of fire', [d20(2), d20(18), ...all(12, d6(2))], { wounds: 12 }],
  ['Retriever', 'Ray of petrification', [d20(2), d20(17)], { conditions: ['petrified', 'unconscious', 'helpless'] }],
])('a %s’s %s', (name, power, dice, gives) => {
  const table = meeting(name);
  table.dice(dice);
  uses(table, power);
  expect(table.get('hero')).toMatchObject(gives);
});

test.each([
  ['Marut', 'thunder', [...all(5, d6(1)), d20(19), d6(1), d6(1)], { wounds: 17, conditions: ['deafened'] }],
  ['Marut', 'lightning', [...all(5, d6(1)), d20(19), d6(1), d6(1)], { wounds: 17, conditions: ['blinded'] }],
  ['Kolyarut', 'Enervation', [d4(2)], { negativeLevels: [{ kind: 'fading' }, { kind: 'fading' }] }],
  ['Homunculus', 'Bite', [d4(2), d20(12)], { conditions: ['unconscious', 'helpless'] }],
])('a %s’s %s hits', (name, attack, dice, gives) => {
  const table = meeting(name, { racialHitDice: 5 });
  table.dice(HIT, dice);
  strikes(table, attack);
  expect(table.get('hero')).toMatchObject(gives);
});

test('a kolyarut keeps what its touch steals', () => {
  const table = meeting('Kolyarut');
  table.dice(HIT, all(5, d6(3)));
  table.attack('it', 'hero');
  expect(table.get('it').effects).toMatchObject([{ temporaryHp: 15 }]);
});

test('an inevitable’s fast healing leaves what a chaotic weapon did', () => {
  const table = fight('Marut', { attacks: [{ ...sword, damage: '7', properties: ['chaotic'] }] });
  table.setHp('it', 112 - 5);
  table.next();
  table.dice(HIT);
  table.attack('hero', 'it');
  table.next(3);
  expect(table.damageTo('it')).toBe(7);
});

test('a homunculus and its master suffer each other’s deaths', () => {
  const [servantFalls, masterFalls] = [meeting('Homunculus'), meeting('Homunculus')];
  for (const table of [servantFalls, masterFalls]) {
    table.start({ it: 20, hero: 10 });
    table.act('it', 'name-its-master', 'hero');
  }
  servantFalls.dice(d10(3), d10(4));
  servantFalls.setHp('it', 0);
  masterFalls.setHp('hero', -10);
  expect([servantFalls.damageTo('hero'), masterFalls.get('it').life]).toEqual([7, 'dead']);
});

describe('a shield guardian', () => {
  const guarding = () =>
    scene({
      hero: { attacks: [{ ...sword, bonus: 0, damage: '10' }] },
      mage: { role: 'monster', casterLevel: 1 },
      it: foe('Shield Guardian'),
    });

  test('gives −2 to attacks on its master, and takes half of the damage', () => {
    const table = guarding();
    table.act('it', 'guard-or-stop-guarding', 'mage');
    table.act('it', 'share-damage-or-stop-sharing', 'mage');
    for (const roll of [11, 12]) {
      table.dice(d20(roll));
      table.attack('hero', 'mage');
    }
    expect(['mage', 'it'].map(table.damageTo)).toEqual([5, 5]);
  });

  test('stores a spell, and lets it go at its caster’s level', () => {
    const table = guarding();
    table.use('mage', spellNamed('magic missile'), 'it');
    table.dice(d4(3));
    table.act('it', 'again-magic-missile', 'hero');
    expect(['hero', 'it'].map(table.damageTo)).toEqual([4, 0]);
  });
});

describe('an animated object', () => {
  function made(size, material, shape, hero) {
    const table = meeting(`${size} Animated Object`, hero);
    table.reply(material, shape);
    table.act('it', 'say-what-it-is');
    return table;
  }

  test('of iron on wheels has hardness 10 and 40 feet more, and tramples the Small at DC 15', () => {
    const table = made('Large', 'iron', 'wheels', { size: 'Small', attacks: [{ ...sword, damage: '12' }] });
    table.dice(HIT);
    table.attack('hero', 'it');
    expect(table.get('it')).toMatchObject({ wounds: 2, figures: { speed: 60 } });
    expect(table.get('it').grantedPowers).toMatchObject([{ name: 'Trample', save: { dc: 15 } }]);
  });

  test('that is a carpet blinds and squeezes whoever it grapples', () => {
    const table = made('Large', 'cloth', 'sheet');
    table.dice(HIT, HIT, d20(2), d4(1), d8(2));
    table.act('it', 'grapple', 'hero');
    expect(table.get('hero')).toMatchObject({ wounds: 6, conditions: ['grappling', 'blinded'] });
  });
});
