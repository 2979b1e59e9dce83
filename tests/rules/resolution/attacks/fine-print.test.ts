import { describe, expect, test } from 'vitest';
import { afflict, bite, claw, crossbow, figuresOf, longbow, longsword } from '../../../support/arms';
import { built, levels } from '../../../support/builds';
import { cast, effectsOn, spell } from '../../../support/casting';
import { blow, duelUnder } from '../../../support/duel';
import { equip } from '../../../support/gear';
import { d3, d4, d6, d8, d10, d20, scene } from '../../../support/scene';

const duel = (hero, foe) => duelUnder('')(null, hero, foe);

describe('damage', () => {
  test('fire resistance is taken once from a flaming burst', () => {
    const table = duel(
      { attacks: [longsword({ properties: ['flaming burst'] })] },
      { defenses: { resistances: { fire: 5 } } },
    );
    expect(blow(table, [d20(20), d20(15), d8(1), d8(1), d6(4), d10(5)])).toBe(2 + (4 + 5 - 5));
  });

  test('each arrow of a Manyshot burns and is spent, but only the first is a sneak attack', () => {
    const table = duel({
      bab: 6,
      feats: ['Manyshot'],
      features: ['sneak attack +1d6'],
      attacks: [longbow({ properties: ['flaming'] })],
    });
    equip(table, 'hero', ['Arrow', { quantity: 20 }]);
    expect(blow(table, [d20(15), d8(3), d6(2), d6(6), d8(4), d6(1)], { manyshot: 2, 'off guard': 1 })).toBe(16);
    expect(table.get('hero').gear[0].quantity).toBe(18);
  });

  test('the flat of a blade makes no sneak attack', () => {
    const table = duel({ features: ['sneak attack +1d6'] });
    blow(table, [d20(15), d8(3)], { nonlethal: 1, flanking: 1 });
    expect(table.get('foe').nonlethal).toBe(3);
  });

  test('the incorporeal take no critical hit, sneak attack or favoured enemy’s damage', () => {
    const hero = {
      features: ['sneak attack +1d6', 'favored enemy (outsiders) +2'],
      attacks: [longsword({ properties: ['ghost touch'] })],
    };
    expect(blow(duel(hero, { type: 'Outsider', subtypes: ['incorporeal'] }), [d20(20), d8(3)], { flanking: 1 })).toBe(
      3,
    );
  });

  test('a flurry with a quarterstaff adds Strength once, not once and a half', () => {
    const attacks = [{ name: 'Quarterstaff', bonus: 4, damage: '1d6+6' }];
    const table = duel({ bab: 0, classes: [{ name: 'Monk', level: 1 }], abilities: { str: 18 }, attacks });
    table.dice(d20(15), d6(1), d20(15), d6(1));
    table.fullAttack('hero', 'foe', { switches: { flurry: 1 } });
    expect(table.damageTo('foe')).toBe(2 * (1 + 4));
  });
});

describe('objections', () => {
  test('the prone shoot only a crossbow', () => {
    const table = duel({ attacks: [crossbow(), longbow()] });
    afflict(table, 'hero', 'prone');
    figuresOf(table);
    expect(table.asked).toEqual([]);
    figuresOf(table, {}, { attack: 1 });
    expect(table.asked).toEqual([expect.stringContaining('only a crossbow')]);
  });

  test('a grappling beast has one natural weapon', () => {
    const table = duel({ attacks: [claw(), bite()] });
    afflict(table, 'hero', 'grappling');
    table.dice(d20(2), d20(2));
    table.fullAttack('hero', 'foe');
    expect(table.asked).toEqual([expect.stringContaining('only one weapon')]);
  });

  test.each([
    [['Cleave'], 1],
    [['Cleave', 'Great Cleave'], 0],
  ])('%j twice in a round draws %i', (feats, objections) => {
    const table = duel({ feats });
    table.start({ hero: 20, foe: 10 });
    table.dice(d20(2), d20(2));
    table.act('hero', 'cleave', 'foe');
    table.act('hero', 'cleave', 'foe');
    expect(table.asked).toHaveLength(objections);
  });
});

describe('defences', () => {
  const blast = {
    key: 'blast',
    name: 'Blast',
    area: 'burst',
    save: { kind: 'ref', dc: 12, half: true },
    outcomes: [{ kind: 'damage', amount: '4', type: 'fire' }],
  };

  test.each([
    ['Leather armor', 0],
    ['Chainmail', 2],
  ])('a rogue in %s who saves takes %i', (armor, damage) => {
    const table = scene({ rogue: built(levels('Rogue', 2)) });
    equip(table, 'rogue', armor);
    table.dice(d20(20));
    cast(table, blast, 'rogue');
    expect(table.damageTo('rogue')).toBe(damage);
  });

  test('cover is +2 on a Reflex save against a burst', () => {
    const table = scene({ hero: {}, foe: { role: 'monster' } });
    table.dice(d20(10));
    table.run('power.use', { creature: 'hero', power: blast, targets: ['foe'], switches: { cover: 1 } });
    expect(table.damageTo('foe')).toBe(2);
  });

  test('Two-Weapon Defense is a +1 shield bonus with two weapons, and +2 on total defense', () => {
    const feats = [{ name: 'Two-Weapon Fighting' }, { name: 'Two-Weapon Defense' }];
    const table = scene({ hero: { ...built(levels('Fighter', 1, { feats }), { scores: { dex: 16 } }), allow: true } });
    equip(table, 'hero', 'Longsword');
    expect(table.get('hero').figures.ac).toBe(13);
    equip(table, 'hero', ['Dagger', { hand: 'off' }]);
    expect(table.get('hero').figures.ac).toBe(14);
    table.act('hero', 'total-defense');
    expect(table.get('hero').figures.ac).toBe(13 + 2 + 4);
  });

  test('bracers of armor stop an incorporeal touch, and overlap mage armor there too', () => {
    const ghost = { role: 'monster', subtypes: ['incorporeal'], attacks: [claw({ touch: true })] };
    const table = scene({ hero: built(levels('Wizard', 1)), ghost });
    equip(table, 'hero', 'Bracers of armor +2');
    expect(figuresOf(table, {}, { by: 'ghost', on: 'hero' }).ac).toBe(12);
    cast(table, spell('mage armor'), 'hero');
    expect(figuresOf(table, {}, { by: 'ghost', on: 'hero' }).ac).toBe(14);
  });

  test('gaseous form leaves Dexterity and armour of force', () => {
    const table = duel();
    cast(table, spell('gaseous form'), 'foe');
    expect(table.get('foe').figures).toMatchObject({ ac: 12, speed: 10 });
    cast(table, spell('mage armor'), 'foe');
    expect(table.get('foe').figures).toMatchObject({ ac: 16, touch: 12 });
  });
});

describe('footing and sight', () => {
  test('a dwarf’s stability is no help against an overrun in return', () => {
    const table = duel({ subtypes: ['dwarf'] }, { attacks: [] });
    table.dice(d20(2), d20(15), d20(12), d20(10));
    table.act('hero', 'overrun', 'foe');
    expect(table.get('hero').conditions).toEqual(['prone']);
  });

  test('a charge costs the mount 2 AC too', () => {
    const table = duel();
    table.add('horse', { size: 'Large', ac: 14 });
    table.act('hero', 'mount', 'horse');
    figuresOf(table, { charge: 1 });
    expect(table.get('horse').figures.ac).toBe(12);
  });

  test('the invisible have no gaze', () => {
    const gaze = { key: 'gaze', name: 'Gaze', passive: 'gaze', outcomes: [{ kind: 'condition', condition: 'dazed' }] };
    const table = duel({}, { powers: [gaze] });
    afflict(table, 'foe', 'invisible');
    table.start({ hero: 20, foe: 10 });
    expect(table.asked).toEqual([]);
  });

  test('an ooze has no eyes to blind', () => {
    const table = duel({}, { type: 'Ooze' });
    afflict(table, 'foe', 'blinded');
    expect(table.get('foe').conditions).toEqual([]);
  });
});

describe('spells', () => {
  const boosted = (table, name, casterLevel, switches, target = 'hero') =>
    table.run('power.use', { creature: 'hero', power: spell(name, casterLevel), targets: [target], switches });

  test('true strike ignores concealment, and waits for an attack roll', () => {
    const table = duel();
    table.use('hero', spell('true strike'));
    table.dice(d4(1));
    table.use('hero', spell('magic missile', 1), 'foe');
    expect(blow(table, [d20(2), d8(3)], { 'total concealment': 1 })).toBe(3);
    expect(effectsOn(table, 'hero')).toEqual([]);
  });

  test.each([
    [{ empower: 1 }, 6, [d4(2)], 6],
    [{ empower: 1 }, 12, [d4(4)], 8],
    [{ maximize: 1 }, 6, [], 6],
  ])('mirror image with %j at level %i', (switches, level, dice, images) => {
    const table = duel();
    table.dice(dice);
    boosted(table, 'mirror image', level, switches);
    expect(table.get('hero').effects[0].points).toBe(images);
  });

  test('Empower reaches a rolled duration, and rounds a penalty down', () => {
    const table = duel();
    table.dice(d20(2), d4(3), d20(15), d6(3));
    boosted(table, 'cause fear', 1, { empower: 1 }, 'foe');
    boosted(table, 'touch of idiocy', 3, { empower: 1 }, 'foe');
    expect(table.get('foe').effects[0].ends.at - table.state.now).toBe(4);
    expect(table.get('foe').figures.int).toBe(10 - 4);
  });

  test('a magic missile must pick an image, and destroys a false one', () => {
    const table = duel();
    table.dice(d4(1));
    table.use('foe', spell('mirror image', 3));
    table.dice(d3(2));
    table.use('hero', spell('magic missile', 1), 'foe');
    expect([table.damageTo('foe'), table.get('foe').effects[0].points]).toEqual([0, 1]);
  });

  test('a caster dispels a spell of its own with no check', () => {
    const table = duel();
    table.use('hero', spell('blur'), 'hero');
    table.use('hero', spell('dispel magic'), 'hero');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });

  test('turning is an attack, and ends invisibility', () => {
    const table = duel({ classes: [{ name: 'Cleric', level: 1 }] }, { type: 'Undead', racialHitDice: 9 });
    cast(table, spell('invisibility'), 'hero');
    table.dice(d20(10));
    table.act('hero', 'turn-undead', 'foe');
    expect(effectsOn(table, 'hero')).toEqual([]);
  });
});
