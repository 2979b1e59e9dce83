import { describe, expect, test } from 'vitest';
import { buildView } from '#shared/views/build-view';
import { buildingIn, built, levels, problemsIn } from '../../support/builds';
import { d20, d100, scene } from '../../support/scene';

const openAt = (table, level) => buildView(buildingIn(table, 'hero'), level).open;
const slotsAt = (table, level) => openAt(table, level).slots.map(({ label }) => label);

describe('gestalt characters', () => {
  const pair = (className, secondClass, count = 1, more = {}, rules = ['gestalt']) =>
    scene({ rules, hero: built(levels(className, count).map((level) => ({ ...level, secondClass, ...more }))) });

  test('a monk/sorcerer has a d8, and a fighter/wizard the good saves of both', () => {
    expect(pair('Sorcerer', 'Monk').get('hero').hp).toBe(8);
    expect(pair('Wizard', 'Fighter').get('hero').figures).toMatchObject({ bab: 1, fort: 2, ref: 0, will: 2 });
  });

  test('a barbarian/bard has the bard’s skill points, and both lists', () => {
    const { points, skills } = openAt(pair('Barbarian', 'Bard'), 1);
    expect(points.total).toBe((6 + 1) * 4);
    expect(
      skills.filter(({ name }) => ['survival', 'bluff'].includes(name)).map(({ classSkill }) => classSkill),
    ).toEqual([true, true]);
  });

  test('a rogue/cleric has sneak attack, spells, domains and turning, and is still of 1st level', () => {
    const table = pair('Rogue', 'Cleric', 1, { domains: ['Luck', 'Trickery'] });
    const { sheet, level, progress } = table.get('hero');
    expect([level, progress.next, sheet.spellcasting.map(({ className }) => className)]).toEqual([1, 2, ['Cleric']]);
    expect(sheet.features.map(({ name }) => name.toLowerCase())).toEqual(
      expect.arrayContaining(['sneak attack +1d6', 'trapfinding', 'turning level 1', 'luck domain']),
    );
    expect(problemsIn(table, 'hero').filter(({ kind }) => kind === 'illegal')).toEqual([]);
  });

  test('what two classes share grows at the faster rate, and does not add up', () => {
    const features = (level) =>
      pair('Rogue', 'Barbarian', level)
        .get('hero')
        .sheet.features.map(({ name }) => name.toLowerCase());
    expect(features(4)).toEqual(expect.arrayContaining(['uncanny dodge', 'sneak attack +2d6']));
    expect(features(4)).not.toContain('improved uncanny dodge');
    expect(features(5)).toContain('improved uncanny dodge');
  });

  test('a choice that the second class calls for takes effect', () => {
    const table = pair('Fighter', 'Ranger', 2, { choices: { 'Combat style': 'Archery' } });
    expect(openAt(table, 2).choices.map(({ name }) => name)).toEqual(['Combat style']);
    expect(table.get('hero').sheet.feats).toContain('Rapid Shot');
  });

  test('the second class brings its bonus feats, and counts for nothing without the rule', () => {
    const table = pair('Wizard', 'Fighter', 6);
    expect([table.get('hero').level, table.get('hero').figures.bab, slotsAt(table, 6)]).toEqual([
      6,
      6,
      ['Fighter bonus feat', 'Feat'],
    ]);
    expect(pair('Wizard', 'Fighter', 6, {}, []).get('hero').figures.bab).toBe(3);
  });
});

describe('fractional bonuses', () => {
  const hero = built([...levels('Cleric'), ...levels('Rogue'), ...levels('Wizard')]);

  test.each([
    [[], { bab: 0, fort: 2, ref: 2, will: 4 }],
    [['fractional-bonuses'], { bab: 2, fort: 3, ref: 3, will: 5 }],
    [{ 'fractional-bonuses': { once: true } }, { bab: 2, fort: 3, ref: 3, will: 3 }],
  ])('a cleric 1 / rogue 1 / wizard 1 under %j', (rules, figures) => {
    expect(scene({ rules, hero }).get('hero').figures).toMatchObject(figures);
  });

  test('it takes the place of pooled base attack, by name', () => {
    const table = scene({ rules: ['pooled-bab'] });
    table.run('rules.set', { rules: { 'fractional-bonuses': { on: true } } });
    expect(table.log).toContain('“Pooled base attack” and “Fractional base attack and saves” both change');
    expect(table.state.rules['pooled-bab'].on).toBe(false);
  });
});

describe('epic six', () => {
  const veteran = (xp) => scene({ rules: ['epic-six'], hero: { ...built(levels('Rogue', 6)), xp } });

  test.each([
    [19_999, 0],
    [20_000, 1],
    [31_000, 3],
  ])('%i XP give %i more feats, and no level', (xp, feats) => {
    const table = veteran(xp);
    expect(slotsAt(table, 6)).toHaveLength(1 + feats);
    expect(table.get('hero').badges).toEqual(feats > 0 ? [`Feats earned ${feats}`] : []);
    expect(table.get('hero').progress.needs).toBeGreaterThan(0);
  });

  test('a seventh level is refused', () => {
    expect(() => veteran(31_000).run('build.levelUp', { creature: 'hero', level: levels('Rogue')[0] })).toThrow(
      'Levels stop at 6',
    );
  });
});

describe('character flaws', () => {
  const flawed = (names, more = {}, rules = ['character-flaws']) =>
    scene({
      rules,
      hero: built(levels('Rogue', 1, { feats: names.map((name) => ({ name })) }), { race: 'Dwarf', ...more }),
    });

  test('two flaws bring two feats, and none brings none', () => {
    expect(slotsAt(flawed(['Shaky', 'Frail']), 1)).toEqual(['Flaw', 'Flaw', 'Feat', 'Feat', 'Feat']);
    expect(problemsIn(flawed(['Toughness']), 'hero').filter(({ id }) => id.startsWith('empty-slot'))).toEqual([]);
  });

  test('a third is refused, and so is Pathetic with modifiers of +8', () => {
    expect(() => flawed(['Shaky', 'Frail', 'Slow'])).toThrow('at most 2 flaws');
    expect(() => flawed(['Pathetic Charisma'], { scores: { str: 18, dex: 18, wis: 12 } })).toThrow('Pathetic Charisma');
  });

  test.each([
    ['Feeble', 'initiative', -2],
    ['Frail', 'maxHp', -1],
    ['Meager Fortitude', 'fort', -3],
    ['Pathetic Wisdom', 'wis', -2],
    ['Poor Reflexes', 'ref', -3],
    ['Slow', 'speed', -10],
    ['Unreactive', 'initiative', -6],
    ['Vulnerable', 'ac', -1],
    ['Weak Will', 'will', -3],
  ])('%s changes %s by %i', (name, figure, change) => {
    expect(flawed([name]).get('hero').figures[figure] - flawed([]).get('hero').figures[figure]).toBe(change);
  });

  test('Murky-Eyed misses a concealed foe as often as two rolls would', () => {
    const table = flawed(['Murky-Eyed', 'Noncombatant']);
    table.add('shade', { role: 'monster', defenses: { missChance: 20 } });
    table.dice(d20(15), d100(36));
    table.attack('hero', 'shade');
    expect(table.log).toMatch(/13 against AC 10.\nMiss chance: 36 against 36%, and it misses/);
  });
});

describe('buying off a level adjustment', () => {
  const rules = ['level-adjustment-buy-off'];
  const BUY = 'level-adjustment-buy-off-2';
  const standing = (table) => [table.get('hero').xp, table.get('hero').sheet.levelAdjustment];
  const gnoll = (level, xp) =>
    scene({ rules, hero: { racialHitDice: 2, levelAdjustment: 1, classes: [{ name: 'Fighter', level }], xp } });

  test('a gnoll pays 5,000 XP at its third class level, and not before', () => {
    const table = gnoll(3, 15_000);
    table.act('hero', BUY);
    expect(standing(table)).toEqual([10_000, 0]);
    expect(() => gnoll(2, 10_000).act('hero', BUY)).toThrow('is not open');
  });

  test('the payment always takes it below the level that it had', () => {
    const table = gnoll(3, 20_500);
    table.act('hero', BUY);
    expect(standing(table)).toEqual([14_999, 0]);
  });

  test('a drow cleric pays 7,000 XP at 6th level and 9,000 at 9th', () => {
    const table = scene({ rules, hero: built(levels('Cleric', 6), { race: 'Drow' }) });
    table.act('hero', BUY);
    expect(standing(table)).toEqual([28_000 - 7_000, 1]);
    for (const level of levels('Cleric', 3)) {
      expect(() => table.act('hero', BUY)).toThrow('is not open');
      table.run('build.levelUp', { creature: 'hero', level });
    }
    table.act('hero', BUY);
    expect(standing(table)).toEqual([45_000 - 9_000, 0]);
  });
});
