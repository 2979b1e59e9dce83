import { describe, expect, test } from 'vitest';
import { difficulty, encounterLevel, partyLevel } from '#shared/model/challenge';
import { challengeAward } from '#shared/rules/character/experience/challenge-awards';
import { fighter, fightAwards, foesMet, give, storyAwards } from '../../../support/awards';
import { scene } from '../../../support/scene';

describe('the award for one creature', () => {
  test.each([
    [1, [300, 600, 900, 1350, 1800, 2700, 3600]],
    [3, [300, 600, 900, 1350, 1800, 2700, 3600]],
    [4, [300, 600, 800, 1200, 1600, 2400, 3200]],
    [5, [300, 500, 750, 1000, 1500, 2250, 3000]],
    [6, [300, 450, 600, 900, 1200, 1800, 2700]],
  ])('at level %i, from CR 1 to 7', (level, row) => {
    expect([1, 2, 3, 4, 5, 6, 7].map((cr) => challengeAward(level, cr))).toEqual(row);
  });

  test('a CR below 1 gives that fraction of CR 1', () => {
    expect([1 / 2, 1 / 3, 1 / 8].map((cr) => challengeAward(1, cr))).toEqual([150, 100, 38]);
  });

  test('there is none by rule beyond 7 either way', () => {
    expect([challengeAward(5, 12), challengeAward(5, 13)]).toEqual([18_000, null]);
    expect([challengeAward(9, 2), challengeAward(9, 1), challengeAward(9, 1 / 2)]).toEqual([225, null, null]);
  });
});

describe('a party’s awards', () => {
  test('four 5th-level characters get 375 each for CR 5, and 750 for CR 7', () => {
    const table = scene({ a: fighter(5), b: fighter(5), c: fighter(5), d: fighter(5) });
    expect(fightAwards(table, 5)).toEqual([375, 375, 375, 375]);
    expect(fightAwards(table, 7)).toEqual([750, 750, 750, 750]);
  });

  test('each is worked out from the character’s own level, with its level adjustment', () => {
    const table = scene({ low: fighter(4), drow: fighter(4, { levelAdjustment: 2 }) });
    expect(fightAwards(table, 5, 2)).toEqual([(1600 + 600) / 2, (1200 + 450) / 2]);
  });

  test.each([
    ['Dwarf', { Fighter: 7, Cleric: 2 }, 1000],
    ['Hill dwarf', { Wizard: 7, Cleric: 2 }, 800],
    ['Half elf', { Fighter: 7, Cleric: 2 }, 1000],
    ['Elf', { Fighter: 7, Cleric: 2 }, 800],
    ['Elf', { Fighter: 3, Cleric: 2 }, 1000],
    ['Half-elf', { Fighter: 7, Cleric: 2 }, 1000],
    ['Human', { Fighter: 7, Cleric: 4, Rogue: 1 }, 800],
    ['Half-orc', { Fighter: 7, Cleric: 4, Rogue: 1 }, 600],
    ['Gnome', { Rogue: 7, Shadowdancer: 1 }, 1000],
  ])('the multiclass penalty leaves a %s %o %i of 1,000', (race, levels, left) => {
    const classes = Object.entries(levels).map(([name, level]) => ({ name, level }));
    const table = scene({ hero: { race, classes } });
    expect(storyAwards(table, 1000)).toEqual([left]);
    expect(storyAwards(table, -1000)).toEqual([-1000]);
  });

  test('an award goes in the ledger, and prompts a level once', () => {
    const table = scene({ hero: fighter(5, { xp: 14_000 }) });
    give(table, 'hero', 999);
    expect(table.log).not.toContain('can advance');
    give(table, 'hero', 1, 'A good joke');
    give(table, 'hero', 50);
    expect(table.log.match(/hero can advance to level 6/g)).toHaveLength(1);
    expect(table.get('hero').ledger[1]).toMatchObject({ amount: 1, total: 15_000, reason: 'A good joke' });
  });

  test('a cost stops at 0', () => {
    const table = scene({ hero: fighter(1, { xp: 300 }) });
    give(table, 'hero', -500);
    expect(table.get('hero')).toMatchObject({ xp: 0, ledger: [{ amount: -300 }] });
  });

  test('the DM’s own formula replaces the award', () => {
    const table = scene({ a: fighter(4), b: fighter(6) });
    const parts = [{ kind: 'number', number: 'xp-award', formula: 'award / 2 + 10 * encounter_level + party_level' }];
    table.run('rules.set', { rules: { 'own-slow': { on: true, own: { title: 'Slow', parts } } } });
    expect(fightAwards(table, 5)).toEqual([400 + 55, 300 + 55]);
  });
});

describe('the end of a fight', () => {
  const monster = (name, cr) => ({ role: 'monster', name, cr, hp: 5 });

  test('foes taken out of the order still count, and summoned or awaited ones do not', () => {
    const table = scene({
      hero: fighter(3),
      one: monster('Orc', 0.5),
      two: monster('Orc', 0.5),
      ogre: monster('Ogre', 3),
    });
    table.run('fight.add', { name: 'Troll', sheet: { hp: 63, cr: 5 }, arrives: 9 });
    table.start({ hero: 20, one: 3, two: 2, ogre: 1 });
    table.run('fight.add', { name: 'Wolf', sheet: { hp: 13, cr: 1 }, summonedFor: 3 });
    table.damage('one', 9);
    table.damage('two', 9);
    table.run('fight.remove', { creatures: ['one'] });
    expect(foesMet(table)).toEqual([
      { name: 'Orc', cr: 0.5, count: 2, beaten: true },
      { name: 'Ogre', cr: 3, count: 1, beaten: false },
    ]);
  });

  test('the awards, the coins and the finds come in one step', () => {
    const table = scene({ hero: fighter(3, { xp: 3000 }), ogre: monster('Ogre', 3) });
    table.start({ hero: 20, ogre: 1 });
    table.run('fight.conclude', {
      awards: [{ creature: table.id('hero'), amount: 900 }],
      copper: 1250,
      items: 'A ring\nA map',
    });
    expect(table.state).toMatchObject({ fight: null, purse: 1250 });
    expect(table.get('hero').xp).toBe(3900);
    expect(table.log).toContain('12.5 gp; A ring; A map.');
  });
});

describe('the Encounter Level', () => {
  test.each([
    [[[3, 4]], 7],
    [[[5, 1]], 5],
    [[[5, 2]], 7],
    [[[1 / 3, 3]], 1],
    [[[1 / 3, 6]], 3],
    [[[1 / 2, 1]], 0],
    [[[null, 4]], null],
  ])('of CRs and counts %j is %s', (groups, level) => {
    expect(encounterLevel(groups.map(([cr, count]) => ({ cr, count })))).toBe(level);
  });

  test('is weighed against a party of four', () => {
    expect([[5, 5, 5, 5], [5, 5], Array(8).fill(5)].map(partyLevel)).toEqual([5, 3, 7]);
    expect([4, 5, 9, 10].map((level) => difficulty(level, 5))).toEqual([
      'Easy',
      'Challenging',
      'Very difficult',
      'Overpowering',
    ]);
  });
});

describe('a paused fight', () => {
  /** One 5th-level character has felled a CR 3 ogre, which is worth 750, and not its CR 1 wolf. */
  function paused() {
    const foe = (cr) => ({ role: 'monster', hp: 10, cr });
    const table = scene({ hero: fighter(5), ogre: foe(3), wolf: foe(1) });
    table.start({ hero: 20, ogre: 10, wolf: 5 });
    table.damage('ogre', 30);
    const { id } = table.state.fight;
    table.run('fight.pause');
    const { xp } = table.state.creatures[table.id('hero')];
    return { table, id, gained: () => table.state.creatures[table.id('hero')].xp - xp };
  }

  test('is rewarded and ended without disturbing the fight that is on', () => {
    const { table, id, gained } = paused();
    table.run('fight.addParty');
    const { fight } = table.state;
    table.run('fight.conclude', { fight: id, awards: [{ creature: table.id('hero'), amount: 750 }], copper: 500 });
    expect([gained(), table.state.purse, table.state.paused]).toEqual([750, 500, {}]);
    expect(table.state.fight).toEqual(fight);
    expect(table.log).toContain('1 round against ogre, wolf');
  });

  test.each([
    ['award', 750],
    ['end', 0],
  ])('ended as the clock moves, by “%s”, gives %i', (choice, amount) => {
    const { table, gained } = paused();
    table.reply(choice);
    table.wait(600);
    expect([gained(), table.state.paused]).toEqual([amount, {}]);
  });
});
