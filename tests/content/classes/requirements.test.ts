import { describe, expect, test } from 'vitest';
import { built, levels, problemsIn } from '../../support/builds';
import { career, choosing, paper, slotsOf, usesOf } from '../../support/careers';
import { choose, equip } from '../../support/gear';
import { d10, d20, scene } from '../../support/scene';
import { cast, spell } from '../../support/casting';

const objections = (table, pattern = /./) =>
  problemsIn(table, 'hero')
    .filter(({ kind, id }) => kind === 'illegal' && pattern.test(id))
    .map(({ text }) => text);
const feats = (...names) => names.map((each) => ({ name: [each].flat()[0], choice: [each].flat()[1] }));
const mind = { int: 18, wis: 18, cha: 18 };

/** Each class, a career that meets its requirements, and what a fighter 1 lacks. */
// prettier-ignore
const entries = [
  ['Arcane Archer', [['Fighter', 6, { feats: feats('Point Blank Shot', 'Precise Shot', ['Weapon Focus', 'longbow']) }], ['Wizard', 1]], { race: 'Half-elf' }, /blood of an elf.*\+6.*Precise Shot.*Weapon Focus \(longbow\).*arcane spells of level 1/],
  ['Arcane Trickster', [['Rogue', 3, { skills: { 'decipher script': 7, 'disable device': 7, 'escape artist': 7, 'knowledge (arcana)': 4 } }], ['Wizard', 5]], {}, /7 ranks in Decipher.*sneak attack \+2d6.*mage hand.*arcane spells of level 3/],
  ['Archmage', [['Wizard', 13, { skills: { 'knowledge (arcana)': 15, spellcraft: 15 }, feats: feats(['Skill Focus', 'spellcraft'], ['Spell Focus', 'illusion'], ['Spell Focus', 'evocation']) }]], {}, /15 ranks.*Spell Focus for 2.*level 7.*5 schools/],
  ['Assassin', [['Rogue', 5, { skills: { disguise: 4, hide: 8, 'move silently': 8 } }]], {}, /4 ranks in Disguise, 8 ranks in Hide and 8 ranks in Move Silently/],
  ['Blackguard', [['Fighter', 6, { skills: { hide: 5, 'knowledge (religion)': 2 }, feats: feats('Cleave', 'Improved Sunder', 'Power Attack') }]], {}, /\+6.*5 ranks in Hide.*Improved Sunder/],
  ['Dragon Disciple', [['Sorcerer', 5, { skills: { 'knowledge (arcana)': 8 } }]], { languages: ['Draconic'] }, /8 ranks.*Draconic.*without preparing/],
  ['Duelist', [['Fighter', 6, { skills: { 'perform (dance)': 3, tumble: 5 }, feats: feats('Dodge', 'Mobility', 'Weapon Finesse') }]], {}, /\+6.*3 ranks in Perform.*Weapon Finesse/],
  ['Dwarven Defender', [['Fighter', 7, { feats: feats('Dodge', 'Endurance', 'Toughness') }]], { race: 'Dwarf' }, /blood of a dwarf.*\+7.*Toughness/],
  ['Eldritch Knight', [['Fighter', 1], ['Wizard', 5]], {}, /needs arcane spells of level 3\./],
  ['Hierophant', [['Cleric', 13, { skills: { 'knowledge (religion)': 15 }, feats: feats('Extend Spell') }]], {}, /15 ranks.*1 metamagic feat.*divine spells of level 7/],
  ['Horizon Walker', [['Ranger', 5, { skills: { 'knowledge (geography)': 8 } }]], {}, /8 ranks in Knowledge \(geography\) and Endurance/],
  ['Loremaster', [['Wizard', 7, { skills: { 'knowledge (arcana)': 10, 'knowledge (local)': 10 }, feats: feats('Extend Spell', 'Brew Potion', ['Skill Focus', 'knowledge (local)']) }]], {}, /2 kinds of Knowledge.*3 metamagic or item creation feats.*7 divination spells/],
  ['Mystic Theurge', [['Wizard', 3, { skills: { 'knowledge (arcana)': 6, 'knowledge (religion)': 6 } }], ['Cleric', 3]], {}, /arcane spells of level 2 and divine spells of level 2/],
  ['Shadowdancer', [['Rogue', 7, { skills: { hide: 10, 'move silently': 8, 'perform (dance)': 5 }, feats: feats('Combat Reflexes', 'Dodge', 'Mobility') }]], {}, /10 ranks in Hide.*Perform \(dance\).*Mobility/],
  ['Thaumaturgist', [['Cleric', 7, { feats: feats(['Spell Focus', 'conjuration']) }]], {}, /Spell Focus \(conjuration\) and the spell lesser planar ally/],
];

test.each(entries)('the %s has its requirements checked', (name, runs, more, lacks) => {
  const about = new RegExp(`^prerequisites:${name}`);
  expect(objections(scene({ hero: career([...runs, [name]], { scores: mind, ...more }) }), about)).toEqual([]);
  expect(objections(scene({ hero: career([['Fighter'], [name]]) }), about).join()).toMatch(lacks);
});

test.each([
  ['a wizard is no dragon disciple', [['Wizard', 5], ['Dragon Disciple']], {}, 'without preparing'],
  [
    'nor is a half-dragon',
    [['Sorcerer', 5], ['Dragon Disciple']],
    { templates: ['Half-dragon (red)'] },
    'a type other than dragon',
  ],
  ['a wizard lacks martial weapons', [['Wizard', 5], ['Eldritch Knight']], {}, 'needs martial weapons.'],
  ['an assassin is evil', [['Rogue', 5], ['Assassin']], { alignment: 'CN' }, 'LE, NE or CE'],
  [
    'a secret needs level and Intelligence',
    [['Wizard', 7], choosing('Loremaster', { Secret: 'Weapon trick' })],
    {},
    'come to 6',
  ],
  [
    'a secret comes once',
    [['Wizard', 7], choosing('Loremaster', { Secret: 'Secret health' }, {}, { Secret: 'Secret health' })],
    {},
    'already chosen',
  ],
  [
    'a plane waits for 6th level',
    [['Ranger', 5], choosing('Horizon Walker', { 'Terrain mastery': 'Fiery' })],
    {},
    'horizon walker level 6',
  ],
  [
    'arcane fire needs a 9th-level slot',
    [['Wizard', 13], choosing('Archmage', { 'High arcana': 'Arcane fire' })],
    {},
    'Arcane fire needs spells of level 9',
  ],
  [
    'the Good domain is for the good',
    [['Cleric', 1, { domains: ['Good', 'Sun'] }]],
    { alignment: 'LN' },
    'LG, NG or CG',
  ],
  [
    'a good cleric turns',
    [choosing('Cleric', { Channels: 'Negative energy' })],
    { alignment: 'NG' },
    'Negative energy needs',
  ],
  [
    'only a favored enemy improves',
    [['Ranger', 4], choosing('Ranger', { 'Favored enemy': 'Fey', 'Favored enemy to improve': 'Orc' })],
    {},
    'cannot be “Orc”',
  ],
  [
    'Weapon Focus needs proficiency',
    [
      ['Wizard', 2],
      ['Wizard', 1, { feats: feats(['Weapon Focus', 'greataxe']) }],
    ],
    {},
    'proficiency with the greataxe',
  ],
  [
    'a bastard sword needs Strength',
    [['Fighter', 1, { feats: feats(['Exotic Weapon Proficiency', 'bastard sword']) }]],
    {},
    'Strength 13',
  ],
  ['Snatch needs size', [['Fighter', 1, { feats: feats('Snatch') }]], {}, 'Huge size or larger'],
  [
    'Multiattack needs limbs',
    [['Fighter', 1, { feats: feats('Multiattack', 'Hover') }]],
    {},
    /3 natural attacks.*fly speed/,
  ],
])('%s', (_, runs, more, reason) => {
  expect(objections(scene({ hero: career(runs, { scores: mind, ...more }) })).join(' ')).toMatch(reason);
});

test('an elf wizard and a half-dragon meet the feats that their birth allows', () => {
  const elf = career(
    [
      ['Wizard', 3, { feats: [] }],
      ['Wizard', 1, { feats: feats(['Weapon Focus', 'longbow']) }],
    ],
    { race: 'Elf' },
  );
  const dragon = career([['Fighter', 1, { feats: feats('Multiattack', 'Improved Natural Armor') }]], {
    templates: ['Half-dragon (red)'],
    scores: { con: 11 },
  });
  for (const hero of [elf, dragon]) expect(objections(scene({ hero }), /^prerequisites/)).toEqual([]);
});

test('a sorcerer who has written down his spells must know mage hand', () => {
  const table = scene({ hero: career([['Sorcerer', 6], ['Arcane Trickster']], { scores: mind }) });
  expect(objections(table).join()).not.toContain('mage hand');
  choose(table, 'hero', 'Sorcerer', { known: [['Light', 0]] });
  expect(objections(table).join()).toContain('mage hand');
});

describe('advancing an earlier class’s spells', () => {
  // Intelligence and Wisdom 18 give one bonus spell of each level from 1 to 4.
  // prettier-ignore
  test.each([
    [{ Wizard: 7, Loremaster: 5 }, { Wizard: [12, [4, 5, 5, 5, 4, 3, 2]] }],
    [{ Fighter: 1, Wizard: 5, 'Eldritch Knight': 3 }, { Wizard: [7, [4, 5, 4, 3, 2]] }],
    [{ Druid: 3, Wizard: 3, 'Mystic Theurge': 2 }, { Druid: [5, [5, 4, 3, 2]], Wizard: [5, [4, 4, 3, 2]] }],
    [{ Druid: 13, Hierophant: 2 }, { Druid: [15, [6, 6, 6, 5, 5, 3, 2, 1]] }],
    [{ Druid: 9, Wizard: 5, 'Eldritch Knight': 2 }, { Druid: [9, [6, 5, 5, 4, 3, 1]], Wizard: [6, [4, 4, 4, 3]] }],
    [{ Rogue: 5, Assassin: 5 }, { Assassin: [5, [0, 4, 3, 1]] }],
    [{ Fighter: 6, Blackguard: 7 }, { Blackguard: [7, [0, 3, 2, 2, 1]] }],
  ])('%j, built or on paper', (classes, expected) => {
    const table = scene({ hero: career(Object.entries(classes), { scores: mind }), sheet: paper(classes, { abilities: mind }) });
    expect(slotsOf(table, 'hero')).toEqual(expected);
    expect(slotsOf(table, 'sheet')).toEqual(expected);
  });

  test('the class is chosen at each level', () => {
    const picks = choosing(
      'Loremaster',
      { 'Spellcasting class': 'Druid' },
      { 'Spellcasting class': 'Wizard' },
      { 'Spellcasting class': 'Druid' },
    );
    const { Wizard, Druid } = slotsOf(
      scene({ hero: career([['Wizard', 7], ['Druid', 1], picks], { scores: mind }) }),
      'hero',
    );
    expect([Wizard[0], Druid[0]]).toEqual([8, 3]);
  });

  test('a lost level takes its secret and its caster level, and restoration gives both back', () => {
    const secrets = choosing('Loremaster', {}, {}, {}, {}, { Secret: 'Newfound arcana' });
    const table = scene({ hero: career([['Wizard', 7], secrets], { scores: mind }) });
    const whole = { Wizard: [12, [4, 6, 5, 5, 4, 3, 2]] };
    expect(slotsOf(table, 'hero')).toEqual(whole);
    table.run('drain.add', { creature: 'hero', count: 1, dc: 15, source: 'a wight' });
    table.dice(d20(1));
    table.wait(14_400);
    expect(slotsOf(table, 'hero')).toEqual({ Wizard: [11, [4, 5, 5, 5, 4, 2, 1]] });
    cast(table, spell('Restoration', 9), 'hero');
    expect(slotsOf(table, 'hero')).toEqual(whole);
  });
});

describe('the DM’s own class', () => {
  const put = (table, more) => table.run('content.put', { content: { classes: [{ name: 'Hexer', ...more }] } });

  test('has its own slot table, and a blast that grows', () => {
    const table = scene({ foe: { role: 'monster' } });
    const power = { key: 'blast', name: 'Blast', outcomes: [{ kind: 'damage', amount: '2 * cl', type: 'fire' }] };
    put(table, {
      casting: 1,
      castingAbility: 'cha',
      ownSpells: { perDay: [[2], [2, 0], [3, 2]], known: [[3], [3, 1], [4, 2]] },
      traits: [{ name: 'Blast', features: [{ parts: [{ kind: 'power', power, uses: 'level + cha' }] }] }],
    });
    table.add(
      'hero',
      career(
        [
          ['Fighter', 2],
          ['Hexer', 3],
        ],
        { scores: { cha: 12 } },
      ),
    );
    expect(table.get('hero').sheet.spellcasting[0]).toMatchObject({ slots: [3, 3], mostKnown: [4, 2] });
    expect(usesOf(table, 'hero')).toEqual({ Blast: 4 });
    table.use('hero', table.get('hero').grantedPowers[0], 'foe');
    expect(table.damageTo('foe')).toBe(6);
  });

  test('can be named first and defined later, as can a feat, and “Knowledge (all)” is every Knowledge', () => {
    const table = scene({ hero: career([['Hexer', 1, { feats: feats('Grit'), skills: { 'knowledge (local)': 4 } }]]) });
    expect(table.get('hero').figures).toMatchObject({ bab: 0, will: 0 });
    expect(objections(table, /^ranks/)).toHaveLength(1);
    put(table, { attack: 1, classSkills: ['Knowledge (all)'] });
    table.run('content.put', { content: { feats: [{ name: 'Grit', modifiers: [{ stat: 'will', amount: 3 }] }] } });
    expect(table.get('hero').figures).toMatchObject({ bab: 1, will: 3 });
    expect(objections(table)).toEqual([]);
  });
});

test('the dead gain no level', () => {
  const table = scene({ hero: built(levels('Fighter')) });
  table.damage('hero', 30);
  expect(() => table.run('build.levelUp', { creature: 'hero', level: { className: 'Fighter' } })).toThrow(
    'hero is dead',
  );
});

describe('leaving a class', () => {
  const scores = { cha: 16, wis: 14 };

  test.each([
    ['built', career([['Paladin', 6]], { scores, alignment: 'LG' })],
    ['on paper', paper({ Paladin: 6 }, { abilities: scores, alignment: 'LG', fort: 8 })],
  ])('a paladin, %s, who falls loses grace and powers until she atones', (_, hero) => {
    const table = scene({ hero });
    const state = () => [
      table.get('hero').figures.fort,
      Object.keys(usesOf(table, 'hero')),
      table.get('hero').defenses.immunities ?? [],
    ];
    const whole = [8, ['Detect evil', 'Lay on hands'], ['fear', 'disease']];
    expect(state()).toEqual(whole);
    table.act('hero', 'break-code');
    expect(state()).toEqual([5, [], []]);
    table.act('hero', 'atone');
    expect(state()).toEqual(whole);
  });

  test('an ex-paladin is asked about before a spell or a new level', () => {
    const table = scene({ hero: career([['Paladin', 6]], { scores, alignment: 'LG' }) });
    choose(table, 'hero', 'Paladin', { prepared: [['Divine favor', 1]] });
    table.act('hero', 'break-code');
    table.run('power.use', {
      creature: 'hero',
      targets: [],
      listing: { className: 'Paladin', name: 'Divine favor', level: 1 },
    });
    table.dice(d10(5));
    table.run('build.levelUp', { creature: 'hero', level: { className: 'Paladin' } });
    expect(table.asked.join()).toMatch(/lost those spells.*gains no more levels/);
  });

  test('a lawful barbarian loses only his rage, and a chaotic monk or a lawful bard nothing', () => {
    const table = scene({
      barbarian: career([['Barbarian', 7]], { alignment: 'LN' }),
      monk: career([['Monk', 7]], { alignment: 'CN' }),
      bard: paper({ Bard: 1 }, { alignment: 'Lawful good' }),
    });
    expect(usesOf(table, 'barbarian')).toEqual({});
    expect(table.get('barbarian')).toMatchObject({ figures: { speed: 40 }, badges: ['Ex-barbarian'] });
    expect(usesOf(table, 'monk')).toEqual({ 'Wholeness of body': 14 });
    expect(usesOf(table, 'bard')).toEqual({ 'Inspire courage': 1 });
  });

  test('a paladin who became a blackguard needs no leave for her alignment', () => {
    expect(
      objections(scene({ hero: career([['Paladin', 6], ['Blackguard']], { alignment: 'LE' }) }), /^alignment/),
    ).toEqual([]);
  });

  test('a druid is cut off by metal until a day after it comes off', () => {
    const table = scene({ hero: career([['Druid', 5]]) });
    equip(table, 'hero', 'Hide');
    expect(table.get('hero').effects).toEqual([]);
    equip(table, 'hero', 'Heavy steel shield');
    expect(table.get('hero').effects).toMatchObject([{ name: 'Cut off by metal', ends: null }]);
    table.run('gear.remove', { creature: 'hero', id: table.get('hero').gear.at(-1).id });
    expect(table.get('hero').effects[0].ends.at - table.state.now).toBe(14_400);
  });
});

test.each([
  [13, 1],
  [14, 0],
])('a fireball at caster level %i leaves %i objections to quickening it', (casterLevel, count) => {
  const hero = career([['Fighter', 1, { feats: feats(['Quicken Spell-Like Ability', 'fireball']) }]], {
    spellLike: [{ name: 'Fireball', casterLevel }],
  });
  expect(objections(scene({ hero }), /^prerequisites/)).toHaveLength(count);
});
