// One party through a fight, a drained level, death, raise dead and restoration. Every figure is worked from the SRD.
import { expect, test } from 'vitest';
import { itemById } from '#shared/content/items/makers';
import { DAY } from '#shared/model/time';
import { builds, hexbinder } from '../support/party';
import { startService } from '../support/service';

const NAMES = Object.keys(builds);
const [WOLF, RAT] = ['Ilka’s dire wolf', 'Orrin’s rat'];

// Hit Dice, hit points, Armor Class, base attack, Fortitude, Reflex and Will.
// prettier-ignore
const WHOLE = {
  Ilka: [12, 87, 11, 9, 10, 5, 13], Orrin: [12, 49, 13, 5, 8, 5, 11], Vex: [10, 42, 15, 6, 2, 13, 2],
  Borin: [12, 120, 21, 12, 12, 4, 6], Sael: [12, 49, 10, 6, 5, 4, 8], Morwen: [12, 50, 10, 9, 4, 4, 8],
  [WOLF]: [10, 75, 19, 7, 10, 10, 8], [RAT]: [12, 24, 18, 5, 3, 5, 10],
};
// prettier-ignore
const DRAINED = {
  Ilka: [12, 82, 11, 9, 9, 4, 12], Orrin: [12, 44, 13, 5, 7, 4, 10], Vex: [10, 37, 15, 6, 1, 12, 1],
  Borin: [12, 115, 21, 12, 11, 3, 5], Sael: [12, 44, 10, 6, 4, 3, 7], Morwen: [12, 45, 10, 9, 3, 3, 7],
  [WOLF]: [8, 60, 17, 6, 9, 9, 7], [RAT]: [11, 22, 17, 5, 3, 5, 10],
};
// prettier-ignore
const ONE_DOWN = {
  Ilka: [11, 80, 11, 8, 9, 4, 11], Orrin: [11, 45, 12, 5, 8, 5, 11], Vex: [9, 38, 15, 6, 2, 13, 2],
  Borin: [11, 110, 21, 11, 12, 4, 6], Sael: [11, 45, 10, 5, 4, 3, 7], Morwen: [11, 46, 10, 8, 3, 3, 7],
  [WOLF]: [8, 60, 17, 6, 9, 9, 7], [RAT]: [11, 22, 18, 5, 3, 5, 10],
};
// prettier-ignore
const TWO_DOWN = {
  Ilka: [10, 73, 11, 7, 9, 4, 11], Orrin: [10, 41, 12, 4, 8, 5, 10], Vex: [8, 34, 15, 5, 2, 12, 2],
  Borin: [10, 100, 20, 10, 11, 4, 5], Sael: [10, 41, 10, 5, 4, 3, 7], Morwen: [10, 42, 10, 7, 3, 3, 7],
  [WOLF]: [8, 60, 17, 6, 9, 9, 7], [RAT]: [10, 20, 18, 4, 3, 5, 9],
};

// prettier-ignore
const GIFTS = {
  12: { druid: [12, 6, 7, 5, 5, 4, 4, 2], wizard: [12, 4, 6, 5, 5, 4, 4, 2], assassin: [5, 4, 3, 1], resistance: 21, axe: ['16 1d10+4', '11 1d10+4', '6 1d10+4'], stances: 3, points: 156, blasts: 16, bite: ['15 1d8+12'] },
  11: { druid: [11, 6, 6, 5, 5, 4, 2, 1], wizard: [11, 4, 5, 5, 5, 4, 2, 1], assassin: [4, 4, 2], resistance: 20, axe: ['14 1d10+3', '9 1d10+3', '4 1d10+3'], stances: 2, points: 128, blasts: 14, bite: ['14 1d8+12'] },
  10: { druid: [10, 6, 5, 5, 4, 4, 2], wizard: [10, 4, 5, 5, 4, 4, 2], assassin: [3, 3, 1], resistance: 19, axe: ['13 1d10+3', '8 1d10+3'], stances: 2, points: 108, blasts: 13, bite: ['14 1d8+12'] },
};

async function openParty() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Vale', preset: 'by-the-book' });
  const id = (name) => app.named(name).id;
  /** Every die is typed, and shows its lowest face unless `faces` gives one for its sort. `pick` starts an option's label. */
  async function play(type, name, input = {}, { faces = {}, pick = [] } = {}) {
    await app.run(type, { ...(name && { creature: id(name) }), ...input }, 'typed');
    const asked = [];
    const reply = ({ kind, dice, min, options }) =>
      kind === 'roll'
        ? (faces[dice] ?? min)
        : options?.find(({ label }) => pick.some((start) => label.startsWith(start)))?.id;
    while (app.campaign.waiting) {
      const { asks } = app.campaign.waiting;
      asked.push(...asks.flatMap(({ dice }) => dice ?? []));
      await app.answer(...asks.map(reply));
    }
    return asked;
  }

  await app.run('content.put', { content: { classes: [hexbinder] } });
  for (const [name, build] of Object.entries(builds)) await app.run('build.create', { name, build, allow: true });
  await play('creature.act', 'Ilka', { action: 'take-animal-companion', targets: [] }, { pick: ['Dire Wolf'] });
  await app.run('purse.change', { copper: 10_000_000 });
  await play('creature.act', 'Orrin', { action: 'take-familiar', targets: [] }, { pick: ['Rat'] });
  const gear = { Borin: ['Full plate', 'Dwarven waraxe', 'Boots of speed'], Vex: ['Rapier'] };
  for (const [name, items] of Object.entries(gear))
    for (const item of items) await play('gear.add', name, { item: { ...itemById(item), equipped: true } });
  await play('powers.choose', 'Sael', { powers: [{ name: 'Energy bolt', className: 'Psion' }] });
  return { app, id, play };
}

const blows = ({ fullAttacks }) => fullAttacks[0].map(({ bonus, damage }) => `${bonus} ${damage}`);

function totals(app) {
  const row = ({ level, figures: { maxHp, ac, bab, fort, ref, will } }) => [level, maxHp, ac, bab, fort, ref, will];
  return Object.fromEntries(Object.keys(WHOLE).map((name) => [name, row(app.named(name))]));
}

function gifts(app) {
  const casting = (name, from = 0) => {
    const [{ casterLevel, slots }] = app.named(name).sheet.spellcasting;
    return [casterLevel, ...slots.slice(from)];
  };
  const uses = (name) => app.named(name).grantedPowers[0].uses;
  return {
    druid: casting('Ilka'),
    wizard: casting('Orrin'),
    assassin: casting('Vex', 1),
    resistance: app.named('Vex').defenses.spellResistance,
    axe: blows(app.named('Borin')),
    stances: uses('Borin'),
    points: app.named('Sael').psionics.reserve,
    blasts: uses('Morwen'),
    bite: blows(app.named(WOLF)),
  };
}

test('the party plays a fight', async () => {
  const { app, id, play } = await openParty();
  await app.run('fight.addParty');
  await app.run('fight.add', { name: 'Giant', role: 'monster', side: 'foe', sheet: { hp: 500 } });
  expect(Object.keys(app.campaign.fight.combatants)).toHaveLength(9);
  await play('fight.start');
  const [target, targets] = [id('Giant'), [id('Giant')]];
  async function harm(type, name, input, options = {}) {
    const before = app.named('Giant').wounds;
    const dice = await play(type, name, input, { ...options, faces: { d20: 12 } });
    return [app.named('Giant').wounds - before, dice.filter((each) => each !== 'd20')];
  }
  const offer = async (name, power) =>
    (await app.request('ownPowers', { creature: id(name) })).find((each) => each.power.name === power).source;

  await play('gear.use', 'Borin', { id: app.named('Borin').gear[2].id, place: 0, targets: [] });
  await play('power.use', 'Borin', { targets: [], ...(await offer('Borin', 'Defensive stance')) });
  // Haste at most doubles his 20 feet. The stance gives +2 Strength, +4 Constitution, +2 on saves and +4 AC.
  expect([totals(app).Borin, app.named('Borin').figures.speed]).toEqual([[12, 144, 26, 12, 16, 7, 8], 40]);
  expect(blows(app.named('Borin')).toSorted()).toEqual(['13 1d10+5', '18 1d10+5', '18 1d10+5', '8 1d10+5']);
  expect(await harm('attack.full', 'Borin', { target, routine: 0 })).toEqual([24, Array(4).fill('d10')]);

  expect(await harm('attack.single', 'Vex', { target, attack: 0, switches: { flanking: 1 } })).toEqual([
    7,
    ['d6', '6d6'],
  ]);
  expect((await harm('attack.single', WOLF, { target, attack: 0 }))[0]).toBe(13);
  expect(await harm('power.use', 'Morwen', { targets, ...(await offer('Morwen', 'Blast')) })).toEqual([6, ['6d6']]);

  const bolt = { targets, ...(await offer('Sael', 'Energy bolt')), switches: { 'augment 1': 7 } };
  expect(await harm('power.use', 'Sael', bolt, { pick: ['Fire'] })).toEqual([24, ['12d6']]);
  expect(app.named('Sael').psionics.points).toBe(144);

  for (const [name, className, spell, level] of [
    ['Orrin', 'Wizard', 'Cone of cold', 5],
    ['Ilka', 'Druid', 'Flame strike', 4],
  ]) {
    const spells = [{ name: spell, level }];
    await play('spells.choose', name, { choices: { [className]: { known: spells, prepared: spells } } });
    expect(await harm('power.use', name, { targets, listing: { className, name: spell, level } })).toEqual([
      12,
      ['12d6'],
    ]);
  }
});

test('each loses a level, dies, is raised and is restored, and the companions follow', async () => {
  const { app, play } = await openParty();
  const everyone = async (type, input) => {
    for (const name of NAMES) await play(type, name, input);
  };
  const standing = () => [totals(app), gifts(app), NAMES.map((name) => app.named(name).xp)];
  // The drow's level adjustment of +2 puts her 10 Hit Dice on the others' row of the table.
  const xp = (points) => NAMES.map(() => points);
  expect(standing()).toEqual([WHOLE, GIFTS[12], xp(66_000)]);

  await everyone('drain.add', { count: 1, dc: 14, source: 'a wight' });
  expect(totals(app)).toEqual(DRAINED);
  await play('clock.advance', null, { rounds: DAY });
  expect(standing()).toEqual([ONE_DOWN, GIFTS[11], xp(60_500)]);

  await everyone('life.kill');
  expect(NAMES.map((name) => app.named(name).life)).toEqual(NAMES.map(() => 'dead'));
  await everyone('life.return', { spell: 'raise-dead', casterLevel: 9, fromPurse: true });
  expect(standing()).toEqual([TWO_DOWN, GIFTS[10], xp(50_000)]);
  expect(NAMES.map((name) => app.named(name).hp)).toEqual([10, 10, 8, 10, 10, 10]);
  expect(app.named('Sael').psionics.points).toBe(0);

  // Restoration gives back the drained level, and never the one that death took.
  await everyone('drain.restoration', { casterLevel: 13, fromPurse: true });
  expect(standing()).toEqual([ONE_DOWN, GIFTS[11], xp(55_000)]);
  await everyone('drain.restoration', { casterLevel: 13, fromPurse: false });
  expect(totals(app)).toEqual(ONE_DOWN);
  expect(app.campaign.purse).toBe((100_000 - 100 - 6 * 5100) * 100);
});
