import { expect, test } from 'vitest';
import { adjusting, instead, replacing } from '#shared/house-rules/notation';
import { houseRules } from '#shared/house-rules/registry';
import { built, levels } from '../support/builds';
import { startService } from '../support/service';

/** The sample campaign, in mid-fight and by the book. Brannoc has 52 hp and Fortitude +7. */
async function trying(id, choice = {}) {
  const app = await startService();
  await app.request('createSample');
  await app.run('rules.set', { rules: {}, only: true });
  const changes = { [id]: { on: true, settings: {}, scope: ['pc', 'npc', 'monster'], ...choice } };
  const ask = (moves, more = {}) =>
    app.request('rehearseRule', { id, changes, creature: app.campaign.party[0], seed: 1, moves, ...more });
  /** Plays one thing, and answers its questions with these in turn and then with their defaults. */
  async function play(happening, amount = 0, given = [], more = {}) {
    const move = { happening, amount, replies: {} };
    for (;;) {
      const { asks, played } = await ask([move], more);
      if (asks.length === 0) return played[0];
      for (const { key } of asks) move.replies[key] = given.shift() ?? null;
    }
  }
  return { app, ask, play };
}

const own = (...parts) => trying('own-mine', { own: { title: 'Mine', parts } });
const halving = [
  replacing('massive-threshold', 'max_hp / 2'),
  instead('massive-failure', [{ kind: 'hp', amount: 'hp / 2' }]),
];

test('a rule that is not applied is played with the DM’s dice, and the campaign stays as it was', async () => {
  const { app, ask, play } = await own(...halving);
  const before = structuredClone(app.campaign);
  const file = await app.request('exportRules');
  expect((await ask([])).suggested).toBe('damage');
  expect((await ask([{ happening: 'damage', amount: 26 }])).asks).toMatchObject([{ dice: 'd20', against: 'DC 15' }]);
  expect((await play('damage', 26, [7])).changes).toEqual([{ label: 'Hit points', before: '52', after: '13' }]);
  expect((await play('damage', 26, [8])).changes).toEqual([{ label: 'Hit points', before: '52', after: '26' }]);
  expect([app.campaign, await app.request('exportRules')]).toEqual([before, file]);
});

test('it says which action was taken', async () => {
  const { ask, play } = await own(adjusting('action-priced/potion', 'move'));
  expect((await ask([])).suggested).toBe('potion');
  expect((await play('potion')).remarks).toEqual(['It took a move action.']);
  expect((await play('attack')).remarks).toEqual(['It took the standard action.']);
});

test('it says what a new level brings', async () => {
  const { app, play } = await own(adjusting('level-gives/feats', 'level = 1 or mod(level, 2) = 0'));
  await app.run('build.create', { name: 'Odo', role: 'pc', ...built(levels('Rogue')) });
  const { remarks } = await play('level', 0, [4], { creature: app.campaign.party.at(-1) });
  expect(remarks).toEqual(['Level 2 brings 9 skill points. Feats to choose: Feat.']);
});

test('one move follows another, and one that is refused leaves the rest to be played', async () => {
  const { ask } = await own(replacing('natural-healing', '2 * level'));
  const { played } = await ask([
    { happening: 'damage', amount: 20 },
    { happening: 'experience', amount: 0 },
    { happening: 'rest' },
  ]);
  expect(played[1].refusal).toBe('Give someone an amount first.');
  expect(played[2].changes).toEqual([{ label: 'Hit points', before: '32', after: '42' }]);
});

test('a rule for monsters alone says that it passes the character by', async () => {
  const { ask } = await trying('death-number', { scope: ['monster'] });
  expect((await ask([])).exempt).toBe(true);
});

test('everything on offer can be played on a cleric', async () => {
  const { app, ask, play } = await trying('vitality-and-wounds');
  const cleric = { creature: app.campaign.party[1] };
  const { happenings } = await ask([], cleric);
  expect(happenings.map(({ label }) => label)).toEqual(expect.arrayContaining(['attacks', 'casts Bless']));
  for (const { id, amount } of happenings.filter(({ label }) => !/^(rolls|casts) (?!Bless|Climb)/.test(label)))
    expect([id, (await play(id, amount?.[1], [], cleric)).refusal]).toEqual([id, undefined]);
});

test('every built-in rule can be tried', async () => {
  const { ask } = await trying('death-number', { on: false });
  for (const { id } of houseRules) expect((await ask([], { id, changes: {} })).suggested, id).toBeTruthy();
});
