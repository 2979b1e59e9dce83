import { describe, expect, test } from 'vitest';
import { blade, career, choosing, effectsOf, fist, foe, hit, paper, powerOf, usesOf } from '../../support/careers';
import { times } from '../../support/casting';
import { castListed, choose } from '../../support/gear';
import { d6, d20, scene } from '../../support/scene';

const trial = (tags, kind = 'will', more = {}) => ({
  key: 'trial',
  name: 'Trial',
  tags,
  save: { kind, dc: 15 },
  outcomes: [{ kind: 'condition', condition: 'dazed', rounds: '5' }],
  ...more,
});
const rollSkill = (table, skill) => table.run('roll.group', { creatures: ['hero'], test: { kind: 'skill', skill } });

test('a raging barbarian 14 has +7 against enchantments, and no patience for locks', () => {
  const table = scene({ hero: paper({ Barbarian: 14 }) });
  table.use('hero', powerOf(table, 'hero', 'Barbarian rage'));
  table.dice(d20(8), d20(8), d20(8));
  table.use(null, trial(['enchantment']), 'hero');
  for (const skill of ['intimidate', 'open lock']) rollSkill(table, skill);
  expect(table.log).toContain('makes the Will save against trial: 15');
  expect(table.asked).toEqual(['hero is raging, and cannot use Open Lock.']);
});

describe('a bard', () => {
  const bard = (level, more = {}) =>
    scene({
      hero: paper(
        { Bard: level },
        { abilities: { cha: 16, int: 14 }, skills: { 'perform (sing)': 12, 'knowledge (history)': 7 } },
      ),
      friend: {},
      foe: foe(),
      ...more,
    });

  test('fascinates against his Perform check, and then suggests at DC 10 + half his level + Charisma', () => {
    const table = bard(6, { other: foe() });
    table.dice(d20(5), d20(16), d20(17), d20(15));
    table.act('hero', 'fascinate', 'foe', 'other');
    expect([effectsOf(table, 'foe'), effectsOf(table, 'other')]).toEqual([['Fascinated'], []]);
    table.use('hero', powerOf(table, 'hero', 'Suggestion'), 'foe');
    expect(table.log).toContain('fails the Will save against suggestion: 15 against DC 16');
    expect(table.get('hero').spent).toEqual({ 'uses:bardic-music': 1 });
  });

  test('saves a friend with a countersong', () => {
    const table = bard(1);
    table.dice(d20(5), d20(2));
    table.act('hero', 'countersong', 'friend');
    table.reply('yes');
    table.use(null, trial(['sonic']), 'friend');
    expect(table.log).toContain('makes the Will save against trial: 17');
  });

  test('inspires competence in one skill, and never in himself', () => {
    const table = bard(3);
    table.reply({ label: 'Listen' });
    table.use('hero', powerOf(table, 'hero', 'Inspire competence'), 'friend');
    expect(table.get('friend').figures).toMatchObject({ 'skill:listen': 2, 'skill:spot': 0 });
    table.use('hero', powerOf(table, 'hero', 'Inspire competence'), 'hero');
    expect(effectsOf(table, 'hero')).not.toContain('Inspire competence');
  });

  test('recalls legends by level, Intelligence and history', () => {
    const table = bard(4);
    table.dice(d20(10));
    table.act('hero', 'bardic-knowledge');
    expect(table.log).toContain('Bardic knowledge check: 18');
  });

  test('has each song from its level, and needs the ranks', () => {
    expect(Object.keys(usesOf(bard(18), 'hero'))).toEqual([
      'Inspire courage',
      'Inspire competence',
      'Inspire greatness',
      'Inspire heroics',
      'Suggestion',
      'Song of freedom',
      'Mass suggestion',
    ]);
    const table = scene({ hero: career([['Bard', 1, { skills: { 'perform (sing)': 2 } }]]) });
    table.use('hero', powerOf(table, 'hero', 'Inspire courage'), 'hero');
    expect(table.asked.join()).toContain('needs 3 ranks in Perform');
  });
});

describe('a cleric', () => {
  const zombie = foe({ type: 'Undead', racialHitDice: 4 });

  test('turns at +2 with 5 ranks in religion, and another frees and bolsters the dead', () => {
    const table = scene({
      hero: paper({ Cleric: 3 }, { skills: { 'knowledge (religion)': 5 } }),
      villain: paper({ Cleric: 5 }, { alignment: 'NE' }),
      zombie,
    });
    table.dice(d20(11), d6(1), d6(1), d20(12));
    table.act('hero', 'turn-undead', 'zombie');
    table.act('villain', 'bolster-undead', 'zombie');
    expect(effectsOf(table, 'zombie')).toEqual(['Turned']);
    table.dice(d20(13), d6(1), d6(1), d20(10), d20(11));
    table.act('villain', 'bolster-undead', 'zombie');
    table.act('villain', 'bolster-undead', 'zombie');
    table.act('hero', 'turn-undead', 'zombie');
    expect(effectsOf(table, 'zombie')).toEqual(['Bolstered']);
  });

  test('who is good is asked about before an evil spell', () => {
    const table = scene({ hero: career([['Cleric', 1]], { alignment: 'NG', scores: { wis: 12 } }) });
    choose(table, 'hero', 'Cleric', { prepared: [['Protection from good', 1]] });
    castListed(table, 'hero', 'Cleric', ['Protection from good', 1], 'hero');
    expect(table.asked).toContain('hero is good, and cannot cast evil spells.');
  });
});

describe('a druid', () => {
  test('speaks Druidic, and summons in place of what she has prepared', () => {
    const table = scene({ hero: career([['Druid', 3]], { scores: { wis: 14 } }) });
    choose(table, 'hero', 'Druid', { prepared: [['Barkskin', 2]] });
    expect(table.get('hero').sheet.languages).toContain('Druidic');
    expect(JSON.stringify(table.get('hero'))).toMatch(/nature’s ally II\b/);
    expect(JSON.stringify(table.get('hero'))).not.toContain('ally III');
  });

  test.each([
    ['Fey', 15],
    ['Outsider', 11],
  ])('saves against the spell-like ability of a %s', (type, total) => {
    const table = scene({ hero: paper({ Druid: 4 }), foe: foe({ type }) });
    table.dice(d20(11));
    table.use('foe', trial([], 'will', { origin: 'spell-like' }), 'hero');
    expect(table.log).toContain(`trial: ${total}`);
  });

  test('sways a dim magical beast at −4', () => {
    const table = scene({
      hero: paper({ Druid: 5 }, { abilities: { cha: 14 } }),
      foe: foe({ type: 'Magical Beast', abilities: { int: 2 } }),
    });
    table.dice(d20(10));
    table.act('hero', 'wild-empathy', 'foe');
    expect(table.log).toContain('Wild empathy check: 13');
  });
});

describe('a monk', () => {
  const monk = (level) =>
    scene({ hero: paper({ Monk: level }, { attacks: [fist], abilities: { wis: 16 } }), foe: foe() });

  test('declares a stunning fist, which a miss wastes, at DC 10 + half her level + Wisdom', () => {
    const table = monk(6);
    table.dice(d20(1), hit, d6(1), d20(15));
    for (let blow = 0; blow < 2; blow++) table.attack('hero', 'foe', { switches: { 'stunning fist': 1 } });
    expect([effectsOf(table, 'foe'), table.get('hero').spent]).toEqual([['Stunned'], { 'uses:stunning-fist': 2 }]);
  });

  test('kills with a quivering palm days later, at DC 20, once a week', () => {
    const table = monk(15);
    table.dice(hit, d6(1), d20(19));
    table.attack('hero', 'foe', { switches: { 'quivering palm': 1 } });
    table.act('hero', 'will-to-die', 'foe');
    expect(table.get('foe').life).toBe('dead');
    expect(table.get('hero').timers).toMatchObject([{ due: { at: table.state.now + 7 * 14_400 } }]);
  });

  test('of 8th level falls 60 feet as 20', () => {
    const table = monk(8);
    table.reply(60);
    table.dice(d6(3), d6(4));
    table.act('hero', 'slow-fall');
    expect(table.damageTo('hero')).toBe(7);
  });

  test('of 20th level steps, goes ethereal and is an outsider', () => {
    const table = scene({ hero: career([['Monk', 20]]) });
    expect(powerOf(table, 'hero', 'Abundant step')).toMatchObject({ uses: 1, casterLevel: 10 });
    table.reply(3);
    table.use('hero', powerOf(table, 'hero', 'Empty body'));
    expect(table.get('hero')).toMatchObject({
      spent: { 'uses:empty-body': 3 },
      effects: [{ name: 'Ethereal' }],
      sheet: { type: 'Outsider' },
    });
  });
});

describe('a paladin', () => {
  test.each([
    ['yes', 15],
    ['no', 11],
  ])('asks whether a friend is in her aura: %s', (reply, total) => {
    const table = scene({ hero: paper({ Paladin: 3 }), friend: {} });
    table.reply(reply);
    table.dice(d20(11));
    table.use(null, trial(['fear']), 'friend');
    expect(table.log).toContain(`trial: ${total}`);
    expect(effectsOf(table, 'friend')).not.toContain('Aura of courage');
  });

  test('of 9th level removes disease twice a week', () => {
    const table = scene({ hero: paper({ Paladin: 9 }), friend: {} });
    for (let use = 0; use < 3; use++) table.act('hero', 'remove-disease', 'friend');
    expect(table.asked).toEqual(['hero has no use of remove disease for another 7 days.']);
  });
});

test('a ranger who favors evil outsiders gains nothing on an evil orc, and spots a demon at +2', () => {
  const table = scene({
    hero: paper({ Ranger: 1 }, { features: ['favored enemy (evil)'], attacks: [blade] }),
    orc: foe({ alignment: 'CE' }),
    demon: foe({ type: 'Outsider', subtypes: ['evil'] }),
  });
  table.dice(hit, d6(1), hit, d6(1), d20(10));
  for (const key of ['orc', 'demon']) table.attack('hero', key);
  table.reply({ label: 'Spot' });
  table.act('hero', 'favored-enemy', 'demon');
  expect(['orc', 'demon'].map(table.damageTo)).toEqual([1, 3]);
  expect(table.log).toContain('Spot check: 12');
});

describe('a rogue’s special ability', () => {
  const rogue = (ability, more = {}) =>
    scene({
      hero: paper({ Rogue: 10 }, { features: [ability], attacks: [blade], ...more }),
      foe: foe({ attacks: [{ ...blade, damage: '16' }] }),
    });

  test('crippling strike takes 2 Strength with a sneak attack alone', () => {
    const table = rogue('crippling strike');
    table.dice(hit, d6(1), hit, d6(1), times(5, d6(1)));
    table.attack('hero', 'foe');
    table.attack('hero', 'foe', { switches: { flanking: 1 } });
    expect(table.get('foe').figures.str).toBe(8);
  });

  test('a defensive roll halves the blow that would drop her, once a day', () => {
    const table = rogue('defensive roll', { hp: 16 });
    table.dice(hit, d20(16), hit);
    table.attack('foe', 'hero');
    expect(table.get('hero').hp).toBe(8);
    table.attack('foe', 'hero');
    expect(table.get('hero').hp).toBe(-8);
  });

  test('an opportunist strikes once a round', () => {
    const table = rogue('opportunist');
    table.start({ hero: 20, foe: 1 });
    table.dice(d20(1), d20(1));
    for (let use = 0; use < 2; use++) table.act('hero', 'opportunist', 'foe');
    expect(table.asked).toContain('hero has been an opportunist once this round.');
  });

  test('a slippery mind saves again a round later', () => {
    const table = rogue('slippery mind');
    table.dice(d20(2), d20(15));
    table.use('foe', trial(['enchantment']), 'hero');
    expect(effectsOf(table, 'hero')).toEqual(['Dazed']);
    table.wait(1);
    expect(effectsOf(table, 'hero')).toEqual([]);
  });

  test('skill mastery takes 10 with the chosen skills', () => {
    const table = scene({
      hero: career([
        ['Rogue', 9, { skills: { hide: 4 } }],
        choosing('Rogue', {
          'Special ability': 'Skill mastery',
          'Mastered skill 3': 'Hide',
          'Mastered skill 4': 'Spot',
        }),
      ]),
    });
    table.act('hero', 'skill-mastery');
    expect([table.asked, table.log.split('\n').at(-1)]).toEqual([[], 'hero takes 10 on Hide: 14.']);
  });
});

test('a paladin with the Destruction domain has both smites', () => {
  const table = scene({
    hero: paper({ Paladin: 2, Cleric: 3 }, { features: ['destruction domain'], attacks: [blade] }),
    foe: foe({ alignment: 'NE' }),
  });
  table.dice(hit, d6(1), hit, d6(1));
  table.attack('hero', 'foe', { switches: { smite: 1 } });
  table.attack('hero', 'foe', { switches: { 'destruction-domain': 1 } });
  expect(table.damageTo('foe')).toBe(1 + 2 + 1 + 3);
});
