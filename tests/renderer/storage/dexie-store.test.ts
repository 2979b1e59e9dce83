import fc from 'fast-check';
import { IDBDatabase, IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { DexieStore } from '#renderer/storage/dexie-store';

const numbered = (campaign, ...seqs) => seqs.map((seq) => ({ campaign, seq }));
const seqs = (records) => records.map(({ seq }) => seq);
const note = (owner, id, kind = 'note') => ({ owner, kind, id, value: `${owner} ${id}` });

let indexedDB, store;
beforeEach(async () => {
  indexedDB = new IDBFactory();
  store = new DexieStore({ indexedDB, IDBKeyRange });
  for (const id of ['a', 'ab']) {
    await store.write({
      campaigns: [{ id }],
      journal: numbered(id, 1, 2, 3, 9, 10, 11),
      checkpoints: numbered(id, 0, 3),
      log: numbered(id, 1, 2, 3, 9, 10),
      documents: [note(id, 'one'), note(id, '__proto__'), note(id, 'one', 'power')],
    });
  }
});

test('a new connection restores the newest checkpoint and the journal after it, oldest first', async () => {
  const { checkpoint, journal } = await new DexieStore({ indexedDB, IDBKeyRange }).restore('a');
  expect(checkpoint).toEqual({ campaign: 'a', seq: 3 });
  expect(journal).toEqual(numbered('a', 9, 10, 11));
  expect(await store.restore('unknown')).toBeUndefined();
});

test('the log is read in pages, newest first', async () => {
  expect(await store.log('a', Infinity, 2)).toEqual(numbered('a', 10, 9));
  expect(await store.log('a', 9, 50)).toEqual(numbered('a', 3, 2, 1));
  expect(await store.log('a', 1, 50)).toEqual([]);
  expect(await store.log('a', Infinity, Infinity)).toHaveLength(5);
});

test('the log reads back as it was last written, however it is filed', async () => {
  const seq = fc.integer({ min: 0, max: 900 });
  const batch = fc.record({
    written: fc.oneof(fc.uniqueArray(seq, { maxLength: 2 }), fc.uniqueArray(seq, { minLength: 70, maxLength: 150 })),
    checkpoint: fc.boolean(),
    before: seq,
    limit: fc.integer({ min: 1, max: 200 }),
  });
  const holds = fc.asyncProperty(fc.array(batch, { maxLength: 6 }), async (batches) => {
    await store.write({ purge: ['a'] });
    const latest = new Map();
    for (const [label, { written, checkpoint, before, limit }] of batches.entries()) {
      const log = numbered('a', ...written).map((entry) => ({ ...entry, label }));
      await store.write({
        log,
        prune: checkpoint ? { campaign: 'a', journalBefore: 0, checkpointsBefore: 0 } : undefined,
      });
      for (const entry of log) latest.set(entry.seq, entry);
      const earlier = [...latest.values()].filter((entry) => entry.seq < before);
      expect(await store.log('a', before, limit)).toEqual(
        earlier.sort((one, other) => other.seq - one.seq).slice(0, limit),
      );
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 40 });
  expect(await store.log('ab', Infinity, 50)).toEqual(numbered('ab', 10, 9, 3, 2, 1));
});

test('documents are found by owner, kind and id, and deleted by key', async () => {
  expect(await store.documents('a')).toHaveLength(3);
  expect(await store.documents('a', 'power')).toEqual([note('a', 'one', 'power')]);
  await store.write({ deleteDocuments: [note('a', 'one')] });
  expect(await store.document(note('a', 'one'))).toBeUndefined();
  expect(await store.documents('a', 'note')).toEqual([note('a', '__proto__')]);
  expect(await store.document(note('ab', 'one'))).toEqual(note('ab', 'one'));
});

test('a monster reads back whole, and is listed with its sheet as text and without its original', async () => {
  const sheet = { cr: 3, hp: 29, type: 'Giant', size: 'Large', ac: 16 };
  const about = { name: 'Ogre', summary: '', environment: 'Hills', portrait: null };
  const ogre = {
    owner: 'library',
    kind: 'monster',
    id: 'ogre',
    version: 1,
    value: { ...about, sheet, original: 'OGRE', remarks: [] },
  };
  await store.write({ documents: [ogre] });
  expect(await store.document(ogre)).toEqual(ogre);
  expect(await store.documents('library')).toEqual([ogre]);
  const listed = {
    ...about,
    id: 'ogre',
    glance: { cr: 3, hp: 29, type: 'Giant', size: 'Large' },
    sheet: JSON.stringify(sheet),
  };
  expect(await store.monsters()).toEqual([listed]);
  expect(await store.monsters(['gone', 'ogre'])).toEqual([listed]);
});

test('pruning drops only what is below the marks, in that campaign', async () => {
  await store.write({ prune: { campaign: 'a', journalBefore: 3, checkpointsBefore: 3 } });
  expect(await store.journalRecord('a', 2)).toBeUndefined();
  expect(await store.journalRecord('a', 3)).toBeDefined();
  expect(await store.journalRecord('ab', 2)).toBeDefined();
  expect((await store.restore('a')).checkpoint.seq).toBe(3);
});

test('purging drops all that a campaign owns, and nothing of one with a similar id', async () => {
  await store.write({ purge: ['a'] });
  expect(await store.campaigns()).toEqual([{ id: 'ab' }]);
  expect(await store.restore('a')).toBeUndefined();
  expect(await store.journalRecord('a', 11)).toBeUndefined();
  expect([...(await store.log('a', Infinity, 50)), ...(await store.documents('a'))]).toEqual([]);
  expect(await store.documents('ab')).toHaveLength(3);
});

test('writing a batch twice is harmless', async () => {
  const batch = { journal: numbered('a', 12) };
  await store.write(batch);
  await store.write(batch);
  expect(seqs((await store.restore('a')).journal)).toEqual([9, 10, 11, 12]);
});

test('a batch that fails in part writes nothing', async () => {
  const unstorable = { campaign: 'a', seq: 12, text: () => {} };
  await expect(store.write({ journal: numbered('a', 12), log: [unstorable] })).rejects.toThrow();
  expect(await store.journalRecord('a', 12)).toBeUndefined();
});

test('a checkpoint that fails leaves the log as it was', async () => {
  const prune = { campaign: 'a', journalBefore: 3, checkpointsBefore: 3 };
  await expect(store.write({ prune, log: [{ campaign: 'a', seq: 12, at: 1n }] })).rejects.toThrow();
  expect(seqs(await store.log('a', Infinity, 50))).toEqual([10, 9, 3, 2, 1]);
  expect(await store.journalRecord('a', 1)).toBeDefined();
});

test('a batch is one transaction with strict durability', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  store = new DexieStore({ indexedDB, IDBKeyRange });
  await store.campaigns();
  transaction.mockClear();
  await store.write({ journal: numbered('a', 12), log: numbered('a', 12) });
  expect(transaction.mock.calls).toEqual([[expect.anything(), 'readwrite', { durability: 'strict' }]]);
});
