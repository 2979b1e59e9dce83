import { expect, test } from 'vitest';
import { startService } from '../support/service';

async function withHild() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Moor', preset: 'by-the-book' });
  await app.run('party.add', { name: 'Hild', sheet: { hp: 20 } });
  return { app, hild: app.named('Hild').id };
}

const build = (dex) => ({
  race: 'Human',
  scores: { str: 10, dex, con: 10, int: 10, wis: 10, cha: 10 },
  levels: [{ className: 'Fighter' }],
});
const reasonFor = (reply) =>
  reply.then(
    () => 'It was accepted.',
    ({ message }) => message,
  );

test.each([
  [
    'effect.condition',
    (id) => ({ creatures: [id], condition: 'stunned', rounds: 0 }),
    'A condition lasts at least 1 round.',
  ],
  ['build.create', () => ({ name: 'Pip', build: build(null) }), '“Dexterity” must be a whole number from 1 to 100.'],
  ['build.create', () => ({ name: 'Pip', build: build(2.5) }), '“Dexterity” must be a whole number from 1 to 100.'],
  ['party.add', () => ({ name: 'Pip', sheet: { hp: 0 } }), '“Hit points” must be at least 1.'],
  ['party.add', () => ({ name: ' ', sheet: { hp: 5 } }), 'It needs a name.'],
  ['party.add', () => ({ name: 'P'.repeat(201), sheet: { hp: 5 } }), '“Name” is longer than 200 characters.'],
  [
    'clock.setDate',
    () => ({ months: [], weekdays: [], day: 1, hour: 24, minute: 0 }),
    '“Hour” must be a whole number from 0 to 23.',
  ],
  [
    'clock.setDate',
    () => ({ months: [{ name: '', days: 30 }], weekdays: [], day: 1, hour: 1, minute: 0 }),
    'It needs a name (month 1).',
  ],
])('%s is refused in the words of its form', async (type, input, reason) => {
  const { app, hild } = await withHild();
  expect(await reasonFor(app.run(type, input(hild)))).toBe(reason);
});

test('no value in any field of a sheet brings out a message of the schema library', async () => {
  const { app, hild } = await withHild();
  const { sheet } = app.named('Hild');
  const reasons = [];
  for (const field of Object.keys(sheet))
    for (const value of [-1e9, 1e9, 0.37, '', 'x'.repeat(400), [{}], null])
      reasons.push(
        await reasonFor(
          app.request('preview', {
            command: { type: 'creature.edit', creature: hild, sheet: { ...sheet, [field]: value } },
          }),
        ),
      );
  expect(reasons.length).toBeGreaterThan(100);
  expect(reasons.filter((reason) => /invalid|expected|too (small|big)|[<>]=|›|undefined/i.test(reason))).toEqual([]);
});
