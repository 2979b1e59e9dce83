import { describe, expect, test } from 'vitest';
import { sampleTraps } from '#shared/content/traps/samples';
import { DAY, HOUR } from '#shared/model/time';
import { d3, d4, d6, d8, d20, scene } from '../../support/scene';
import { startService } from '../../support/service';

const sample = (id) => sampleTraps().find((each) => each.id === id).trap;
const times = (count, die) => Array(count).fill(die);
const rogue = (more) => ({
  classes: [{ name: 'Rogue', level: 6 }],
  skills: { search: 10, 'disable device': 10 },
  ...more,
});

function set(trap, cast) {
  const table = scene(cast);
  table.run('trap.place', { trap: typeof trap === 'string' ? sample(trap) : trap });
  const { id } = table.state.traps[0];
  return Object.assign(table, {
    trap: () => table.state.traps[0],
    does: (type, input) => table.run(`trap.${type}`, { id, ...input }),
    spring: (...targets) => table.does('spring', { targets }),
  });
}

describe('springing', () => {
  test('an arrow at +10 hits AC 20 on a 10, but not a rogue with trap sense +2', () => {
    const table = set('basic-arrow-trap-cr-1', { fighter: { ac: 20 }, pip: rogue({ ac: 20 }) });
    table.dice(d20(10), d6(4), d20(11));
    table.spring('fighter', 'pip');
    expect([table.damageTo('fighter'), table.damageTo('pip'), table.trap().state]).toEqual([4, 0, 'sprung']);
    expect(() => table.spring('pip')).toThrow('Set it again');
  });

  test('a scything blade is ×3 on a critical hit, resets itself and never fumbles', () => {
    const table = set('scything-blade-trap-cr-1', { rules: ['fumble-confirm'], hero: {} });
    table.dice(d20(20), d20(10), times(3, d8(5)), d20(1));
    table.spring('hero');
    table.spring('hero');
    expect(table.damageTo('hero')).toBe(15);
  });

  test('a spiked pit is a save, a fall and 1d4 spikes, and trap sense counts on the save', () => {
    const table = set('spiked-pit-trap-cr-2', { fighter: { ac: 15 }, pip: rogue() });
    table.dice(d20(19), d20(18), d6(3), d6(4), d4(2), d20(5), d4(1), d20(4));
    table.spring('fighter', 'pip');
    expect([table.damageTo('fighter'), table.damageTo('pip')]).toEqual([7 + 3, 0]);
  });

  test('whoever runs onto a pit has no save, and a monk slows her fall along its wall', () => {
    const table = set('pit-trap-cr-2', { monk: { classes: [{ name: 'Monk', level: 6 }] } });
    table.dice(d6(5));
    table.does('spring', { targets: ['monk'], unwary: true });
    expect(table.damageTo('monk')).toBe(5);
  });

  test('poison rides on a hit, and comes again a minute later', () => {
    const table = set('wyvern-arrow-trap-cr-6', { hero: {} });
    table.dice(d20(2), d8(1), d20(16), d6(1), d6(1), d20(16), d6(1), d6(2));
    table.spring('hero');
    table.wait(10);
    expect(table.get('hero').abilityDamage.con).toBe(5);
  });

  test('a fireball is 8d6 at DC 14, with trap sense and evasion', () => {
    const table = set('fireball-trap-cr-5', { slow: {}, quick: {}, pip: rogue() });
    table.dice(d20(13), d20(14), d20(12), times(8, d6(3)));
    table.spring('slow', 'quick', 'pip');
    expect(['slow', 'quick', 'pip'].map(table.damageTo)).toEqual([24, 12, 0]);
  });

  test('an acid arrow needs its touch attack at +2, and burns for two rounds', () => {
    const table = set('acid-arrow-trap-cr-3', { hero: { ac: 20, touch: 12 } });
    table.dice(d20(9), d20(10), times(4, d4(2)));
    table.spring('hero');
    table.spring('hero');
    table.wait(5);
    expect(table.damageTo('hero')).toBe(8);
  });

  test('an extended bane lasts 6 minutes, and the greater glyph deals its 8d8', () => {
    const bane = set('extended-bane-trap-cr-3', { hero: {} });
    bane.dice(d20(12));
    bane.spring('hero');
    expect(bane.get('hero').effects[0].ends.at - bane.state.now).toBe(60);
    const glyph = set('glyph-of-warding-blast-cr-6', { hero: {} });
    glyph.dice(d20(13), times(8, d8(2)));
    glyph.spring('hero');
    expect(glyph.damageTo('hero')).toBe(16);
  });

  test('the chain has +4 against whoever it has tripped', () => {
    const table = set('tripping-chain-cr-2', { hero: { ac: 24 } });
    table.dice(d20(2), d20(5), d4(1), d4(1));
    table.spring('hero');
    expect([table.damageTo('hero'), table.get('hero').conditions]).toEqual([4, ['prone']]);
  });

  test('a compacting room crushes after 4 rounds whoever has not got clear', () => {
    const table = set('compacting-room-cr-6', { slow: {}, quick: {} });
    table.spring('slow', 'quick');
    table.wait(3);
    table.act('quick', 'get-clear-of-trap');
    table.dice(times(12, d6(2)));
    table.wait(1);
    expect(['slow', 'quick'].map(table.damageTo)).toEqual([24, 0]);
  });

  test('the DM’s own trap can be a save for half, which evasion turns to none', () => {
    const jets = {
      name: 'Jets',
      cr: 2,
      search: 20,
      disable: 20,
      reflex: 15,
      halves: true,
      damage: { amount: '10', type: 'fire' },
    };
    const table = set(jets, { hero: {}, pip: rogue() });
    table.dice(d20(15), d20(13));
    table.spring('hero', 'pip');
    expect(['hero', 'pip'].map(table.damageTo)).toEqual([5, 0]);
    expect(() => set({ ...jets, spells: [{ name: 'Firebowl', casterLevel: 5 }] })).toThrow('no spell “Firebowl”');
  });
});

describe('finding and disarming', () => {
  test('above DC 20 only a rogue can find it, or a dwarf in stone', () => {
    const cast = { hero: { skills: { search: 30 } }, pip: rogue(), dwarf: { race: 'Dwarf', skills: { search: 2 } } };
    const table = set('camouflaged-pit-trap-cr-1', cast);
    table.dice(d20(13));
    table.does('search', { creatures: ['hero', 'pip', 'dwarf'] });
    expect(table.trap().found).toBe(false);
    table.does('search', { creatures: ['hero', 'dwarf'], stonework: true, take: 20 });
    expect(table.log).toContain('is found by dwarf.');
  });

  test('a miss by 4 can be tried again, a miss by 5 springs it, and a success stops it in time', () => {
    const table = set('compacting-room-cr-6', { pip: rogue() });
    table.dice(d20(8), d4(1), d4(2), d20(7), d20(12), d4(1), d4(1));
    table.does('disable', { creature: 'pip' });
    expect(table.log).toContain('After 3 rounds the trap is still set');
    table.does('disable', { creature: 'pip' });
    expect(table.log).toContain('goes off on pip');
    table.does('disable', { creature: 'pip' });
    table.wait(10);
    expect([table.trap().state, table.damageTo('pip')]).toEqual(['disabled', 0]);
  });

  test('only a rogue can disarm a magic trap', () => {
    const table = set('fireball-trap-cr-5', { hero: { skills: { 'disable device': 40 } } });
    table.does('disable', { creature: 'hero' });
    expect(table.trap().state).toBe('armed');
  });

  test('in an encounter it earns its XP and its treasure, asks no player for a secret die, and is undone and exported', async () => {
    const app = await startService();
    await app.request('createCampaign', { name: 'Tomb', preset: 'by-the-book' });
    for (const name of ['Pip', 'Bo'])
      await app.run('party.add', { name, sheet: { hp: 30, ...rogue({ skills: { search: 30 } }) } });
    const trap = { ...sample('pit-trap-cr-5'), name: 'Oubliette' };
    await app.run('trap.keep', { id: 'mine', trap });
    await app.run('encounter.start', { name: 'Hall', traps: [trap], copper: 500 });
    const [{ id }] = app.campaign.traps;
    const seen = structuredClone(app.players);
    await app.run('trap.search', { id, creatures: [app.named('Pip').id] });
    expect([app.campaign.waiting, app.campaign.traps[0].found, app.players]).toEqual([null, true, seen]);
    const { xp } = app.named('Pip');
    await app.run('trap.clear', { id, award: true });
    // CR 5 is 1,200 at 6th level.
    expect([app.named('Pip').xp - xp, app.campaign.purse, app.campaign.fight]).toEqual([600, 500, null]);
    await app.request('undo');
    await app.request('importCampaign', { text: JSON.stringify(await app.exported()) });
    expect(app.campaign.traps).toMatchObject([{ trap, found: true }]);
    expect(await app.request('entry', { kind: 'traps', id: 'mine' })).toMatchObject({ name: 'Oubliette' });
  });
});

describe('hazards', () => {
  function meets(name, cast, replies = [], dice = []) {
    const table = scene({ hero: cast });
    table.reply(...replies);
    table.dice(...dice);
    table.run('power.use', { creature: null, reference: { from: 'book', name }, targets: ['hero'] });
    return table;
  }
  const hurt = (table) => [table.get('hero').wounds, table.get('hero').nonlethal];
  const lift = (table) => table.run('effect.end', { creature: 'hero', effect: table.get('hero').effects[0].id });

  test.each([
    ['Falling', 30, times(3, d6(2)), [6, 0]],
    ['Falling', 500, times(20, d6(2)), [40, 0]],
    ['Jumping down', 30, [d20(14), times(3, d6(2))], [4, 2]],
    ['Jumping down', 30, [d20(15), times(2, d6(2))], [2, 2]],
    ['Jumping onto soft ground', 40, [d20(15), times(3, d6(2))], [2, 4]],
    ['Falling into water', 50, [d6(5), times(2, d3(3))], [5, 6]],
    ['Diving', 50, [d20(20)], [0, 0]],
    ['Diving', 50, [d20(19), d6(5), times(2, d3(3))], [5, 6]],
  ])('%s, %i feet', (name, feet, dice, damage) => expect(hurt(meets(name, {}, [feet], dice))).toEqual(damage));

  test('Constitution 10 holds its breath for 20 rounds, and drowns in three after a failed check', () => {
    const table = meets('Drowning', {});
    table.wait(20);
    table.dice(d20(10), d20(10));
    table.wait(2);
    expect([table.get('hero').hp, table.get('hero').conditions]).toEqual([0, expect.arrayContaining(['unconscious'])]);
    table.wait(1);
    expect(table.get('hero')).toMatchObject({ hp: -1, life: 'dying' });
  });

  test('air ends the danger, and the undead were never in it', () => {
    const table = meets('Suffocation', {});
    lift(table);
    table.wait(100);
    expect(table.get('hero').timers).toEqual([]);
    expect(meets('Drowning', { type: 'Undead' }).get('hero').effects).toEqual([]);
  });

  test('hunger begins after 3 days, and its damage tires and does not heal until there is food', () => {
    const table = meets('Starvation', { feats: ['Endurance'] });
    table.wait(3 * DAY);
    table.dice(d20(6), d20(6), d6(4));
    table.wait(2 * DAY + 10 * HOUR);
    table.heal('hero', 10);
    expect([hurt(table), table.get('hero').conditions]).toEqual([[0, 4], ['fatigued']]);
    lift(table);
    table.heal('hero', 10);
    expect([hurt(table), table.get('hero').conditions]).toEqual([[0, 0], []]);
  });

  test('thirst begins after a day and Constitution hours', () => {
    const table = meets('Thirst', {});
    table.wait(DAY + 10 * HOUR);
    table.dice(d20(9), d6(3));
    table.wait(HOUR);
    expect(hurt(table)).toEqual([0, 3]);
  });

  test('lava burns on at half for 1d3 rounds, and any resistance to fire is proof against it', () => {
    const table = meets('Touching lava', {}, [], [d6(3), d6(3), d3(2), d6(1), d6(1)]);
    lift(table);
    table.wait(10);
    expect(hurt(table)).toEqual([8, 0]);
    expect(hurt(meets('Immersed in lava', { defenses: { resistances: { fire: 5 } } }))).toEqual([0, 0]);
  });

  test('a vat of acid is 10d6 each round', () => {
    const table = meets('Immersed in acid', {}, [], times(20, d6(1)));
    table.start({ hero: 10 });
    expect(hurt(table)).toEqual([20, 0]);
  });
});
