import { describe, expect, test } from 'vitest';
import { enchanted, holding, itemById, unidentified } from '#shared/content/items/makers';
import { recipeOf } from '#shared/content/items/recipe';
import { entryOf } from '#shared/content/spells/listings';
import { monsterNamed } from '#shared/content/monsters';
import { rulesetFor } from '#shared/house-rules/registry';
import { contentFor } from '#shared/rules/creature/content';
import { spell, times } from '../../../support/casting';
import { castListed, choose, member } from '../../../support/gear';
import { d100, d20, d4, d6, d8, scene } from '../../../support/scene';
import { fighter, outfit, SWORD } from '../../../support/outfit';

test.each([
  ['Ring of protection +3', { figures: { ac: 13, touch: 13 } }],
  ['Celestial armor', { figures: { ac: 18, speed: 30 } }],
  ['Belt of dwarvenkind', { figures: { con: 12 } }],
  ['Monk’s belt', { figures: { ac: 11 }, attacks: [{ damage: '1d8' }] }],
  ['Amulet of mighty fists +2', { attacks: [{ bonus: 3, damage: '1d3+2' }] }],
  ['Luck blade (0 wishes)', { figures: { fort: 3 }, attacks: [{ bonus: 3 }] }],
  ['Holy avenger', { attacks: [{ bonus: 3 }] }],
  ['Mantle of spell resistance', { defenses: { spellResistance: 21 } }],
  ['Wings of flying', { movement: { speed: 30, otherSpeeds: { fly: 60 } } }],
  ['Stone of weight', { figures: { speed: 15 } }],
  ['Ring of clumsiness', { figures: { dex: 6 } }],
  ['Cursed −2 sword', { attacks: [{ bonus: -1, damage: '1d8−2' }] }],
  ['Robe of powerlessness', { figures: { str: 1, int: 1 } }],
  ['Chaos diamond', { negativeLevels: [{ kind: 'fixed' }] }],
])('a 1st-level fighter with %s has its figures', (name, figures) =>
  expect(outfit(fighter(), [name]).hero()).toMatchObject(figures),
);

describe('an item that speaks of a class', () => {
  function ofCopy(original, level, item, more = {}) {
    const table = scene();
    const entry = contentFor(rulesetFor(table.state), null).classes.get(original);
    table.run('content.put', { content: { classes: [{ ...entry, name: 'Copy' }] } });
    table.add('hero', member('Copy', level, { wis: 14 }, more));
    table.run('gear.add', { creature: 'hero', item: { ...itemById(item), equipped: true } });
    return table.get('hero');
  }

  test.each([
    ['Human', 14, '2d6'],
    ['Halfling', 16, '1d10−1'],
  ])('makes a %s of a copied monk’s 7th level a monk of the 12th', (race, ac, damage) =>
    expect(ofCopy('Monk', 7, 'Monk’s belt', { race })).toMatchObject({ figures: { ac }, attacks: [{ damage }] }),
  );

  test('is a holy avenger in the hands of a copied paladin', () =>
    expect(ofCopy('Paladin', 3, 'Holy avenger')).toMatchObject({ defenses: { spellResistance: 8 } }));
});

test('a golembane scarab gets past a golem’s damage reduction, whatever the golem is called', () => {
  const golem = { ...monsterNamed('Iron Golem').sheet, race: '' };
  const { table } = outfit({ attacks: [{ ...SWORD, bonus: 40 }] }, ['Golembane scarab'], golem);
  table.dice(d20(10), d8(5));
  table.attack('hero', 'foe');
  expect(table.damageTo('foe')).toBe(5);
});

test('a paladin wields the holy avenger as +5, with spell resistance', () =>
  expect(outfit(member('Paladin', 1), ['Holy avenger']).hero()).toMatchObject({
    attacks: [{ bonus: 6, damage: '1d8+5' }],
    defenses: { spellResistance: 6 },
  }));

test.each([
  ['Necklace of fireballs type I', 0, [d20(2), times(5, d6(2))], 10],
  ['Horn of blasting', 0, [d20(16), times(5, d6(2))], 5],
  ['Javelin of lightning', 0, [d20(13), times(5, d6(3))], 15],
  ['Flame tongue', 0, [d20(15), times(4, d6(2))], 8],
  ['Major circlet of blasting', 0, [d20(15)], 40],
  ['Lion’s shield', 0, [d20(15), d6(3), d6(4)], 7],
  ['Bead of force', 0, [d20(16), times(5, d6(1))], 5],
  ['Acid flask', 0, [d20(15), d6(4)], 4],
])('a character entered as totals uses %s on a foe', (name, place, dice, damage) => {
  const { table, use } = outfit({}, [name]);
  table.dice(...dice);
  use(place, 'foe');
  expect(table.damageTo('foe')).toBe(damage);
});

test('a carried item refers to the built-in one', () => {
  const { table } = outfit({}, ['Boots of speed']);
  expect(Object.keys(table.state.creatures[table.id('hero')].gear[0]).sort()).toEqual([
    'equipped',
    'id',
    'kind',
    'name',
    'quantity',
    'slot',
    'stock',
    'weight',
  ]);
});

test('boots of speed give ten rounds a day, a round at a time', () => {
  const { table, use, hero, gear } = outfit({}, ['Boots of speed']);
  table.start({ hero: 20, foe: 10 });
  use();
  expect(hero().figures).toMatchObject({ ac: 11, speed: 60 });
  table.next(6);
  use();
  expect([hero().figures.ac, gear()[0].spent.haste.count]).toEqual([10, 3]);
  use();
  table.next(13);
  expect(hero().figures.ac).toBe(11);
  table.next();
  expect(hero().figures.ac).toBe(10);
});

test('a pearl of power recalls a spell of its level', () => {
  const { table, use, hero } = outfit(member('Wizard', 1, { int: 12 }), ['Pearl of power (level 1)']);
  choose(table, 'hero', 'Wizard', { prepared: [['Shield', 1]] });
  expect(use).toThrow('has cast no prepared spell');
  castListed(table, 'hero', 'Wizard', ['Shield', 1]);
  use();
  expect(Object.values(hero().spent)).toEqual([0, 0]);
});

test('the staff of power smites for a charge, and its retributive strike deals 8 for each', () => {
  const { table, use, gear } = outfit(member('Wizard', 1), [{ ...itemById('Staff of power'), charges: 6 }]);
  use(10);
  table.dice(d20(15), d6(3), d6(3));
  table.attack('hero', 'foe');
  expect([table.damageTo('foe'), gear()[0].charges]).toEqual([10, 5]);
  table.dice(d20(2), d100(50));
  use(11, 'foe');
  expect([table.damageTo('foe'), gear()]).toEqual([50, []]);
});

test.each([
  ['Rod of absorption', { charges: 49, energy: 1 }, []],
  ['Brooch of shielding', { charges: 97 }, [d4(3)]],
])('%s takes a magic missile', (name, left, dice) => {
  const { table, gear } = outfit({}, [name]);
  table.dice(dice);
  table.use('foe', { ...spell('magic missile'), casterLevel: 1 }, 'hero');
  expect([table.damageTo('hero'), gear()[0]]).toMatchObject([0, left]);
});

test('a ring of spell storing takes a slot, and gives the spell back once', () => {
  const { table, use, gear, hero } = outfit(member('Wizard', 1, { int: 12 }), ['Minor ring of spell storing']);
  choose(table, 'hero', 'Wizard', { prepared: [['Shield', 1]] });
  use();
  use(1);
  expect([hero().spent['slot:Wizard:1'], hero().figures.ac, gear()[0].held]).toEqual([1, 14, []]);
});

test('a ring of wizardry doubles the spells of its level, and not the bonus ones', () =>
  expect(outfit(member('Wizard', 2, { int: 12 }), ['Ring of wizardry I']).hero().sheet.spellcasting[0].slots).toEqual([
    4, 5,
  ]));

test.each([
  [25, [d8(4)], 4],
  [26, [d8(4), d8(4)], 8],
])('light fortification meets a critical hit with %i on d%%', (roll, dice, damage) => {
  const { table } = outfit({}, [enchanted('chain-shirt', { enhancement: 1, abilities: ['light fortification'] })]);
  table.dice(d20(20), d20(15), d100(roll), dice);
  table.attack('foe', 'hero');
  expect(table.damageTo('hero')).toBe(damage);
});

test('a typed attack has the abilities of the weapon in hand, which rejects the wrong bearer', () => {
  const { table, hero, change } = outfit(
    { alignment: 'NE', racialHitDice: 4, attacks: [SWORD] },
    [enchanted('longsword', { enhancement: 1, abilities: ['holy'] })],
    { alignment: 'CE' },
  );
  table.dice(d20(15), d8(1), d6(2), d6(2));
  table.attack('hero', 'foe');
  expect([table.damageTo('foe'), hero().negativeLevels.length]).toEqual([5, 1]);
  change({ equipped: false });
  expect(hero().negativeLevels).toEqual([]);
});

test('a manual gives its bonus after six days', () => {
  const { table, use, hero } = outfit(fighter(), ['Manual of gainful exercise +2']);
  use();
  table.wait(6 * 14_400);
  expect([hero().figures.str, hero().gear]).toEqual([12, []]);
});

test('a cursed item asks before it comes off', () => {
  const { table, change } = outfit({}, ['Stone of weight']);
  change({ equipped: false });
  expect(table.asked).toEqual([expect.stringContaining('without remove curse')]);
});

describe('counting', () => {
  test('two wands have 100 charges', () =>
    expect(
      outfit({}, [{ ...holding('wand', entryOf('Shield')), quantity: 2 }])
        .gear()
        .map(({ charges }) => charges),
    ).toEqual([50, 50]));

  test('one of three potions is handed over', () => {
    const { table, gear } = outfit({}, [{ ...holding('potion', entryOf('Fly')), quantity: 3 }]);
    table.run('gear.remove', { creature: 'hero', id: gear()[0].id, target: 'foe' });
    expect([gear()[0].quantity, table.get('foe').gear[0].quantity]).toEqual([2, 1]);
  });

  test('a used rod is still used in other hands', () => {
    const { table, gear } = outfit(member('Wizard', 1, { int: 12 }), ['Lesser rod of extend spell']);
    const [{ id }] = gear();
    table.run('power.use', { creature: 'hero', power: spell('shield'), targets: [], switches: { [`rod:${id}`]: 1 } });
    table.run('gear.remove', { creature: 'hero', id, target: 'foe' });
    expect(table.get('foe').gear[0].spent.rod.count).toBe(1);
  });

  test('taking 5,000 gp from a purse of 1,200 asks first', () => {
    const table = scene();
    table.run('purse.change', { copper: 120_000 });
    table.run('purse.change', { copper: -500_000 });
    expect(table.asked).toEqual(['The purse holds 1,200 gp, short of 5,000 gp.']);
  });

  test('2,500 gp weigh 50 pounds, unless they are stowed', () => {
    const { table, hero } = outfit(fighter(), []);
    table.run('gear.coins', { creature: 'hero', copper: 250_000 });
    expect(hero().figures.speed).toBe(20);
    table.run('gear.stowCoins', { creature: 'hero', stowed: true });
    expect(hero().figures.speed).toBe(30);
  });
});

describe('a shield', () => {
  test.each([
    ['Heavy steel shield', 10],
    ['Buckler', 11],
  ])('%s leaves an archer with Armor Class %i', (shield, ac) => {
    const { table, hero } = outfit(fighter(), [shield, 'Longbow']);
    table.dice(d20(2));
    table.attack('hero', 'foe');
    expect(hero().figures.ac).toBe(ac);
  });

  test.each([
    [{}, d4(3), 6],
    [{ enhancement: 1, abilities: ['bashing'] }, d8(3), 7],
  ])('made as %j bashes, and gives no bonus for it', (making, die, damage) => {
    const { table, hero } = outfit(fighter(1, { str: 16 }), [enchanted('heavy-steel-shield', making)]);
    table.dice(d20(15), die);
    table.act('hero', 'shield-bash', 'foe');
    expect([table.damageTo('foe'), hero().figures.ac]).toEqual([damage, 10]);
  });
});

test('a double weapon is a one-handed and a light one', () => {
  const hero = fighter(1, { str: 16, dex: 15 });
  hero.build.levels[0].feats = [{ name: 'Two-Weapon Fighting' }];
  const routine = outfit(hero, [enchanted('quarterstaff', { enhancement: 1 })])
    .hero()
    .fullAttacks.at(-1);
  expect(routine.map(({ bonus, damage }) => `${bonus} ${damage}`)).toEqual(['3 1d6+4', '3 1d6+1']);
});

test('an unidentified item keeps its name from the players until identify reveals it', () => {
  const { table, use, gear } = outfit(member('Wizard', 1), [unidentified(itemById('Boots of speed'))]);
  table.start({ hero: 20, foe: 10 });
  use();
  expect(JSON.stringify(table.players())).not.toMatch(/haste|of speed/i);
  table.run('purse.change', { copper: 15_000 });
  table.reply('spell');
  table.run('gear.identify', { creature: 'hero', id: gear()[0].id });
  expect([gear()[0].unidentified, table.state.purse]).toEqual([undefined, 5000]);
});

test('crafting takes gold, experience and days, and says what the maker lacks', () => {
  const { table, hero } = outfit({ ...member('Wizard', 5, { int: 16 }), xp: 10_500 }, []);
  table.run('purse.change', { copper: 600_000 });
  table.run('gear.craft', { creature: 'hero', item: holding('wand', entryOf('Fireball')), payer: 'purse' });
  expect(table.asked).toEqual([expect.stringContaining('needs Craft Wand and fireball')]);
  table.wait(12 * 14_400 - 1);
  expect([hero().xp, table.state.purse, hero().gear ?? []]).toEqual([10_050, 37_500, []]);
  table.wait(1);
  expect(hero().gear).toMatchObject([{ name: 'Wand of fireball', charges: 50 }]);
});

// A day for each 1,000 gp of the base price, which leaves out components and the plain item.
test.each([
  ['Manual of quickness of action +3', 8],
  ['Ring of three wishes', 23],
  ['Golem manual (iron)', 7],
  ['Absorbing shield', 50],
  ['Mattock of the titans', 20],
  ['Boots of speed', 12],
])('making “%s” takes %i days', (name, days) => expect(recipeOf(itemById(name)).days).toBe(days));

test('a crystal ball’s maker needs the spell that is added to it', () => {
  const spells = (name) => recipeOf(itemById(name)).spells.flat();
  expect([spells('Crystal ball'), spells('Crystal ball with true seeing')]).toEqual([
    ['scrying'],
    ['scrying', 'true seeing'],
  ]);
});

test('the log gives the item’s duration, and not its spell’s', () => {
  const { table, use } = outfit(member('Fighter'), ['Boots of speed']);
  use();
  table.wait(3);
  use();
  use();
  expect(table.log).toMatch(/Haste for 10 rounds.*Haste for 7 rounds/s);

  const armored = outfit(member('Fighter'), [enchanted('Full plate', { enhancement: 1, abilities: ['etherealness'] })]);
  armored.use();
  expect(armored.table.log).toContain('hero: Ethereal.');
});
