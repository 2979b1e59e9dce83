import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { countedIds } from '../support/random-play';
import { startService } from '../support/service';

const numRuns = Number(process.env.PROPERTY_RUNS ?? 20) * 8;

let text, paths;
beforeAll(async () => {
  const app = await startService(undefined, { uuid: countedIds(1) });
  await app.request('createSample');
  await app.run('fight.start', {}, 'app');
  await app.run('effect.condition', { creatures: ['c1'], condition: 'shaken', rounds: 3 });
  await app.run('drain.add', { creature: 'c2', count: 1, dc: 14, source: 'a wight' }, 'app');
  await app.run('monster.save', { monsters: [{ id: 'hag', name: 'Hag', sheet: { hp: 40 } }] });
  ({ text } = await app.request('exportCampaign', { id: app.campaign.id }));
  const within = (value, path) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, child]) => [
      [...path, key],
      ...within(child, [...path, key]),
    ]);
  paths = within(JSON.parse(text), []);
});

const place = fc.noBias(fc.nat(1e9));
const oddValue = fc.constantFrom(
  undefined,
  null,
  -1,
  0,
  1.5,
  999_999,
  1e300,
  '',
  'c1',
  'c99',
  '__proto__',
  '1d0',
  true,
  [],
  {},
);

function atField(number, change) {
  const file = JSON.parse(text);
  // Half of the damage goes near the root, where the parts refer to each other.
  const among = number % 2 ? paths : paths.filter((path) => path.length < 5);
  const path = among[(number >> 1) % among.length];
  change(
    path.slice(0, -1).reduce((value, key) => value[key], file),
    path.at(-1),
  );
  return JSON.stringify(file);
}

const damage = fc.oneof(
  place.map((at) => text.slice(0, at % text.length)),
  fc
    .tuple(place, fc.nat(40), fc.string({ maxLength: 3 }))
    .map(([at, gone, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + gone)),
  place.map((at) =>
    atField(at, (parent, key) =>
      Array.isArray(parent) ? parent.push(parent[key]) : (parent[`${key}2`] = parent[key]),
    ),
  ),
  {
    weight: 5,
    arbitrary: fc.tuple(place, oddValue).map(([at, value]) => atField(at, (parent, key) => (parent[key] = value))),
  },
);

/** Names are trimmed and tags are lower-cased as they are read. */
const normalized = (json) =>
  JSON.parse(json, (_, value) => (typeof value === 'string' ? value.trim().toLowerCase() : value));

test('a damaged file is imported whole and can be played, or is refused in a sentence and leaves nothing', async () => {
  const outcomes = { imported: 0, refused: 0 };
  const property = fc.asyncProperty(damage, async (damaged) => {
    const app = await startService();
    const error = await app.request('importCampaign', { text: damaged }).then(
      () => null,
      (error) => error,
    );
    outcomes[error ? 'refused' : 'imported']++;
    if (error) {
      if (!error.refused) throw error;
      expect(error.message).toMatch(/^That (file|is not a Rule Zero file).{0,400}\.$/);
      expect(error.message).not.toMatch(/Cannot read|is not a function/);
      expect([await app.store.campaigns(), await app.store.documents('library')]).toEqual([[], []]);
      return;
    }
    const file = normalized(damaged);
    const exported = normalized(JSON.stringify(await app.exported()));
    if (app.view.notice) delete file.state.rules;
    expect(exported.state).toMatchObject(file.state);
    expect(exported.log).toMatchObject(file.log.toSorted((one, other) => one.seq - other.seq));
    expect(exported.documents).toMatchObject(file.documents);
    await app.run('fight.next', {}, 'app').catch((error) => error.refused || Promise.reject(error));
  });
  await fc.assert(property, { seed: 35, numRuns, endOnFailure: true });
  expect(Math.min(outcomes.imported, outcomes.refused)).toBeGreaterThan(numRuns / 20);
}, 600_000);
