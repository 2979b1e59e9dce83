import { describe, expect, test } from 'vitest';
import { enchanted } from '#shared/content/items/makers';
import {
  blade,
  bow,
  career,
  choosing,
  effectsOf,
  foe,
  hit,
  paper,
  powerOf,
  slotsOf,
  usesOf,
} from '../../support/careers';
import { times } from '../../support/casting';
import { castListed, choose, equip } from '../../support/gear';
import { d6, d8, d20, d100, scene } from '../../support/scene';
import { castSpell } from '../../support/spell-scenes';

const mind = { int: 20, wis: 20 };

describe('an arcane archer', () => {
  const archer = (level, target = {}) =>
    scene({ hero: paper({ 'Arcane Archer': level }, { attacks: [bow] }), foe: foe(target), other: foe() });

  test('of 5th level has +3 arrows, which overlap a +1 bow', () => {
    const table = scene({ hero: career([['Arcane Archer', 5]]) });
    equip(table, 'hero', ['Longbow', { enhancement: 1 }]);
    expect(table.get('hero').attacks[0]).toMatchObject({ bonus: 8, damage: '1d8+3' });
  });

  test.each([
    ['seeker arrow', { ac: 20, touch: 20 }],
    ['phase arrow', { ac: 30, touch: 20 }],
  ])('ignores cover and concealment with a %s, which is magic', (name, armor) => {
    const table = archer(6, { ...armor, defenses: { reduction: [{ amount: 5, bypass: [['magic']] }] } });
    table.dice(hit, d8(4));
    table.attack('hero', 'foe', { switches: { [name]: 1, cover: 1, concealment: 1 } });
    expect([table.damageTo('foe'), table.get('hero').spent]).toEqual([4, { [`feature:${name}`]: 1 }]);
  });

  test('looses a hail, and kills with an arrow of death at DC 20', () => {
    const table = archer(10);
    table.dice(hit, d8(2), hit, d8(3), hit, d8(1), d20(19));
    table.act('hero', 'hail-of-arrows', 'foe', 'other');
    table.attack('hero', 'foe', { switches: { 'arrow of death': 1 } });
    expect([table.damageTo('other'), table.get('foe').life]).toEqual([3, 'dead']);
  });
});

test('an arcane trickster’s impromptu sneak attack takes Dexterity away from one blow', () => {
  const table = scene({
    hero: paper({ Rogue: 3, 'Arcane Trickster': 4 }, { attacks: [blade], bab: 6, skills: { 'open lock': 12 } }),
    foe: foe({ abilities: { dex: 18 }, ac: 14, touch: 14 }),
  });
  table.dice(d20(5), d6(1), times(4, d6(2)), d20(10), d20(10));
  table.fullAttack('hero', 'foe', { switches: { 'impromptu sneak attack': 1 } });
  table.reply({ label: 'Open Lock' });
  table.act('hero', 'ranged-legerdemain');
  expect(table.damageTo('foe')).toBe(9);
  expect(table.log).toContain('Open Lock check: 17');
});

describe('an archmage', () => {
  function archmage(choices, prepared = []) {
    const table = scene({
      hero: career([['Wizard', 17], choosing('Archmage', ...choices)], { scores: mind }),
      foe: foe(),
    });
    choose(table, 'hero', 'Wizard', { known: prepared, prepared });
    return table;
  }
  const arcana = (name, slot, more) => ({ 'High arcana': name, 'Slot given up': `Wizard, level ${slot}`, ...more });

  test('gives up slots, and has a spell-like ability four times from a slot three levels higher', () => {
    const table = archmage([
      arcana('Spell-like ability', 5, { Spell: 'Fireball', 'Slot that holds it': 'Wizard, level 6' }),
    ]);
    expect(slotsOf(table, 'hero').Wizard).toEqual([18, [4, 6, 5, 5, 5, 4, 3, 3, 3, 2]]);
    expect(powerOf(table, 'hero', 'Fireball')).toMatchObject({ uses: 4, casterLevel: 18, origin: 'spell-like' });
  });

  test('turns a 3rd-level spell into 5d6 of arcane fire at 2nd level', () => {
    const table = archmage([arcana('Arcane fire', 9), {}], [['Fireball', 3]]);
    table.dice(d20(10), times(5, d6(2)));
    table.act('hero', 'arcane-fire', 'foe');
    expect([table.damageTo('foe'), table.get('hero').spent['slot:Wizard:3']]).toEqual([10, 1]);
  });

  test('casts a fireball as cold', () => {
    const table = archmage([arcana('Mastery of elements', 8)], [['Fireball', 3]]);
    table.reply('cold');
    table.dice(d20(2), times(10, d6(1)));
    castListed(table, 'hero', 'Wizard', ['Fireball', 3], 'foe');
    expect(table.log).toContain('10 cold damage');
  });

  test('has a caster level more with spell power, and touches at range with arcane reach', () => {
    const table = archmage(
      [arcana('Spell power', 5), arcana('Arcane reach', 7)],
      [
        ['Haste', 3],
        ['Shocking grasp', 1],
      ],
    );
    castListed(table, 'hero', 'Wizard', ['Haste', 3], 'hero');
    expect(table.get('hero').effects[0].ends.at - table.state.now).toBe(20);
    table.dice(d20(1));
    castListed(table, 'hero', 'Wizard', ['Shocking grasp', 1], 'foe');
    expect(table.asked.join()).toContain('How is shocking grasp delivered?');
    expect(effectsOf(table, 'hero')).toEqual(['Haste']);
  });
});

describe('an assassin', () => {
  const assassin = (level) =>
    scene({ hero: paper({ Rogue: 5, Assassin: level }, { attacks: [blade], abilities: { int: 16 } }), foe: foe() });
  const stab = (table, switches) => table.attack('hero', 'foe', { switches: { flanking: 1, ...switches } });

  test('adds his dice to a rogue’s: 4d6 at rogue 5 and assassin 2', () => {
    const table = assassin(2);
    table.dice(hit, d6(1), times(4, d6(3)));
    stab(table);
    expect(table.damageTo('foe')).toBe(13);
  });

  test.each([
    ['kill', [d20(17)], { life: 'dead' }],
    ['kill', [d20(18)], { life: 'up', conditions: [] }],
    ['paralyze', [d20(17), d6(2)], { conditions: ['paralyzed', 'helpless'] }],
  ])('of 5th level with Intelligence 16 tries to %s at DC 18', (reply, dice, outcome) => {
    const table = assassin(5);
    table.act('hero', 'study-victim', 'foe');
    table.wait(3);
    table.reply(reply);
    table.dice(hit, d6(1), times(6, d6(1)), dice);
    stab(table, { 'death attack': 1 });
    expect(table.get('foe')).toMatchObject(outcome);
    expect(effectsOf(table, 'hero')).toEqual([]);
  });

  test('is asked about with too little study, and needs a sneak attack', () => {
    const table = assassin(1);
    table.act('hero', 'study-victim', 'foe');
    table.wait(2);
    table.dice(hit, d6(1));
    stab(table, { 'death attack': 1, flanking: 0 });
    expect(table.asked).toEqual(['hero has not studied foe for 3 rounds.']);
    expect(table.log).toContain('no death attack');
  });

  test('of 5th level has +2 against poison', () => {
    const table = assassin(5);
    table.dice(d20(10));
    table.use(
      null,
      { key: 'venom', name: 'Venom', tags: ['poison'], save: { kind: 'fort', dc: 12 }, outcomes: [] },
      'hero',
    );
    expect(table.log).toContain('makes the Fortitude save against venom: 12');
  });
});

describe('a blackguard', () => {
  test.each([
    [0, 1, 2],
    [4, 1, 3],
    [5, 2, 4],
    [9, 2, 5],
  ])('of 5th level with %i paladin levels has %id6 of sneak attack and %i smites', (levels, dice, smites) => {
    const classes = { ...(levels && { Paladin: levels }), Blackguard: 5 };
    const table = scene({
      hero: paper(classes, { alignment: 'LE', attacks: [blade], abilities: { cha: 14 } }),
      foe: foe({ alignment: 'NG' }),
    });
    table.dice(hit, d6(1), times(dice, d6(2)));
    table.attack('hero', 'foe', { switches: { smite: 1, flanking: 1 } });
    expect(table.damageTo('foe')).toBe(1 + 5 + 2 * dice);
    expect(table.log).toContain(`has ${smites - 1} left`);
  });

  test('has dark blessing and a fallen paladin’s gifts, and none of a paladin’s', () => {
    const table = scene({
      hero: career(
        [
          ['Paladin', 7],
          ['Blackguard', 3],
        ],
        { alignment: 'LE', scores: { cha: 14 } },
      ),
      foe: foe({ will: 5 }),
    });
    expect(table.get('hero').figures.will).toBe(2 + 1 + 2);
    expect(usesOf(table, 'hero')).toEqual({
      'Detect good': undefined,
      'Fallen paladin’s touch': 1,
      'Summon monster I': 1,
    });
    expect(powerOf(table, 'hero', 'Summon monster I').casterLevel).toBe(6);
    table.act('hero', 'aura-of-despair', 'foe');
    expect(table.get('foe').figures.will).toBe(3);
  });
});

describe('a dragon disciple', () => {
  const disciple = (level) => {
    const picks = Array.from({ length: level }, (_, index) =>
      index === 0 ? { 'Dragon variety': 'Red', 'Bonus spell': 'Sorcerer, level 2' } : {},
    );
    return scene({
      hero: career([['Sorcerer', 5], choosing('Dragon Disciple', ...picks)], { scores: { cha: 12 } }),
      foe: foe(),
    });
  };

  test.each([
    [4, { str: 14, con: 10, int: 10, cha: 12, ac: 12, touch: 10, casterLevel: 5 }],
    [10, { str: 18, con: 12, int: 12, cha: 14, ac: 14, touch: 10, casterLevel: 5 }],
  ])('of level %i has grown', (level, figures) => expect(disciple(level).get('hero').figures).toMatchObject(figures));

  test('of 7th level breathes 4d8 at DC 18, bites and claws, and has his bonus spell', () => {
    const table = disciple(7);
    table.dice(d20(17), times(4, d8(2)));
    table.use('hero', powerOf(table, 'hero', 'Breath weapon'), 'foe');
    expect(table.log).toContain('8 fire damage');
    expect(table.get('hero').fullAttacks[0].map(({ bonus, damage }) => `${bonus} ${damage}`)).toEqual([
      '9 1d6+2',
      '4 1d4+1',
      '4 1d4+1',
    ]);
    expect(slotsOf(table, 'hero').Sorcerer).toEqual([5, [6, 7, 5]]);
  });

  test('of 10th level is a winged dragon, immune to fire', () => {
    const { sheet, defenses } = disciple(10).get('hero');
    expect(sheet).toMatchObject({ type: 'Dragon', otherSpeeds: { fly: 30 }, maneuverability: 'average' });
    expect(defenses.immunities.toSorted()).toEqual(['fire', 'paralysis', 'sleep']);
  });

  test('on paper names his variety among his features', () => {
    const table = scene({ hero: paper({ 'Dragon Disciple': 3 }, { features: ['dragon variety (blue)'] }) });
    expect(powerOf(table, 'hero', 'Breath weapon')).toMatchObject({
      tags: ['electricity'],
      area: { shape: 'line', feet: 60 },
    });
  });
});

test('a duelist 8 with Intelligence 16 has her defenses out of armor, and a precise rapier', () => {
  const table = scene({ hero: career([['Duelist', 8]], { scores: { int: 16 } }), foe: foe() });
  equip(table, 'hero', 'Rapier');
  expect(table.get('hero').figures).toMatchObject({ ac: 13, flatFooted: 10, initiative: 4, ref: 8 });
  table.dice(d20(10), d6(1), d6(4));
  table.attack('hero', 'foe', { switches: { defensively: 1 } });
  expect([table.damageTo('foe'), table.get('hero').figures.ac]).toEqual([5, 13 + 2 + 8]);
  equip(table, 'hero', 'Buckler');
  expect(table.get('hero').figures).toMatchObject({ ac: 11 + 2 + 8, ref: 6 });
});

test('a fighter 7 and dwarven defender 5 holds his stance for 3 + Constitution rounds, and is then winded', () => {
  const table = scene({
    hero: career(
      [
        ['Fighter', 7],
        ['Dwarven Defender', 5],
      ],
      { race: 'Dwarf' },
    ),
    foe: foe(),
  });
  const { maxHp } = table.get('hero').figures;
  table.start({ hero: 20, foe: 1 });
  table.use('hero', powerOf(table, 'hero', 'Defensive stance'));
  expect(table.get('hero').figures).toMatchObject({
    bab: 12,
    str: 12,
    con: 16,
    ac: 16,
    fort: 9 + 3 + 2,
    maxHp: maxHp + 24,
  });
  table.next(2 * 6);
  expect(table.get('hero').figures).toMatchObject({ str: 8, ac: 12, maxHp });
});

describe('a hierophant', () => {
  const priest = (ability, prepared, others) => {
    const table = scene({
      hero: career([['Cleric', 13], choosing('Hierophant', { 'Special ability': ability })], {
        scores: mind,
        alignment: 'LG',
      }),
      ...others,
    });
    choose(table, 'hero', 'Cleric', { prepared });
    return table;
  };

  test.each([
    ['Lawful good', [], 13],
    ['NG', [d8(1)], 6],
  ])('heals the %s with faith healing', (alignment, dice, healed) => {
    const table = priest('Faith healing', [['Cure light wounds', 1]], { friend: { alignment } });
    table.damage('friend', 20);
    table.dice(dice);
    castListed(table, 'hero', 'Cleric', ['Cure light wounds', 1], 'friend');
    expect(table.damageTo('friend')).toBe(20 - healed);
  });

  test('blasts the chaotic evil for the most', () => {
    const table = priest('Blast infidel', [['Inflict light wounds', 1]], {
      foe: foe({ alignment: 'Always chaotic evil' }),
    });
    table.dice(hit, d20(2));
    castListed(table, 'hero', 'Cleric', ['Inflict light wounds', 1], 'foe');
    expect(table.damageTo('foe')).toBe(13);
  });

  test('adds 4 to both turning rolls with mastery of energy', () => {
    const table = priest('Mastery of energy', [], { foe: foe({ type: 'Undead', racialHitDice: 14 }) });
    table.dice(d20(9), d6(1), d6(1));
    table.act('hero', 'turn-undead', 'foe');
    expect(table.log).toMatch(/up to 14 Hit Dice.\nIt affects 19 Hit Dice/);
  });

  test('lends turnings at his cleric level', () => {
    const table = priest('Gift of the divine', [], { friend: {}, foe: foe({ type: 'Undead', racialHitDice: 30 }) });
    table.reply(2, 1);
    table.act('hero', 'gift-of-the-divine', 'friend');
    table.dice(d20(10), d20(10));
    for (const key of ['friend', 'hero']) table.act(key, 'turn-undead', 'foe');
    expect(table.log).toMatch(
      /friend uses turning, and has 1 left.*up to 13 Hit Dice.*hero uses turning, and has 0 left/s,
    );
  });
});

test('a horizon walker has her terrains’ gifts, and +1 against their creatures', () => {
  const features = ['forest', 'desert', 'fiery', 'shifting'].map((terrain) => `terrain mastery (${terrain})`);
  const table = scene({
    hero: paper({ 'Horizon Walker': 7 }, { features, attacks: [blade] }),
    walker: career([choosing('Horizon Walker', { 'Terrain mastery': 'Forest' })]),
    flame: foe({ type: 'Elemental', subtypes: ['fire'] }),
    bear: foe({ monster: 'owlbear' }),
    orc: foe(),
  });
  for (const key of ['flame', 'bear', 'orc']) {
    table.dice(hit, d6(1));
    table.attack('hero', key);
  }
  expect(['flame', 'bear', 'orc'].map(table.damageTo)).toEqual([2, 2, 1]);
  for (const condition of ['fatigued', 'exhausted', 'exhausted'])
    table.use(null, { key: 'toil', name: 'Toil', outcomes: [{ kind: 'condition', condition }] }, 'hero');
  expect(table.get('hero')).toMatchObject({ conditions: ['fatigued'], defenses: { resistances: { fire: 20 } } });
  expect(powerOf(table, 'hero', 'Dimension door')).toMatchObject({ casterLevel: 7, recharge: '1d4' });
  expect(table.get('walker').sheet.skills.hide).toBe(4);
});

test('a loremaster 10 has her secrets, languages and lore', () => {
  const picks = [
    { Secret: 'Instant mastery', 'Skill with no ranks': 'Tumble' },
    {},
    { Secret: 'Secret health' },
    { 'Bonus language': 'Terran' },
    { Secret: 'Weapon trick' },
    {},
    { Secret: 'The lore of true stamina' },
    {},
    { Secret: 'More newfound arcana' },
    {},
  ];
  const table = scene({ hero: career([['Wizard', 1], choosing('Loremaster', ...picks)], { scores: { int: 16 } }) });
  expect(table.get('hero')).toMatchObject({
    hp: 4 + 10 + 3,
    figures: { fort: 5 },
    attacks: [{ bonus: 6 }],
    sheet: { skills: { tumble: 4 }, languages: ['Common', 'Terran'] },
  });
  expect(slotsOf(table, 'hero').Wizard).toEqual([11, [4, 5, 6, 5, 3, 2, 1]]);
  expect(usesOf(table, 'hero')).toEqual({ 'Greater lore': undefined, 'Legend lore': 1, 'Analyze dweomer': 1 });
  table.dice(d20(10));
  table.act('hero', 'lore');
  expect(table.log).toContain('Lore check: 23');
});

test.each([
  [4, 2],
  [6, 4],
  [9, 8],
  [10, 16],
])('a shadowdancer %i jumps %i tens of feet a day', (level, tens) => {
  expect(usesOf(scene({ hero: paper({ Shadowdancer: level }) }), 'hero')).toEqual({
    'Silent image': 1,
    'Shadow jump': tens,
  });
});

test('a thaumaturgist’s summons are stronger, and stay twice as long', () => {
  const table = scene({
    hero: career(
      [
        ['Cleric', 7],
        ['Thaumaturgist', 3],
      ],
      { scores: mind },
    ),
    foe: foe(),
  });
  table.start({ hero: 20, foe: 1 });
  table.reply({ label: 'Wolf' });
  castSpell(table, 'hero', 'Summon nature’s ally I', [], { switches: { 'at once': 0 } });
  table.next(2);
  const wolf = table.get(Object.values(table.state.creatures).at(-1).id);
  expect(wolf.figures).toMatchObject({ str: 17, con: 19 });
  // The round of casting is not doubled with the rest.
  expect(wolf.effects[0].ends.at - table.state.now).toBe(20);
});

test('fortification stops a precise strike', () => {
  const table = scene({
    hero: career([
      ['Fighter', 6],
      ['Duelist', 5],
    ]),
    foe: foe(),
  });
  const item = enchanted('Chain shirt', { enhancement: 1, abilities: ['light fortification'] });
  table.run('gear.add', { creature: 'foe', item: { ...item, equipped: true } });
  equip(table, 'hero', 'Rapier');
  table.dice(d20(15), d100(25), d6(2), d20(15), d100(26), d6(2), d6(5));
  table.attack('hero', 'foe');
  table.attack('hero', 'foe');
  expect(table.damageTo('foe')).toBe(2 + 7);
});

test('an aura of despair ends with its blackguard', () => {
  const table = scene({ hero: paper({ Blackguard: 3 }), foe: foe() });
  table.act('hero', 'aura-of-despair', 'foe');
  expect(table.get('foe').figures.will).toBe(-2);
  table.run('life.kill', { creature: 'hero' });
  expect(table.get('foe').figures.will).toBe(0);
});
