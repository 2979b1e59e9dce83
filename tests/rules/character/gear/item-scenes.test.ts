import { expect, test } from 'vitest';
import { bookItems } from '#shared/content/items/catalogue';
import { enchanted, itemById } from '#shared/content/items/makers';
import { entryOf } from '#shared/content/spells/listings';
import { spell, times } from '../../../support/casting';
import { choose, castListed, member } from '../../../support/gear';
import { fighter, outfit, SWORD } from '../../../support/outfit';
import { d10, d100, d12, d2, d20, d4, d6, d8 } from '../../../support/scene';

const all = bookItems().map(({ item }) => item);
const named = (pattern) =>
  all.filter(({ name }) => pattern.test(name)).map(({ name }) => [name, Number(/\+(\d)/.exec(name)?.[1])]);
const conditionsOf = (table, key = 'foe') => table.get(key).conditions;

// prettier-ignore
const GRADED = [[/^Amulet of health/, 'con', 10], [/^Belt of giant/, 'str', 10], [/^Gloves of dexterity/, 'dex', 10], [/^Headband/, 'int', 10], [/^Periapt of wisdom/, 'wis', 10], [/^Cloak of charisma/, 'cha', 10],
  [/^Ring of protection/, 'touch', 10], [/^Amulet of natural/, 'flatFooted', 10], [/^Bracers of armor/, 'ac', 10], [/^Cloak of resistance/, 'will', 0]];

test.each(
  GRADED.flatMap(([pattern, figure, base]) => named(pattern).map(([name, plus]) => [name, figure, base + plus])),
)('%s brings %s to %i', (name, figure, value) => expect(outfit(fighter(), [name]).hero().figures[figure]).toBe(value));

// prettier-ignore
test.each([
  ['Ring of climbing', 'climb', 5], ['Improved ring of jumping', 'jump', 10], ['Ring of swimming', 'swim', 5], ['Ring of chameleon power', 'hide', 10], ['Boots of elvenkind', 'move silently', 5], ['Cloak of elvenkind', 'hide', 5],
  ['Cloak of the bat', 'hide', 5], ['Robe of blending', 'hide', 10], ['Robe of eyes', 'spot', 10], ['Eyes of the eagle', 'spot', 5], ['Goggles of minute seeing', 'search', 5], ['Lens of detection', 'search', 5],
  ['Gloves of swimming and climbing', 'swim', 5], ['Vest of escape', 'escape artist', 6], ['Dark blue ioun stone', 'listen', 2], ['Climber’s kit', 'climb', 2], ['Boots of striding and springing', 'jump', 9],
])('%s gives %s %i', (name, skill, total) => expect(outfit(fighter(), [name]).hero().sheet.skills[skill]).toBe(total));

// prettier-ignore
test.each([
  ['Adamantine breastplate', 15], ['Banded mail of luck', 19], ['Breastplate of command', 17], ['Demon armor', 22], ['Dragonhide plate', 18], ['Dwarven plate', 18], ['Elven chain', 15], ['Mithral full plate of speed', 19], ['Mithral shirt', 14],
  ['Plate armor of the deep', 19], ['Rhino hide', 15], ['Absorbing shield', 13], ['Caster’s shield', 12], ['Darkwood buckler', 11], ['Darkwood shield', 12], ['Lion’s shield', 14], ['Mithral heavy shield', 12], ['Spined shield', 13],
  ['Winged shield', 15], ['Dusty rose ioun stone', 11], ['The Shadowstaff', 14], ['Armor of rage', 19],
])('%s makes Armor Class %i', (name, ac) => expect(outfit(fighter(3, { str: 18 }), [name]).hero().figures.ac).toBe(ac));

const UNDEAD = { type: 'Undead', abilities: { con: null } };
const CONSTRUCT = { type: 'Construct', abilities: { con: null } };
const critical = [d20(20), d20(19)];

// A weapon, the foe, the dice of one attack by a 1st-level fighter, and what becomes of the foe.
// prettier-ignore
test.each([
  ['Flame tongue', {}, [d20(15), d8(4), d6(3)], { wounds: 8 }],
  ['Frost brand', {}, [d20(15), d6(1), d6(1), d6(3)], { wounds: 8 }],
  ['Sun blade', { ...UNDEAD, alignment: 'NE' }, [d20(15), d10(3), d10(3)], { wounds: 14 }],
  ['Mace of smiting', CONSTRUCT, [...critical, d8(1)], { life: 'dead' }],
  ['Mace of smiting', { type: 'Outsider' }, [...critical, times(4, d8(1))], { wounds: 16 }],
  ['Nine lives stealer', {}, [...critical, d8(1), d8(1), d20(19)], { life: 'dead' }],
  ['Sword of life stealing', { racialHitDice: 5 }, [...critical, d8(1), d8(1), d6(3)], { negativeLevels: [{ dc: 16 }] }],
  ['Sword of the planes', { type: 'Outsider' }, [d20(15), d8(1)], { wounds: 5 }],
  ['Shifter’s sorrow', { subtypes: ['shapechanger'] }, [d20(18), d8(2), d6(1), d6(1)], { wounds: 4 }],
  ['Rapier of puncturing', {}, [d20(15), d6(1)], { abilityDamage: { con: 1 } }],
  ['Rod of withering', {}, [d20(15), d20(16), d4(2), d4(3)], { wounds: 0, abilityDamage: { str: 2, con: 3 } }],
  ['The Saint’s Mace', { alignment: 'CE' }, [d20(15), d8(1), times(4, d6(1))], { wounds: 10 }],
  ['Life-drinker', { racialHitDice: 5 }, [d20(15), d12(1)], { negativeLevels: [{ dc: 16 }, { dc: 16 }] }],
])('%s strikes %j', (name, foe, dice, result) => {
  const { table } = outfit(fighter(name === 'Life-drinker' ? 2 : 1), [name], foe);
  table.dice(...dice);
  table.attack('hero', 'foe');
  expect(table.get('foe')).toMatchObject(result);
});

test.each([
  ['Slaying arrow (dragon)', [d20(19)], { life: 'dead' }],
  ['Greater slaying arrow (dragon)', [d20(20)], { life: 'up' }],
  ['Sleep arrow', [d20(10)], { wounds: 0, nonlethal: 3, conditions: expect.arrayContaining(['unconscious']) }],
])('%s is shot', (name, dice, result) => {
  const { table } = outfit(fighter(), ['Longbow', name], { type: name.includes('dragon') ? 'Dragon' : 'Humanoid' });
  table.act('hero', 'choose-ammunition');
  table.dice(d20(15), d8(2), dice);
  table.attack('hero', 'foe');
  expect(table.get('foe')).toMatchObject(result);
});

// An item, which of its uses, the foe, the dice, and what becomes of the foe.
// prettier-ignore
test.each([
  ['Ring of the ram', 2, {}, [d20(15), times(3, d6(2)), d20(10), d20(10)], { wounds: 6 }],
  ['Ring of shooting stars', 2, {}, times(4, d6(2)), { wounds: 8 }],
  ['Ring of shooting stars', 6, {}, [d20(12)], { wounds: 36 }],
  ['Ring of shooting stars', 8, {}, times(4, d8(2)), { wounds: 8 }],
  ['Rod of thunder and lightning', 3, {}, [d20(15), times(9, d6(2))], { wounds: 18 }],
  ['Rod of thunder and lightning', 4, {}, [d20(15), times(9, d6(1)), times(4, d6(1))], { wounds: 29, conditions: ['deafened'] }],
  ['Rod of flame extinguishing', 2, { subtypes: ['fire'] }, [d20(15), times(6, d6(2))], { wounds: 12 }],
  ['Rod of lordly might', 2, {}, [d20(15), d20(16), d4(2), d4(3)], { wounds: 5 }],
  ['Rod of wonder', 0, {}, [d100(16), d20(13)], { conditions: ['prone'] }],
  ['Rod of wonder', 0, {}, [d100(70), d20(14), times(6, d6(2))], { wounds: 12 }],
  ['Rapier of puncturing', 0, {}, [d20(15), d6(4)], { abilityDamage: { con: 4 } }],
  ['Spined shield', 0, {}, [d20(9), d10(4)], { wounds: 5 }],
  ['Robe of stars', 0, {}, [d20(5), d2(2)], { wounds: 7 }],
  ['Mask of the skull', 0, {}, [d20(15), d20(19)], { life: 'dead' }],
  ['Minor circlet of blasting', 0, {}, [d20(15), times(3, d8(2))], { wounds: 6 }],
  ['Greater horn of blasting', 0, {}, [d20(18), times(14, d6(1))], { wounds: 10, conditions: ['deafened', 'stunned'] }],
  ['Gem of brightness', 1, {}, [d20(13), d4(2)], { conditions: ['blinded'] }],
  ['Eyes of petrification', 0, {}, [d20(18)], { conditions: expect.arrayContaining(['petrified']) }],
  ['Eyes of doom', 0, {}, [d20(10)], { conditions: ['shaken'] }],
  ['Pipes of haunting', 0, {}, [d20(15), d20(12)], { conditions: expect.arrayContaining(['frightened']) }],
  ['Dust of dryness', 0, { type: 'Elemental', subtypes: ['water'] }, [d20(18), times(5, d6(2))], { wounds: 10 }],
  ['Dust of disappearance', 0, {}, [d6(2), d6(3)], { conditions: ['invisible'] }],
  ['Instant fortress', 0, {}, [d20(18), times(10, d10(2))], { wounds: 20 }],
  ['Iron bands of binding', 0, {}, [d20(10)], { conditions: ['helpless'] }],
  ['Rope of entanglement', 0, {}, [], { conditions: ['entangled'] }],
  ['Decanter of endless water', 0, {}, [d20(12), d4(3)], { wounds: 3 }],
  ['Caltrops', 0, {}, [d20(12)], { wounds: 1, figures: { speed: 15 } }],
  ['Flask of curses', 0, {}, [d20(16)], { figures: { will: -2 } }],
  ['Potion of poison', 0, {}, [d20(15), d10(4)], { abilityDamage: { con: 4 } }],
  ['The Shadowstaff', 3, {}, [d20(15), times(10, d6(1))], { wounds: 10 }],
])('%s, in its use %i, meets %j', (name, place, foe, dice, result) => {
  const { table, use } = outfit({}, [name], foe);
  table.dice(...dice);
  use(place, 'foe');
  expect(table.get('foe')).toMatchObject(result);
});

// prettier-ignore
test.each([
  ['Ring of force shield', 0, [], { figures: { ac: 12 } }],
  ['Ring of invisibility', 0, [], { conditions: ['invisible'] }],
  ['Rod of flailing', 0, [], { figures: { ac: 14, will: 4 } }],
  ['Cloak of the manta ray', 0, [], { figures: { ac: 13 }, movement: { otherSpeeds: { swim: 60 } } }],
  ['Broom of flying', 0, [], { movement: { otherSpeeds: { fly: 40 } } }],
  ['Cube of force', 2, [], { figures: { speed: 15 } }],
  ['Candle of invocation', 0, [], { figures: { will: 2 }, gear: [] }],
  ['Elixir of vision', 0, [], { effects: [{ ends: { at: expect.any(Number) } }], gear: [] }],
  ['Vacuous grimoire', 0, [d20(14), d20(14)], { abilityDrain: { int: 1, wis: 2 } }],
  ['Deck of many things', 0, [{ sides: 22, face: 4 }], { figures: { will: -1 } }],
])('%s, in its use %i, changes its owner', (name, place, dice, result) => {
  const { table, use, hero } = outfit({}, [name]);
  table.dice(dice);
  use(place, 'hero');
  expect(hero()).toMatchObject(result);
});

// An item that is worn, a spell that the foe casts at its wearer at caster level 13, the dice, and the wounds.
// prettier-ignore
test.each([
  ['Minor ring of fire resistance', 'fireball', [d20(2), times(10, d6(2))], 10],
  ['Ring of evasion', 'fireball', [d20(20)], 0],
  ['Frost brand', 'fireball', [d20(2), times(10, d6(2))], 10],
  ['Scarab of protection', 'finger of death', [], 0],
  ['Pale lavender ioun stone', 'magic missile', [], 0],
  ['Necklace of adaptation', 'cloudkill', [], 0],
])('%s meets %s', (name, cast, dice, wounds) => {
  const { table, hero } = outfit({}, [name]);
  table.dice(...dice);
  table.use('foe', { ...spell(cast), casterLevel: 13 }, 'hero');
  expect([hero().wounds, hero().life]).toEqual([wounds, 'up']);
});

test.each([
  ['Ring of regeneration', 4],
  ['Pearly white ioun stone', 8],
])('%s leaves a 3rd-level character, after two hours, with %i of 10 wounds', (name, wounds) => {
  const { table } = outfit({ racialHitDice: 3 }, [name]);
  table.damage('hero', 10);
  table.wait(1200);
  expect(table.damageTo('hero')).toBe(wounds);
});

test('a periapt of wound closure stops the bleeding at once', () => {
  const { table, hero } = outfit({ hp: 10 }, ['Periapt of wound closure']);
  table.damage('hero', 13);
  expect(hero().life).toBe('stable');
});

test('a horn of blasting explodes on 20 or less the second time', () => {
  const { table, use, gear } = outfit({}, ['Horn of blasting']);
  table.dice(d20(20), times(5, d6(2)), d100(20), times(10, d6(1)));
  use(0, 'foe');
  use(0, 'foe');
  expect([table.damageTo('hero'), gear()]).toEqual([10, []]);
});

test('an oathbow is +5 with 2d6 more against the sworn foe', () => {
  const { table, use } = outfit(fighter(1, { str: 14 }), ['Oathbow']);
  use(0, 'foe');
  table.dice(d20(4), d8(1), d6(1), d6(1));
  table.attack('hero', 'foe');
  expect(table.damageTo('foe')).toBe(1 + 2 + 5 + 2);
});

test('the rod of lordly might becomes a +4 battleaxe', () => {
  const { use, hero } = outfit(fighter(), ['Rod of lordly might']);
  use(5);
  expect(hero().attacks[0]).toMatchObject({ bonus: 5, damage: '1d8+4' });
});

test('a rod of cancellation drains a ring, and crumbles', () => {
  const { table, use, gear } = outfit({}, ['Rod of cancellation']);
  table.run('gear.add', { creature: 'foe', item: { ...itemById('Ring of evasion'), equipped: true } });
  table.dice(d20(15), d20(17));
  use(0, 'foe');
  expect([gear(), table.get('foe').gear[0].features]).toEqual([[], undefined]);
});

test('a defending weapon moves its bonus to Armor Class', () => {
  const { table, hero } = outfit(fighter(), [enchanted('longsword', { enhancement: 2, abilities: ['defending'] })]);
  table.act('hero', 'defending-weapon');
  expect(hero()).toMatchObject({ figures: { ac: 12 }, attacks: [{ bonus: 1, damage: '1d8' }] });
});

test('a dancing weapon fights at the base attack bonus, with no Strength', () => {
  const { table } = outfit(fighter(1, { str: 18 }), [
    enchanted('longsword', { enhancement: 1, abilities: ['dancing'] }),
  ]);
  table.dice(d20(8), d8(3));
  table.act('hero', 'dancing-weapon', 'foe');
  expect(table.damageTo('foe')).toBe(4);
});

test('a spell storing weapon releases its spell on a hit', () => {
  const { table, use } = outfit(member('Wizard', 1, { int: 12 }), [
    enchanted('dagger', { enhancement: 1, abilities: ['spell storing'] }),
  ]);
  choose(table, 'hero', 'Wizard', { prepared: [['Magic missile', 1]] });
  use();
  table.dice(d20(15), d4(1), d4(3));
  table.attack('hero', 'foe');
  expect(table.damageTo('foe')).toBe(2 + 4);
});

test('a ring of clumsiness spoils one arcane spell in five', () => {
  const { table, hero } = outfit(member('Wizard', 1, { int: 12 }), ['Ring of clumsiness']);
  choose(table, 'hero', 'Wizard', { prepared: [['Shield', 1]] });
  table.dice(d100(20));
  castListed(table, 'hero', 'Wizard', ['Shield', 1]);
  expect(hero().effects).toEqual([]);
});

test.each([
  ['Cloak of poisonousness', { life: 'dead' }],
  ['Scarab of death', { life: 'dead' }],
  ['Helm of opposite alignment', { sheet: { alignment: 'CE' } }],
])('%s goes off as it is put on', (name, result) => {
  const { table, change, hero } = outfit({ alignment: 'LG' }, [{ ...itemById(name), equipped: false }]);
  table.dice(d20(14));
  change({ equipped: true });
  expect(hero()).toMatchObject(result);
});

test.each([
  ['Robe of vermin', { figures: { will: 2 } }],
  ['Berserking sword', { figures: { str: 14, ac: 8 } }],
  ['Boots of dancing', { figures: { ref: -10 } }],
])('%s shows its curse in a fight', (name, result) => {
  const { table, hero } = outfit(fighter(), [name]);
  table.start({ hero: 20, foe: 10 });
  expect(hero()).toMatchObject(result);
});

test('a bag of tricks and an elemental gem bring their creatures into the fight', () => {
  const { table, gear } = outfit({}, ['Bag of tricks (rust)', 'Elemental gem (fire)']);
  table.start({ hero: 20, foe: 10 });
  table.dice(d100(31));
  for (const { id } of gear()) table.run('gear.use', { creature: 'hero', id });
  expect(Object.values(table.state.creatures).map(({ name }) => name.toLowerCase())).toEqual([
    'hero',
    'foe',
    'wolf',
    'large fire elemental',
  ]);
  expect(conditionsOf(table, 'hero')).toEqual([]);
});

test('every spell in an item is one of the book’s, at a level that it has unless it is heightened', () => {
  const spells = all.flatMap(({ activations = [] }) => activations.flatMap((each) => each.spell ?? []));
  const odd = spells.filter(({ name, level }) => !Object.values(entryOf(name)?.levels ?? {}).includes(level));
  expect(odd.map(({ name }) => name).sort()).toEqual(['Charm person', 'Maximized searing light']);
});

test('a robe of eyes cannot be flanked', () => {
  const { table } = outfit({ ac: 22 }, ['Robe of eyes']);
  table.dice(d20(10));
  table.attack('foe', 'hero', { switches: { flanking: 1 } });
  expect(table.damageTo('hero')).toBe(0);
});

test('a flail wins a disarm by its +2', () => {
  const { table } = outfit(fighter(), ['Flail'], { attacks: [{ ...SWORD, bonus: 1 }] });
  table.dice(d20(2), d20(10), d20(11));
  table.act('hero', 'disarm', 'foe');
  expect(table.log).toContain('Disarm: hero 13 against foe 12');
});

test('a rod of wonder’s butterflies blind its wielder too', () => {
  const { table, use } = outfit(fighter(), ['Rod of wonder']);
  table.dice(d100(47), d20(14), d20(13));
  use(0, 'foe');
  expect([conditionsOf(table), conditionsOf(table, 'hero')]).toEqual([[], ['blinded']]);
});

test('a sheet of totals that names only its race has that race’s subtype', () => {
  const { table } = outfit(fighter(), ['Longbow', 'Slaying arrow (dwarf)'], { race: 'Dwarf' });
  table.act('hero', 'choose-ammunition');
  table.dice(d20(15), d8(2), d20(2));
  table.attack('hero', 'foe');
  // The sheet itself is left as it was typed, so that another race can be typed over it.
  expect(table.get('foe')).toMatchObject({ life: 'dead', sheet: { subtypes: [] } });
});
