// Most commits add a journal record and a log entry, and nothing else. They are what a DM waits for, so they go straight
// to Dexie's connection and are committed at once, which saves two round trips to the database.
import type { Batch } from '#shared/campaign/store';

export const onlyAppends = (batch: Batch) => Object.keys(batch).every((key) => key === 'journal' || key === 'log');

export const append = (connection: IDBDatabase, { journal = [], log = [] }: Batch) =>
  new Promise<void>((resolve, reject) => {
    const transaction = connection.transaction(['journal', 'log'], 'readwrite', { durability: 'strict' });
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('the write was abandoned'));
    try {
      for (const record of journal) transaction.objectStore('journal').put(record);
      for (const entry of log) transaction.objectStore('log').put(entry);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
  });
