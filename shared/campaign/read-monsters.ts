import { readBestiary } from './bestiary-file';
import { parseOrRefuse } from './problems';
import { refuse } from '../engine/refusal';
import { monsterSchema, type OwnMonster } from '../model/monster';
import { readActor } from '../import/foundry/actor';
import { creatureOf } from '../import/foundry/creature';
import { readStatBlocks, type Stock } from '../import/stat-blocks';

/** One from a bestiary file keeps its id, so that importing the file again adds no twin. */
export type ReadMonster = OwnMonster & { id?: string };

export function actorsIn(text: string): unknown[] {
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    refuse(`That JSON is damaged or cut short: ${(error as Error).message}.`);
  }
}

/** Reads stat blocks, Foundry actors or a bestiary file, whichever the text is. Throws a `Refusal` that names the cause. */
export function readMonsters(given: string, stock?: Stock): ReadMonster[] {
  const text = given.trim();
  if (text === '') refuse('There is nothing to read: the text is empty.');
  if (text.startsWith('%PDF-')) refuse('That is a PDF. Open it, copy the stat block and paste that.');
  // JSON with something stray before it is still JSON, and is refused as such.
  if (!/\{\s*"[^"]{1,40}"\s*:/.test(text.slice(0, 500))) return readStatBlocks(given, stock);
  if (/"format"\s*:\s*"rulezero"/.test(text)) return readBestiary(text);
  return actorsIn(text).map((json) =>
    parseOrRefuse(monsterSchema, creatureOf(readActor(json)), 'That actor cannot be used'),
  );
}
