import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answered } from '#shared/campaign/answers';
import { play } from '#shared/campaign/play';
import { newSession, newState } from '#shared/campaign/session';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { stateSchema } from '#shared/model/state';
import { climates, paces, seasons, terrains, ways } from '#shared/model/tables/overland';
import { DAY } from '#shared/model/time';
import { startService } from '../../../support/service';

test('a journey whose question is cancelled goes on after a restart, and undo takes it all back', async () => {
  let app = await startService();
  await app.request('createCampaign', { name: 'The road', preset: 'by-the-book' });
  await app.run('party.add', { name: 'Ana', role: 'pc', sheet: { hp: 20 } });
  const before = (await app.exported()).state;
  await app.run('travel.begin', { length: 27, hours: 9, rollWeather: false });
  expect(app.campaign.waiting.label).toBe('Constitution check');
  await app.request('undo');
  app = await app.restart();
  await app.run('travel.resume');
  await app.answer(12);
  expect(app.campaign.journey.halt.text).toBe('The party arrives: 27 miles in 9 hours.');
  while (app.campaign.undo.startsWith('Travel')) await app.request('undo');
  expect((await app.exported()).state).toEqual({ ...before, generator: expect.anything() });
});

const anyOf = (table) => fc.constantFrom(...Object.keys(table));
const anyPlan = fc.record({
  terrain: anyOf(terrains),
  way: anyOf(ways),
  pace: anyOf(paces),
  climate: anyOf(climates),
  season: anyOf(seasons),
  hours: fc.integer({ min: 1, max: 16 }),
  hustled: fc.integer({ min: 1, max: 8 }),
  clothed: fc.boolean(),
  shelter: fc.boolean(),
  pressOn: fc.boolean(),
  encounters: fc.record({ chance: fc.nat(10), every: fc.constantFrom('hour', 'day') }),
});

test('any three days end, or fell the party, in a state that a file can hold', () => {
  const property = fc.property(fc.constantFrom(...presets), fc.nat(1e6), anyPlan, (preset, seed, plan) => {
    let session = newSession(newState('Test', presetChoices(preset.id), seed));
    function run(command) {
      for (let next = { command, answers: {}, mode: 'app' }; next;) {
        const played = play(session, next);
        session = { ...played.session, state: { ...played.session.state, generator: played.generator } };
        next =
          played.asking &&
          answered(played.asking, Object.fromEntries(played.asking.asks.map(({ key }) => [key, null])));
      }
    }
    for (const name of ['Ana', 'Bo']) run({ type: 'party.add', name, role: 'pc', sheet: { hp: 60 } });
    run({ type: 'travel.begin', unit: 'days', length: 3, ...plan });
    const isOver = ({ halt }) => halt.kind === 'ended' || /cannot go on|Nobody is fit/.test(halt.text);
    while (!isOver(session.state.journey)) run({ type: 'travel.resume' });
    const { now, journey } = stateSchema.parse(session.state);
    expect(journey.days.length).toBeLessThanOrEqual(3);
    // A march is at most 16 hours, and a camp 24.
    expect(now - journey.began).toBeLessThanOrEqual(5 * DAY);
  });
  fc.assert(property, { numRuns: 25, seed: 7 });
});
