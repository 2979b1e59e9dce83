import { holdLock } from './protocol';

const writerLock = 'rule-zero-writer';
/** Long enough for an old build's worker that has no pages left to finish its writes and end. */
const handoverMilliseconds = 1500;

/**
 * Two builds have two worker URLs, and so two workers on one database. Only the holder of this lock may write.
 * A newcomer queues for it and says so, and the holder ends as soon as it has no pages.
 */
export function becomeWriter({ onBlocked, onWanted }: { onBlocked(): void; onWanted(): void }) {
  const workers = new BroadcastChannel(writerLock);
  workers.onmessage = onWanted;

  let blocked = false;
  const patience = setTimeout(async () => {
    blocked = await isWanted();
    if (!blocked) return;
    workers.postMessage('wanted');
    onBlocked();
  }, handoverMilliseconds);

  const granted = holdLock(writerLock).then(() => {
    clearTimeout(patience);
    blocked = false;
  });
  void isWanted().then((queued) => queued && workers.postMessage('wanted'));

  return { granted, isWanted, isBlocked: () => blocked };
}

async function isWanted() {
  const { pending = [] } = await navigator.locks.query();
  return pending.some(({ name }) => name === writerLock);
}
