import { describe, expect, test } from 'vitest';
import { withMetamagic } from '#shared/content/feats/metamagic';
import { storing } from '#shared/content/items/spell-items';
import { spellNamed } from '#shared/content/spells';
import { extentText } from '#shared/model/power-extent';
import { cast, effectsOn, spell } from '../../../support/casting';
import { d20, d4, scene } from '../../../support/scene';

const FOUR = ['Ash', 'Bryn', 'Cole', 'Dara'];
const party = (more = {}) => scene({ Ash: {}, Bryn: {}, Cole: {}, Dara: {}, ...more });
const under = (table, effect) => FOUR.filter((key) => effectsOn(table, key).includes(effect));

describe('with more selected than a power takes', () => {
  test('shield of faith asks which of four gets it', () => {
    const table = party();
    table.reply('#2');
    cast(table, spell('shield of faith'), ...FOUR);
    expect(table.asked).toEqual(['Shield of faith takes 1 target, and 4 are selected. Who gets it?']);
    expect(under(table, 'Shield of faith')).toEqual(['Cole']);
    expect(table.log).toContain('Shield of faith on Cole.');
  });

  test('the DM can give it to all of them anyway', () => {
    const table = party();
    table.reply('all');
    cast(table, spell('shield of faith'), ...FOUR);
    expect(under(table, 'Shield of faith')).toEqual(FOUR);
  });

  test('a potion of haste hastens one, whatever its caster level', () => {
    const table = party();
    table.run('gear.add', { creature: 'Bryn', item: storing('potion', 'Haste', 3) });
    const power = { ...spellNamed('haste'), name: 'Green flask', origin: 'potion', casterLevel: 5 };
    table.reply('#1');
    table.run('gear.use', { creature: 'Bryn', id: table.get('Bryn').gear[0].id, power, targets: FOUR });
    expect(under(table, 'Haste')).toEqual(['Bryn']);
  });

  test.each([
    [3, ['Ash', 'Bryn', 'Cole'], 1],
    [4, FOUR, 0],
  ])('haste from a class of caster level %i takes %j', (casterLevel, hastened, questions) => {
    const listing = { className: 'Wizard', name: 'Haste', level: 3 };
    const spells = [{ name: 'Haste', level: 3, prepared: 1 }];
    const table = party({ mage: { spellcasting: [{ className: 'Wizard', ability: 'int', casterLevel, spells }] } });
    table.run('power.use', { creature: 'mage', power: spellNamed('haste'), listing, targets: FOUR });
    expect([under(table, 'Haste'), table.asked.length]).toEqual([hastened, questions]);
  });

  test('a caster level that must be asked for is asked for once', () => {
    const table = party();
    table.reply(6);
    cast(table, spellNamed('rage'), ...FOUR);
    expect(table.asked).toEqual(['Rage: caster level', 'Rage takes 2 targets, and 4 are selected. Who gets it?']);
  });

  test('one missile has one target', () => {
    const table = party();
    table.reply('#3');
    table.dice(d4(2));
    cast(table, spell('magic missile', 1), ...FOUR);
    expect(FOUR.map(table.damageTo)).toEqual([0, 0, 0, 3]);
  });

  test('an area asks nothing, and nor does one creature selected twice', () => {
    const table = party();
    cast(table, spell('bless', 1), ...FOUR);
    cast(table, spell('shield of faith'), 'Ash', 'Ash');
    expect([under(table, 'Bless'), table.asked]).toEqual([FOUR, []]);
  });
});

test.each([
  [['Ash'], []],
  [['Ash', 'Bryn'], ['Paralyzed']],
])('remove paralysis on %j frees outright only a single target', (targets, left) => {
  const table = party();
  cast(table, { key: 'grip', name: 'Grip', outcomes: [{ kind: 'condition', condition: 'paralyzed' }] }, 'Ash');
  if (targets.length > 1) table.dice(d20(2));
  cast(table, spell('remove paralysis'), ...targets);
  expect(effectsOn(table, 'Ash')).toEqual(left);
});

test.each([
  ['haste', [], 5, 'Range 35 ft., up to 5 targets'],
  ['haste', [], null, 'Close range, one target a level'],
  ['haste', ['enlarge'], 5, 'Range 75 ft., up to 5 targets'],
  ['fireball', [], 7, 'Range 680 ft., 20-ft. radius (spread)'],
  ['fireball', ['enlarge', 'widen'], 7, 'Range 1,360 ft., 40-ft. radius (spread)'],
  ['lightning bolt', ['enlarge'], 7, 'Range 120 ft., 120-ft. line'],
  ['wall of fire', ['widen'], 8, 'Range 180 ft., 160-ft. wall'],
  ['fire storm', ['widen'], 15, 'Range 250 ft., 30 × 10-ft. cube (shapeable)'],
  ['shield of faith', ['enlarge'], 3, 'Touch, one target'],
  ['shield', [], 3, 'Personal'],
])('%s with %j at caster level %s reads “%s”', (name, feats, level, text) =>
  expect(extentText(withMetamagic(spellNamed(name), feats), level)).toBe(text),
);
