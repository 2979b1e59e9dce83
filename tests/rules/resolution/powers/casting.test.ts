import { describe, expect, test } from 'vitest';
import { listedSpell } from '#shared/content/spells';
import { readMetamagic } from '#shared/content/feats/metamagic';
import { defensesIn } from '#shared/model/passive-features';
import { cast, effectsOn, spell, times } from '../../../support/casting';
import { d3, d4, d6, d8, d20, d100, scene } from '../../../support/scene';

const feats = ['Empower', 'Extend', 'Heighten', 'Maximize', 'Quicken', 'Still', 'Silent'].map(
  (feat) => `${feat} Spell`,
);

/** A 6th-level caster with a +3 modifier. Each spell is a name and a level. */
function caster(className, spells, { failure, rules, ...more } = {}) {
  const prepared = className === 'Sorcerer' ? undefined : 1;
  const list = spells.map(([name, level]) => ({ name, level, prepared }));
  const slots = prepared ? [] : Array(10).fill(1);
  const spellcasting = [{ className, ability: 'int', casterLevel: 6, failure, slots, spells: list }];
  const table = scene({
    rules,
    mage: { feats, abilities: { int: 16 }, spellcasting, ...more },
    foe: { role: 'monster' },
  });
  table.start({ mage: 20, foe: 10 });
  const casts = (switches = {}, [name, level] = spells[0], swapped = undefined) => {
    const listing = { className, name, level, swapped };
    table.run('power.use', {
      creature: 'mage',
      power: listedSpell({ name, level }),
      targets: ['foe'],
      listing,
      switches,
    });
  };
  const spent = () => table.state.fight.combatants[table.id('mage')].spent;
  return { table, casts, spent };
}

describe('metamagic', () => {
  test.each([
    [{ empower: 1 }, 6, 27, 5, 16],
    [{ maximize: 1 }, 0, 36, 6, 16],
    [{ empower: 1, maximize: 1 }, 6, 45, 8, 16],
    [{ heighten: 2 }, 6, 18, 5, 18],
  ])('a sorcerer’s fireball with %j', (switches, dice, dealt, slot, dc) => {
    const { table, casts, spent } = caster('Sorcerer', [['Fireball', 3]]);
    table.dice(d20(2), times(dice, d6(3)));
    casts(switches);
    expect(table.damageTo('foe')).toBe(dealt);
    expect(table.log).toContain(`against DC ${dc}`);
    expect(table.get('mage').spent).toEqual({ [`slot:Sorcerer:${slot}`]: 1 });
    expect([spent(), table.asked]).toEqual([{ standard: true, moves: 1 }, []]);
  });

  test.each([
    ['Sorcerer', {}, 'cannot be quickened'],
    ['Wizard', {}, 'must prepare metamagic in advance'],
    ['Sorcerer', { feats: [] }, 'lacks the feat Quicken Spell'],
  ])('the DM is told when a %s may not quicken: %j', (className, more, objection) => {
    const { table, casts } = caster(className, [['Shield', 1]], more);
    casts({ quicken: 1 });
    expect(table.asked[0]).toContain(objection);
  });

  test('a spell prepared quickened and extended takes no action, lasts twice as long and keeps its DC', () => {
    const { table, casts, spent } = caster('Wizard', [['Quickened extended slow', 8]]);
    table.dice(d20(2));
    casts();
    expect(table.log).toMatch(/DC 16.*\n.*Slow for 12 rounds/);
    expect(spent()).toBeUndefined();
    expect(table.get('mage').spent['slot:Wizard:8']).toBe(1);
  });

  test('an empowered ray of enfeeblement takes half as much again', () => {
    const { table, casts } = caster('Wizard', [['Empowered ray of enfeeblement', 3]]);
    table.dice(d20(15), d6(2));
    casts();
    expect(table.get('foe').figures.str).toBe(10 - 7);
  });

  test.each([
    ['fireball (maximised)', 'fireball', ['maximize']],
    ['Silent image', 'Silent image', []],
    ['Enlarge person', 'Enlarge person', []],
    ['Silence', 'Silence', []],
    ['silent, stilled enlarge person', 'enlarge person', ['silent', 'still']],
  ])('“%s” is read', (typed, name, found) => expect(readMetamagic(typed)).toEqual({ name, feats: found }));
});

test('a cleric gives up a prepared spell for a cure', () => {
  const { table, casts } = caster('Cleric', [
    ['Guidance', 0],
    ['Aid', 2],
  ]);
  table.damage('foe', 20);
  table.dice(d8(4));
  casts({}, ['Cure light wounds', 1], true);
  expect(table.damageTo('foe')).toBe(11);
  expect(table.get('mage').spent).toMatchObject({ 'slot:Cleric:2': 1, 'spell:Cleric:2:Aid': 1 });
});

describe('losing a spell', () => {
  const suffer = (table, condition) => table.run('effect.condition', { creatures: ['mage'], condition, rounds: null });

  test.each([
    ['defensively', { 'cast defensively': 1 }, null, 17],
    ['after 6 damage', { hurt: 6 }, null, 18],
    ['on a moving mount', { 'vigorous motion': 1 }, null, 12],
    ['entangled', {}, 'entangled', 17],
    ['in a grapple', {}, 'grappling', 22],
  ])('a 2nd-level spell cast %s', (_, switches, condition, dc) => {
    for (const made of [true, false]) {
      const { table, casts } = caster('Wizard', [['Blur', 2]], { skills: { concentration: 5 } });
      if (condition) suffer(table, condition);
      table.dice(d20(dc - 5 - Number(!made)));
      casts(switches);
      expect(effectsOn(table, 'foe').includes('Blur')).toBe(made);
      expect(table.get('mage').spent['slot:Wizard:2']).toBe(1);
    }
  });

  test('Combat Casting adds 4', () => {
    const { table, casts } = caster('Wizard', [['Blur', 2]], { feats: ['Combat Casting'] });
    table.dice(d20(13));
    casts({ 'cast defensively': 1 });
    expect(table.log).toContain('makes the Concentration check: 17');
  });

  test('a house rule’s DC for casting defensively holds here too', () => {
    const { table, casts } = caster('Wizard', [['Blur', 2]], {
      rules: { 'casting-concentration': { defensiveDc: 10 } },
    });
    table.dice(d20(12));
    casts({ 'cast defensively': 1 });
    expect(effectsOn(table, 'foe')).toContain('Blur');
  });

  test.each([
    ['Shield', [d100(15)], false],
    ['Shield', [d100(16)], true],
    ['Stilled shield', [], true],
  ])('%s in armour with 15%% spell failure, on %j', (name, dice, works) => {
    const { table, casts } = caster('Wizard', [[name, 2]], { failure: 15 });
    table.dice(dice);
    casts();
    expect(effectsOn(table, 'mage').includes('Shield')).toBe(works);
  });

  test.each([
    ['Shield', [d100(20)], false],
    ['Silent shield', [], true],
  ])('%s while deaf', (name, dice, works) => {
    const { table, casts } = caster('Wizard', [[name, 2]]);
    suffer(table, 'deafened');
    table.dice(dice);
    casts();
    expect(effectsOn(table, 'mage').includes('Shield')).toBe(works);
  });
});

test('a ray into melee is at −4, and from within 30 feet of a foe off guard it is a sneak attack', () => {
  const { table, casts } = caster('Sorcerer', [['Ray of frost', 0]], { features: ['sneak attack +2d6'] });
  table.dice(d20(13), d20(10), d3(2), d6(3), d6(4));
  casts({ 'into melee': 1 });
  expect(table.damageTo('foe')).toBe(0);
  casts({ 'within 30 ft': 1 });
  expect(table.damageTo('foe')).toBe(9);
});

describe('illusions', () => {
  const duel = () => scene({ mage: { ac: 18 }, foe: { attacks: [{ name: 'Club', bonus: 0, damage: '5' }] } });

  test('mirror image has 1d4 figments and one for three levels, each of AC 10 + size + Dexterity', () => {
    const table = duel();
    table.dice(d4(1));
    table.use('mage', spell('mirror image', 6));
    table.dice(d20(9), d20(18), d4(1), d20(18), d4(2), d20(10), d3(3));
    for (let blow = 0; blow < 4; blow++) table.attack('foe', 'mage');
    expect(table.get('mage')).toMatchObject({ wounds: 5, effects: [{ points: 1 }] });
  });

  test.each([
    ['faerie fire', 'mage'],
    ['true seeing', 'foe'],
  ])('%s undoes displacement and invisibility', (name, target) => {
    const table = duel();
    for (const hiding of ['displacement', 'greater invisibility']) cast(table, spell(hiding), 'mage');
    cast(table, spell(name), target);
    table.dice(d20(18));
    table.attack('foe', 'mage');
    expect(table.damageTo('mage')).toBe(5);
  });
});

test('a holy word at 14th level destroys undead of 4 Hit Dice, deafens at 14 and spares 15', () => {
  const table = scene({
    ghast: { type: 'Undead', racialHitDice: 4 },
    peer: { racialHitDice: 14 },
    lord: { racialHitDice: 15 },
  });
  table.dice(d4(2));
  cast(table, spell('holy word', 14), 'ghast', 'peer', 'lord');
  expect([table.get('ghast').life, effectsOn(table, 'peer'), effectsOn(table, 'lord')]).toEqual([
    'dead',
    ['Deafened'],
    [],
  ]);
});

test('a fighter with Stunning Fist has a use for every four levels', () => {
  const { grantedPowers } = scene({
    hero: { hp: 9, classes: [{ name: 'Fighter', level: 9 }], feats: ['Stunning Fist'] },
  }).get('hero');
  expect(grantedPowers).toMatchObject([{ name: 'Stunning fist', uses: 2 }]);
});

test('nobody can grapple a creature under freedom of movement', () => {
  const table = scene({ hero: {}, ogre: {} });
  cast(table, spell('freedom of movement'), 'hero');
  expect(() => table.act('ogre', 'grapple', 'hero')).toThrow('cannot be held');
});

test('the DM is reminded that the stunned drop their weapons', () => {
  const table = scene({ hero: { attacks: [{ name: 'Longsword', bonus: 1, damage: '1d8' }] } });
  table.run('effect.condition', { creatures: ['hero'], condition: 'stunned', rounds: 1 });
  expect(table.log).toContain('hero drops what it holds');
});

describe('continuous damage', () => {
  test('calls for Concentration at DC 10 + half of what it last dealt + the spell’s level, until it is over', () => {
    const table = scene({ mage: {}, foe: { role: 'monster' } });
    const casts = () => table.use('mage', spell('shield'));
    table.start({ foe: 20, mage: 10 });
    table.dice(d4(4), d4(3), d20(13));
    cast(table, spell('acid arrow', 3), 'mage');
    casts();
    expect(table.log).toContain('fails the Concentration check: 13 against DC 14');
    table.dice(d4(1), d4(1), d20(12));
    table.next();
    casts();
    expect(table.log).toContain('makes the Concentration check: 12 against DC 12');
    table.next(2);
    casts();
    expect(table.log.match(/Concentration/g)).toHaveLength(2);
  });

  test.each([
    ['catching on fire', [d20(2), d6(6), d20(20)], 'against DC 14'],
    ['alchemist’s fire', [d6(5), d20(20)], 'against DC 13'],
  ])('%s counts', (name, dice, dc) => {
    const table = scene({ mage: {} });
    table.dice(dice);
    cast(table, spell(name), 'mage');
    table.use('mage', spell('shield'));
    expect(table.log).toContain(`Concentration check: 20 ${dc}`);
  });

  test.each([
    ['flaming sphere', {}, [d20(2), d6(6), d6(6)]],
    ['acid arrow', { defenses: { resistances: { acid: 10 } } }, [d4(4), d4(4)]],
  ])('%s does not count when it is repeated or resisted', (name, mage, dice) => {
    const table = scene({ mage });
    table.dice(dice);
    cast(table, spell(name), 'mage');
    table.use('mage', spell('shield'));
    expect(effectsOn(table, 'mage')).toContain('Shield');
  });
});

describe('a spell with versions', () => {
  test('is prepared by its bare name, and asks for its energy as it is cast', () => {
    const table = scene({ mage: { casterLevel: 7 } });
    table.reply('#1');
    table.use('mage', listedSpell({ name: 'Extended resist energy', level: 3 }), 'mage');
    const [{ name, features, ends }] = table.get('mage').effects;
    expect([name, defensesIn(features)[0].resistances]).toEqual(['Resist energy (cold)', { cold: 20 }]);
    expect(ends.at - table.state.now).toBe(2 * 7 * 100);
  });

  test('bestow curse can take 6 off a score, but not its last point, until remove curse', () => {
    const table = scene({ victim: { abilities: { str: 5 } } });
    table.reply('#1');
    table.dice(d20(2));
    cast(table, spell('bestow curse'), 'victim');
    expect(table.get('victim').figures.str).toBe(1);
    cast(table, spell('remove curse'), 'victim');
    expect(table.get('victim').figures.str).toBe(5);
  });
});
