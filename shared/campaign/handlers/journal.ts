import type { LogEntry, LogLine } from '../../model/log';
import { fold, lineText } from '../../model/words';
import { label, z } from '../../model/zod';
import { reader } from '../handler';
import type { Store } from '../store';

/** Entries read at a time. A search gives the service back between pages, so play never waits on it for long. */
const PAGE = 500;
const NEWEST = Number.MAX_SAFE_INTEGER;

const linesOf = (entries: LogEntry[], wanted: (line: LogLine) => boolean) =>
  entries.flatMap(({ undone, lines, at, playedAt }) =>
    undone
      ? []
      : lines.filter(wanted).map((line) => ({ at, playedAt, milestone: line.milestone, text: lineText(line) })),
  );

/** A `seq` that parts the entries played before a moment from the rest. The log is in order of time, so it is halved. */
async function seqAt(store: Store, campaign: string, moment: number): Promise<number> {
  const lastBefore = async (seq: number) => (await store.log(campaign, seq, 1))[0];
  let [low, high] = [0, ((await lastBefore(NEWEST))?.seq ?? 0) + 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (((await lastBefore(middle))?.playedAt ?? -Infinity) < moment) low = middle;
    else high = middle - 1;
  }
  return low;
}

export const journalHandlers = {
  /** The fights, deaths and awards between two real times, oldest first. */
  recap: reader({ from: z.number(), until: z.number() }, async ({ host: { store }, current }, { from, until }) => {
    const [first, end] = await Promise.all([seqAt(store, current.id, from), seqAt(store, current.id, until)]);
    const entries = first < end ? await store.log(current.id, end, end - first) : [];
    return linesOf(entries.filter(({ seq }) => seq >= first).reverse(), ({ milestone }) => milestone !== undefined);
  }),
  /** The lines that hold every word, in one page of the log, newest first. `before` leads on, until it is null. */
  searchLog: reader({ words: label, before: z.number().default(NEWEST) }, async ({ host, current }, params) => {
    const entries = await host.store.log(current.id, params.before, PAGE);
    const words = fold(params.words).trim().split(/\s+/);
    const lines = linesOf(entries, (line) => {
      const text = fold(lineText(line));
      return words.every((word) => text.includes(word));
    });
    return { lines, before: entries[PAGE - 1]?.seq ?? null };
  }),
};
