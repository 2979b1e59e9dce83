import type { Table } from '../engine/table';
import { FormulaError } from '../formula/parse';
import type { Occasion } from './occasion';

export const stoppedText = (title: string, name: string, why: string): string =>
  `“${title}” was stopped for ${name}: ${why}.`;

/** A formula that fails stops its own rule and says so. The rest of the command goes on. */
export function contained<Result>({ table, creature }: Occasion, title: string, run: () => Result): Result | null {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    table.log?.('cue', stoppedText(title, creature.name, error.message));
    return null;
  }
}

/** More firings than any round of play needs. It catches rules that set each other off in turn. */
const MOST_IN_A_ROUND = 100;

const firings = new WeakMap<Table, Map<string, { at: number; count: number; running: boolean }>>();

/** Runs a trigger unless it is itself the cause. `key` stands for the trigger. */
export function withoutLooping({ table, creature }: Occasion, title: string, key: string, run: () => void): void {
  const all = firings.get(table) ?? firings.set(table, new Map()).get(table);
  const last = all?.get(`${key} ${creature.id}`);
  const at = table.state.now;
  if (last?.running || (last?.at === at && last.count >= MOST_IN_A_ROUND))
    return table.log?.('cue', stoppedText(title, creature.name, 'it would set itself off again'));
  const firing = { at, count: last?.at === at ? last.count + 1 : 1, running: true };
  all?.set(`${key} ${creature.id}`, firing);
  try {
    run();
  } finally {
    firing.running = false;
  }
}
