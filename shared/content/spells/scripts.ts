import { offer } from '../../engine/points';
import type { Chapter } from '../../engine/house-rule';
import type { Params } from '../../model/feature';
import type { Outcome } from '../../model/power';
import { powerScripts, type PowerScript } from '../../rules/points/powers';

/** The outcome that runs a script. */
export const script = (id: string, params?: Params): Outcome => ({
  kind: 'script',
  script: id,
  ...(params && { params }),
});

/** Makes the scripts known to the rules. List the result among the book's chapters. */
export const scriptChapter = (scripts: Record<string, PowerScript['run']>): Chapter => ({
  changes: Object.entries(scripts).map(([id, run]) => offer(powerScripts, { id, run })),
});
