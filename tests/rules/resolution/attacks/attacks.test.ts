import { describe, expect, test } from 'vitest';
import {
  afflict,
  battleaxe,
  bite,
  claw,
  dummy,
  figuresOf,
  grant,
  greatsword,
  longbow,
  longsword,
  shortSword,
  spear,
} from '../../../support/arms';
import { d6, d8, d20, d100, scene } from '../../../support/scene';

const duel = (hero = {}, foe = {}) => scene({ hero: { bab: 5, attacks: [longsword()], ...hero }, foe: dummy(foe) });
const routine = (table, index = 0) =>
  table.get('hero').fullAttacks[index].map(({ bonus, damage }) => `${bonus} ${damage}`);
const reduction = (amount, tag) => ({ defenses: { reduction: [{ amount, bypass: [[tag]] }] } });
function hit(table, dice, switches = {}) {
  const before = table.damageTo('foe');
  table.dice(dice);
  table.attack('hero', 'foe', { switches });
  return table.damageTo('foe') - before;
}

describe('weapon damage', () => {
  test.each([
    ['Greataxe', '1d12+6', '1d12+9'],
    ['Orc double axe', '1d8+4', '1d8+6'],
    ['Longsword', '1d8+6', '1d8+8'],
  ])('a %s printed at %s for Strength 18 deals %s at Strength 22', (name, damage, stronger) => {
    const table = duel({ abilities: { str: 18 }, attacks: [{ name, bonus: 9, damage }] });
    table.run('creature.override', { creature: 'hero', figure: 'str', total: 22 });
    expect(table.get('hero').attacks[0].damage).toBe(stronger);
  });

  test('a hit deals at least 1, before damage reduction', () => {
    const hero = { attacks: [longsword({ damage: '1d8-4' })] };
    expect(hit(duel(hero), [d20(15), d8(2)])).toBe(1);
    expect(hit(duel(hero, reduction(5, 'magic')), [d20(15), d8(2)])).toBe(0);
  });

  test.each([
    [{ properties: ['flaming'] }],
    [{ extra: [{ dice: '1d6', type: 'fire' }] }],
    [{ properties: ['flaming'], extra: [{ dice: '1d6', type: 'fire' }] }],
  ])('a flaming sword’s fire is neither doubled nor reduced: %j', (flaming) => {
    const table = duel({ attacks: [longsword({ damage: '1d8+3', ...flaming })] }, reduction(10, 'adamantine'));
    expect(hit(table, [d20(19), d20(15), d8(5), d8(6), d6(4)])).toBe(11);
  });

  test('two blows of 30 are not massive damage', () => {
    const table = duel({ bab: 6, attacks: [longsword({ damage: '30' })] });
    table.dice(d20(18), d20(18));
    table.fullAttack('hero', 'foe');
    expect(table.damageTo('foe')).toBe(60);
  });

  test('a 20 always hits, a 1 always misses, and an unconfirmed threat is a plain hit', () => {
    expect(hit(duel({}, { ac: 50 }), [d20(20), d20(19), d8(4)])).toBe(4);
    expect(hit(duel({ attacks: [longsword({ bonus: 40 })] }), [d20(1)])).toBe(0);
  });

  test('sneak attack needs an opening and a clear sight of the vitals, and is not multiplied', () => {
    const rogue = { features: ['sneak attack +2d6'] };
    const table = duel(rogue);
    expect(hit(table, [d20(15), d8(4)])).toBe(4);
    expect(hit(table, [d20(19), d20(15), d8(4), d8(4), d6(3), d6(3)], { flanking: 1 })).toBe(14);
    expect(hit(table, [d20(15), d100(21), d8(4)], { flanking: 1, concealment: 1 })).toBe(4);
    expect(hit(duel(rogue, { type: 'Undead' }), [d20(19), d8(4)], { flanking: 1 })).toBe(4);
  });

  test('a ranged sneak attack works only within 30 ft.', () => {
    const table = duel({ features: ['sneak attack +1d6'], attacks: [longbow()] });
    expect(hit(table, [d20(15), d8(4)], { 'off guard': 1 })).toBe(4);
    expect(hit(table, [d20(15), d8(4), d6(2)], { 'off guard': 1, 'within 30 ft': 1 })).toBe(6);
  });

  test.each([
    ['Medium', 1, longsword(), '2d6'],
    ['Medium', 1, greatsword(), '3d6'],
    ['Medium', -1, greatsword(), '1d10'],
    ['Large', -1, longsword({ damage: '2d6' }), '1d8'],
    ['Medium', -2, longsword(), '1d4'],
    ['Medium', 1, spear({ range: 'ranged' }), '1d8'],
  ])('damage dice follow a %s creature changed by %i', (size, amount, weapon, dice) => {
    const table = duel({ size, attacks: [weapon] });
    grant(table, 'hero', { modifiers: [{ stat: 'size', amount }] });
    expect(table.get('hero').attacks[0].damage).toBe(dice);
  });
});

describe('full attacks', () => {
  test('a later attack comes at each 5 of base attack bonus, and haste adds one at the top', () => {
    const table = duel({
      bab: 11,
      attacks: [longsword({ bonus: 11, properties: ['speed'] }), battleaxe({ bonus: 11 })],
    });
    expect(routine(table, 1)).toEqual(['11 1d8', '6 1d8', '1 1d8']);
    expect(routine(table)).toHaveLength(4);
    grant(table, 'hero', { features: ['extra attack'] });
    expect(routine(table, 1)).toEqual(['11 1d8', '11 1d8', '6 1d8', '1 1d8']);
    expect(routine(table)).toHaveLength(4);
  });

  test.each([
    [[], battleaxe, -6, -10],
    [[], shortSword, -4, -8],
    [['Two-Weapon Fighting'], battleaxe, -4, -4],
    [['Two-Weapon Fighting'], shortSword, -2, -2],
  ])('two weapons, with feats %j: case %#', (feats, second, main, off) => {
    const attacks = [longsword({ damage: '1d8+4' }), second({ damage: '1d6+4', properties: ['off hand'] })];
    expect(routine(duel({ feats, attacks, abilities: { str: 18 } }), 2)).toEqual([
      `${5 + main} 1d8+4`,
      `${5 + off} 1d6+2`,
    ]);
  });

  test('natural weapons beside a held one are secondary', () => {
    const hero = { attacks: [longsword(), bite({ damage: '1d8+4' })], abilities: { str: 18 } };
    expect(routine(duel(hero), 2)[1]).toBe('0 1d8+2');
    expect(routine(duel({ ...hero, feats: ['Multiattack'] }), 2)[1]).toBe('3 1d8+2');
  });

  test('blows left when the target falls go to another', () => {
    const table = duel({ bab: 6 }, { hp: 3 });
    table.add('other', dummy());
    table.start({ hero: 20, foe: 10, other: 5 });
    table.dice(d20(15), d8(4), d20(13), d8(6));
    table.fullAttack('hero', 'foe');
    table.act('hero', 'finish-full-attack', 'other');
    expect(table.damageTo('other')).toBe(6);
    expect(() => table.act('hero', 'finish-full-attack', 'other')).toThrow('not open');
  });
});

describe('switches', () => {
  test.each([
    [{}, 5, 15],
    [{ flanking: 1 }, 7, 15],
    [{ 'higher ground': 1 }, 6, 15],
    [{ cover: 1 }, 5, 19],
    [{ cover: 1, 'improved cover': 1 }, 5, 23],
    [{ touch: 1 }, 5, 12],
    [{ 'off guard': 1 }, 5, 13],
    [{ nonlethal: 1 }, 1, 15],
    [{ charge: 1 }, 7, 15],
    [{ defensively: 1 }, 1, 15],
    [{ bonus: 3, penalty: 1 }, 7, 15],
  ])('in melee, %j is +%i against AC %i', (switches, bonus, ac) => {
    expect(figuresOf(duel(), switches)).toEqual({ bonus, ac });
  });

  test.each([
    [[], { range: 2 }, 1],
    [[], { 'into melee': 1 }, 1],
    [['Precise Shot'], { 'into melee': 1 }, 5],
    [['Point Blank Shot'], { 'within 30 ft': 1 }, 6],
    [[], { flanking: 1, 'higher ground': 1 }, 5],
  ])('at range, with %j, %j is +%i', (feats, switches, bonus) => {
    expect(figuresOf(duel({ feats, attacks: [longbow()] }), switches).bonus).toBe(bonus);
  });

  test('improved uncanny dodge yields only to a rogue four levels higher', () => {
    const foe = { features: ['improved uncanny dodge'], classes: [{ name: 'Barbarian', level: 5 }] };
    const bonus = (level) => figuresOf(duel({ classes: [{ name: 'Rogue', level }] }, foe), { flanking: 1 }).bonus;
    expect([bonus(8), bonus(9)]).toEqual([5, 7]);
  });

  test('a nonlethal blow leaves hit points alone', () => {
    const table = duel();
    hit(table, [d20(18), d8(4)], { nonlethal: 1 });
    expect(table.get('foe')).toMatchObject({ wounds: 0, nonlethal: 4 });
  });

  test.each([
    [longsword(), '1d8+3'],
    [greatsword(), '2d6+6'],
    [shortSword(), '1d6'],
    [claw(), '1d6+3'],
  ])('Power Attack 3, case %#', (weapon, damage) => {
    const table = duel({ attacks: [weapon], feats: ['Power Attack'] });
    expect(figuresOf(table, { 'power attack': 3 }).bonus).toBe(2);
    expect(table.get('hero').attacks[0].damage).toBe(damage);
    expect(() => table.attack('hero', 'foe', { switches: { 'power attack': 6 } })).toThrow('at most 5');
  });

  test.each([
    [{ charge: 1 }, 8],
    [{ defensively: 1 }, 12],
    [{ defensively: 1, 'combat expertise': 3 }, 15],
  ])('%j sets AC to %i until the next turn', (switches, ac) => {
    const table = duel({ feats: ['Combat Expertise'] });
    table.start({ hero: 20, foe: 10 });
    figuresOf(table, switches);
    table.next();
    expect(table.get('hero').figures.ac).toBe(ac);
    table.next();
    expect(table.get('hero').figures.ac).toBe(10);
  });

  test('total defense gives +4, or +6 to a tumbler, and bars attacks of opportunity', () => {
    const table = duel({ skills: { tumble: 5 } });
    table.act('hero', 'total-defense');
    table.act('foe', 'total-defense');
    expect([table.get('hero').figures.ac, table.get('foe').figures.ac]).toEqual([16, 19]);
    figuresOf(table, { opportunity: 1 });
    expect(table.asked[0]).toContain('total defense');
  });

  test('Rapid Shot is one more shot, all at −2', () => {
    const table = duel({ attacks: [longbow()], feats: ['Rapid Shot'] });
    table.dice(d20(11), d20(12), d8(3));
    table.fullAttack('hero', 'foe', { switches: { 'rapid shot': 1 } });
    expect(table.damageTo('foe')).toBe(3);
  });

  test('a charge is one blow, or with pounce all of them and two rakes', () => {
    const attacks = [claw(), bite(), claw({ name: 'Rake' })];
    for (const [features, blows] of [
      [[], 1],
      [['pounce'], 4],
    ]) {
      const table = duel({ attacks, features });
      table.dice(Array.from({ length: blows }, () => d20(2)));
      table.fullAttack('hero', 'foe', { switches: { charge: 1 } });
      expect(table.log.match(/misses/g)).toHaveLength(blows);
    }
  });

  test('a powerful charge has its own damage, and a set spear deals double', () => {
    const bull = duel({ attacks: [bite()], features: ['powerful charge 2d6+6'] });
    expect(hit(bull, [d20(15), d6(1), d6(2)], { charge: 1 })).toBe(9);
    expect(hit(duel({ attacks: [spear()] }), [d20(15), d8(1), d8(2)], { set: 1 })).toBe(3);
  });
});

describe('sight', () => {
  test('concealment misses on 20 or less, and Blind-Fight rolls again', () => {
    expect(hit(duel(), [d20(15), d100(20)], { concealment: 1 })).toBe(0);
    expect(hit(duel({ feats: ['Blind-Fight'] }), [d20(15), d100(20), d100(21), d8(3)], { concealment: 1 })).toBe(3);
  });

  test.each([
    ['hero', 'blinded'],
    ['foe', 'invisible'],
  ])('half of the blows miss when the %s is %s, but for blindsight', (who, condition) => {
    const [plain, keen] = [duel(), duel({ features: ['blindsight'] })];
    for (const table of [plain, keen]) afflict(table, who, condition);
    expect(hit(plain, [d20(15), d100(50)])).toBe(0);
    expect(hit(keen, [d20(15), d8(3)])).toBe(3);
  });

  test.each([
    [[], 7, 13],
    [['uncanny dodge'], 7, 15],
    [['see invisibility'], 5, 15],
  ])('an invisible attacker against %j', (features, bonus, ac) => {
    const table = duel({}, { features });
    afflict(table, 'hero', 'invisible');
    expect(figuresOf(table)).toEqual({ bonus, ac });
  });
});

describe('attacks of opportunity', () => {
  test('one a round, none while flat-footed, and a fresh one after its turn', () => {
    const table = duel();
    table.start({ hero: 10, foe: 20 });
    figuresOf(table, { opportunity: 1 });
    expect(table.asked).toEqual([expect.stringContaining('flat-footed')]);
    table.next(2);
    figuresOf(table, { opportunity: 1 });
    expect(table.asked).toHaveLength(1);
    figuresOf(table, { opportunity: 1 });
    expect(table.asked[1]).toContain('allowance');
  });

  test('Combat Reflexes adds the Dexterity bonus, even while flat-footed', () => {
    const table = duel({ feats: ['Combat Reflexes'], abilities: { dex: 14 } });
    table.start({ hero: 10, foe: 20 });
    for (let made = 0; made < 3; made++) figuresOf(table, { opportunity: 1 });
    expect(table.asked).toEqual([]);
    figuresOf(table, { opportunity: 1 });
    expect(table.asked).toHaveLength(1);
  });

  test('Mobility gives +4 against one provoked by moving', () => {
    expect(figuresOf(duel({}, { feats: ['Mobility'] }), { opportunity: 1 }).ac).toBe(19);
  });
});

describe('chosen foes', () => {
  test('Dodge counts against the named foe alone', () => {
    const table = duel({}, { feats: ['Dodge'] });
    table.add('friend', { attacks: [longsword()] });
    table.act('foe', 'dodge', 'hero');
    expect([figuresOf(table).ac, figuresOf(table, {}, { by: 'friend' }).ac]).toEqual([16, 15]);
  });

  test('a paladin’s smite adds Charisma and level against evil, so often a day', () => {
    const paladin = { classes: [{ name: 'Paladin', level: 4 }], abilities: { cha: 16 } };
    const table = duel(paladin, { alignment: 'CE' });
    expect(hit(table, [d20(7), d8(2)], { smite: 1 })).toBe(6);
    figuresOf(table, { smite: 1 });
    expect(table.asked[0]).toContain('no use of smite evil left');
    expect(figuresOf(duel(paladin), { smite: 1 }).bonus).toBe(5);
  });

  test('a favoured enemy takes more damage', () => {
    const ranger = { features: ['favored enemy (giants) +4', 'favoured enemy: undead'] };
    const damage = (type) => hit(duel(ranger, { type }), [d20(15), d8(2)]);
    expect(['Giant', 'Undead', 'Animal'].map(damage)).toEqual([6, 4, 2]);
  });
});

describe('weapon qualities', () => {
  const armed = (properties, foe, more) => duel({ attacks: [longsword({ properties, ...more })] }, foe);

  test.each([
    [{ properties: ['keen'] }, []],
    [{ properties: ['keen'], threat: 17 }, []],
    [{}, ['Improved Critical (longsword)']],
    [{ properties: ['keen'], threat: 17 }, ['Improved Critical (longsword)']],
  ])('a longsword with %j and %j threatens on 17 and no lower', (weapon, feats) => {
    const table = duel({ attacks: [longsword(weapon)], feats });
    expect(hit(table, [d20(16), d8(1)])).toBe(1);
    expect(hit(table, [d20(17), d20(15), d8(1), d8(1)])).toBe(2);
  });

  test('vorpal beheads on a confirmed 20 alone', () => {
    const table = armed(['vorpal']);
    hit(table, [d20(19), d20(15), d8(1), d8(1)]);
    hit(table, [d20(20), d20(2), d8(1)]);
    expect(table.get('foe').life).toBe('up');
    hit(table, [d20(20), d20(15), d8(1), d8(1)]);
    expect(table.get('foe').life).toBe('dead');
  });

  test('a burst goes off even against those immune to critical hits', () => {
    const table = armed(['flaming burst'], { type: 'Undead' });
    expect(hit(table, [d20(19), d20(15), d8(1), d6(2), { sides: 10, face: 7 }])).toBe(10);
  });

  test('holy is good and harms the evil more; bane is +2 and 2d6 against its foe', () => {
    expect(hit(armed(['holy'], { alignment: 'LE', ...reduction(10, 'good') }), [d20(15), d8(1), d6(2), d6(3)])).toBe(6);
    expect(hit(armed(['holy']), [d20(15), d8(1)])).toBe(1);
    expect(hit(armed(['giant bane'], { type: 'Giant' }), [d20(8), d8(1), d6(2), d6(3)])).toBe(8);
  });

  test('merciful, vicious, wounding, disruption and brilliant energy', () => {
    const merciful = armed(['merciful']);
    hit(merciful, [d20(15), d8(1), d6(2)]);
    expect(merciful.get('foe').nonlethal).toBe(3);
    const vicious = armed(['vicious']);
    expect([hit(vicious, [d20(15), d8(1), d6(2), d6(2), d6(6)]), vicious.damageTo('hero')]).toEqual([5, 6]);
    const wounding = armed(['wounding']);
    hit(wounding, [d20(15), d8(1)]);
    expect(wounding.get('foe').figures.con).toBe(9);
    const disruption = armed(['disruption'], { type: 'Undead' });
    hit(disruption, [d20(15), d8(1), d20(13)]);
    expect(disruption.get('foe').life).toBe('dead');
    expect(figuresOf(armed(['brilliant energy'], { included: [{ stat: 'ac', type: 'armor', amount: 3 }] })).ac).toBe(
      12,
    );
  });
});

test('a rider on a hit is stopped with the blow by damage reduction, unless it is a touch', () => {
  const riders = [{ key: 'chill', name: 'Chill', outcomes: [{ kind: 'condition', condition: 'dazzled' }] }];
  const conditions = (touch) => {
    const table = duel({ attacks: [claw({ riders, touch })] }, reduction(10, 'magic'));
    hit(table, [d20(15), d6(3)]);
    return table.get('foe').conditions;
  };
  expect([conditions(false), conditions(true)]).toEqual([[], ['dazzled']]);
});
