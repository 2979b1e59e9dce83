import type { Table } from '../../engine/table';
import type { Milestone } from '../../model/log';

/** Puts the line that was just logged into the night's recap. */
export function markMilestone(table: Table, milestone: Milestone): void {
  const line = table.lines.at(-1);
  if (line) line.milestone = milestone;
}
