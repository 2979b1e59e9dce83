import { offer } from '../../engine/points';
import type { Chapter } from '../../engine/house-rule';
import { powerScripts, type PowerScript } from '../../rules/points/powers';

export { script } from './notation';

/** Makes the scripts known to the rules. List the result among the book's chapters. */
export const scriptChapter = (scripts: Record<string, PowerScript['run']>): Chapter => ({
  changes: Object.entries(scripts).map(([id, run]) => offer(powerScripts, { id, run })),
});
