import { expect, test } from 'vitest';
import { monsterRaces } from '#shared/content/races/monstrous';
import { spellLikeAbility } from '#shared/content/spells';
import { featureNames } from '#shared/model/feature-text';
import { fullAttacks } from '#shared/rules/resolution/attacks/routines';
import { buildingIn, built, levels, problemsIn } from '../../../support/builds';
import { times } from '../../../support/casting';
import { equip } from '../../../support/gear';
import { readReference, referenceTest } from '../../../support/reference';
import { d8, d20, d100, scene } from '../../../support/scene';

const ogre = (...more) => built([...levels('Giant', 4), ...more], { race: 'Ogre' });

test('an ogre barbarian has four racial Hit Dice, and its XP is entered for its effective level', () => {
  const table = scene({ grul: ogre(...levels('Barbarian')) });
  expect(table.get('grul').sheet).toMatchObject({
    racialHitDice: 4,
    classes: [{ name: 'Barbarian', level: 1 }],
    bab: 3 + 1,
    fort: 4 + 2 + 2,
    ref: 1 - 1,
    will: 1,
    ac: 10 - 1 - 1 + 5,
    speed: 50,
  });
  expect(table.state.creatures[table.id('grul')].ledger).toMatchObject([{ amount: 21_000, total: 21_000 }]);
  expect(problemsIn(table, 'grul').map(({ id }) => id)).not.toContain('ability');
});

test('leaving the racial Hit Dice out needs the DM’s leave', () => {
  expect(() => scene({ grul: built(levels('Fighter', 5), { race: 'Ogre' }) })).toThrow('first 4 levels are racial');
});

test('a template adds to a race without Hit Dice of its own', () => {
  const table = scene({ hero: built(levels('Fighter'), { race: 'Dwarf', templates: ['Half-dragon (red)'] }) });
  expect(table.get('hero').sheet).toMatchObject({
    type: 'Dragon',
    levelAdjustment: 3,
    hp: 10 + 2,
    ac: 14,
    abilities: { str: 18, con: 14, int: 12, cha: 10 },
  });
});

test('a built character who is reincarnated trades one race’s traits for the other’s, and keeps its mind', () => {
  const table = scene({ hero: built(levels('Fighter', 3), { race: 'Dwarf' }) });
  table.run('life.kill', { creature: 'hero' });
  table.dice(d100(20));
  table.run('life.return', { creature: 'hero', spell: 'reincarnate', casterLevel: 7, fromPurse: false });
  const { sheet } = table.get('hero');
  expect(sheet).toMatchObject({
    race: 'Elf, born dwarf',
    speed: 30,
    abilities: { dex: 12, con: 8, cha: 8 },
    skills: { spot: 2 },
    languages: ['Common', 'Dwarven'],
  });
  expect(featureNames(sheet.features)).toEqual(['low-light vision']);
});

test.each([
  ['Toad', { hp: 4 + 3 }],
  ['Rat', { fort: 2 }],
  ['Weasel', { ref: 2 }],
  ['Cat', { skills: { 'move silently': 3 } }],
])('a %s familiar gives its master %j', (Familiar, gives) => {
  const table = scene({ vex: built(levels('Sorcerer', 1, { choices: { Familiar } })) });
  expect(table.get('vex').sheet).toMatchObject(gives);
});

referenceTest('monster races have the book’s adjustments, Hit Dice, attack bonus and saves', () => {
  const text = ['b-c', 'g', 'h-i', 'k-l', 'o-r', 't-z']
    .map((part) => readReference(`srd/monsters/monsters-${part}.md`))
    .join();
  const playable = monsterRaces.filter(({ name }) => name !== 'Cloud giant');
  for (const { name, adjustments, hitDice, levelAdjustment, speed } of playable) {
    const entry = new RegExp(`(${name} characters possess|# ${name}s? as Characters)[^#]*`, 'i').exec(text)[0];
    const scores = entry.split('\n').find((line) => line.startsWith('—'));
    const printed = scores.split(',').map((part) => {
      const amount = Number(/[+–]\d+/.exec(part)[0].replace('–', '-'));
      return [/[A-Z][a-z]{2}/.exec(part)[0].toLowerCase(), amount];
    });
    const figure = (pattern) => Number(pattern.exec(entry)?.[1] ?? 0);
    expect([name, adjustments, levelAdjustment, speed]).toEqual([
      name,
      Object.fromEntries(printed),
      figure(/level adjustment:? \+(\d)/i),
      figure(/land speed is (\d+)/),
    ]);
    if (!hitDice) continue;
    const { parts } = scene({ it: built(levels(hitDice.type, hitDice.count), { race: name }) }).get('it').sheet;
    const base = (key) => parts[key][0]?.amount ?? 0;
    // The hill giant's entry as a race says +8, where its own stat block and its type's table give +9.
    const bab = name === 'Hill giant' ? 9 : figure(/base attack bonus of \+(\d+)/);
    expect([name, hitDice.count, ...['bab', 'fort', 'ref', 'will'].map(base)]).toEqual([
      name,
      figure(/provide (\d+)d8/),
      bab,
      ...[/Fort \+(\d+)/, /Ref \+(\d+)/, /Will \+(\d+)/].map(figure),
    ]);
  }
});

/** Each full attack, as its blows' names and bonuses. */
function routinesOf(table, key) {
  const { creature, rules } = buildingIn(table, key);
  return fullAttacks(rules.derive(creature, rules)).map((routine) =>
    routine.map(({ attack, toHit }) => `${attack.name} ${toHit.reduce((sum, { amount }) => sum + amount, 0)}`).join(),
  );
}

test('a troglodyte fights and stinks as its stat block does', () => {
  const table = scene({ trog: built(levels('Humanoid', 2), { race: 'Troglodyte' }), foe: { role: 'monster' } });
  equip(table, 'trog', 'Club');
  expect(routinesOf(table, 'trog')).toEqual(
    expect.arrayContaining(['Claw 1,Claw 1,Bite -1', 'Club 1,Claw -1,Bite -1']),
  );
  table.dice(d20(12));
  table.start({ foe: 20, trog: 10 });
  expect(table.log).toContain('against DC 13');
  expect(table.get('foe').conditions).toContain('sickened');
});

test.each([
  ['Hill giant', 12, {}, [15, '1d4+7'], [8, '2d6+7']],
  // Its stat block leaves out the +1 that all giants have with rocks.
  ['Stone giant', 14, { str: 11, dex: 11 }, [17, '1d4+8'], [11 + 1, '2d8+12']],
  ['Cloud giant', 17, {}, [22, '1d6+12'], [12, '2d8+12']],
])('a %s slams and throws rocks as its stat block does', (race, count, scores, slam, rock) => {
  const table = scene({ giant: built(levels('Giant', count), { race, scores }) });
  const attacks = table.get('giant').attacks.map(({ name, bonus, damage }) => [name, bonus, damage]);
  expect(attacks).toEqual([
    ['Slam', ...slam],
    ['Slam', ...slam],
    ['Rock', ...rock],
  ]);
  expect(routinesOf(table, 'giant')).toEqual([`Slam ${slam[0]},Slam ${slam[0]}`]);
});

test('a half-dragon breathes 6d8 once a day, at DC 10 + half its racial Hit Dice + Constitution', () => {
  const table = scene({
    grul: built([...levels('Giant', 4), ...levels('Fighter', 4)], { race: 'Ogre', templates: ['Half-dragon (blue)'] }),
    foe: { role: 'monster' },
  });
  const [breath] = table.get('grul').sheet.powers;
  expect(breath).toMatchObject({ area: { shape: 'line', feet: 60 }, uses: 1, tags: ['electricity'] });
  table.dice(d20(15), times(6, d8(5)));
  table.use('grul', breath, 'foe');
  expect([table.damageTo('foe'), table.log.includes('against DC 15')]).toEqual([15, true]);
});

test('a half-dragon lizardfolk has one bite, the stronger, at −5 beside its claws', () => {
  const table = scene({ hiss: built(levels('Humanoid', 2), { race: 'Lizardfolk', templates: ['Half-dragon (red)'] }) });
  expect(table.get('hiss').attacks.map(({ damage }) => damage)).toEqual(['1d4+5', '1d4+5', '1d6+5']);
  expect(routinesOf(table, 'hiss')).toEqual(['Claw 6,Claw 6,Bite 1']);
});

test('a cloud giant levitates and raises a mist three times a day, and a fog once, at caster level 15', () => {
  const table = scene({ giant: built(levels('Giant', 17), { race: 'Cloud giant' }) });
  const { spellLike } = table.get('giant').sheet;
  expect(spellLike).toEqual([
    { name: 'Levitate', uses: 3, casterLevel: 15 },
    { name: 'Obscuring mist', uses: 3, casterLevel: 15 },
    { name: 'Fog cloud', uses: 1, casterLevel: 15 },
  ]);
  table.use('giant', spellLikeAbility(spellLike[2]), 'giant');
  expect(table.asked).toEqual([]);
  table.use('giant', spellLikeAbility(spellLike[2]), 'giant');
  expect(table.asked).toEqual(['giant has no fog cloud left today.']);
});
