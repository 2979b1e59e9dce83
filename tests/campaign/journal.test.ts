import { expect, test } from 'vitest';
import { startService } from '../support/service';

const ALWAYS = { from: 0, until: 2e12 };

test('the recap holds the fights, the characters’ deaths and the awards, but nothing undone', async () => {
  const app = await startService();
  await app.request('createSample');
  await app.run('campaign.options', { dice: 'app' });
  await app.run('fight.start');
  const [pip, wight] = ['Pip Underbough', 'Wight'].map((name) => app.named(name).id);
  await app.run('hp.set', { creature: pip, hp: -40 });
  await app.run('hp.set', { creature: wight, hp: 0 });
  await app.run('fight.conclude', { awards: [{ creature: pip, amount: 300 }] });
  await app.run('experience.award', { awards: [{ creature: pip, amount: 1 }], reason: 'A slip' });
  await app.request('undo');
  expect((await app.request('recap', ALWAYS)).map(({ milestone, text }) => [milestone, text])).toEqual([
    ['death', expect.stringContaining('Pip Underbough dies')],
    ['fight', 'The barrow’s antechamber: 1 round against Wight, 2 × Ghoul, 3 × Skeleton.'],
    ['award', 'Pip Underbough gains 300 XP (The barrow’s antechamber), and has 11,950.'],
  ]);
});

/** Entry n has the `seq` 2n, and was played at the time n. */
async function withLog(length) {
  const app = await startService();
  await app.request('createCampaign', { name: 'Moor', preset: 'by-the-book' });
  const entry = { campaign: app.campaign.id, label: 'Deed', at: 0, round: null, undone: false };
  const log = Array.from({ length }, (_, n) => {
    const parts = [n % 500 === 0 ? 'Zoë’s deed ' : 'Deed ', { total: n, terms: [] }];
    return { ...entry, seq: 2 * n, playedAt: n, lines: [{ tone: 'plain', parts, milestone: 'award' }] };
  });
  await app.store.write({ log });
  return app;
}

test('a recap takes exactly the entries of its night', async () => {
  const app = await withLog(40);
  const times = async (from, until) => (await app.request('recap', { from, until })).map(({ playedAt }) => playedAt);
  expect(await times(17, 20)).toEqual([17, 18, 19]);
  expect(await times(-5, 1)).toEqual([0]);
  expect(await times(39, 99)).toEqual([39]);
  expect(await times(40, 99)).toEqual([]);
});

test('a search goes through the whole log a page at a time, whatever the case and accents', async () => {
  const app = await withLog(510);
  const first = await app.request('searchLog', { words: ' DEED zoes ' });
  const second = await app.request('searchLog', { words: 'zoe', before: first.before });
  expect([...first.lines, ...second.lines].map(({ text }) => text)).toEqual(['Zoë’s deed 500', 'Zoë’s deed 0']);
  expect(second.before).toBeNull();
});
