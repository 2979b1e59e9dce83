import { refuse } from '../engine/refusal';
import { filedMonstersSchema, type FiledMonster } from '../model/monster';
import { z } from '../model/zod';
import { withArticle } from '../model/words';
import { bodyOf, readFile, readPart } from './file';
import { writeFile } from './write-file';

export const writeBestiary = (monsters: FiledMonster[]): string => writeFile('bestiary', { monsters });

/** Validates the whole file. Throws a `Refusal` that names the cause. */
export function readBestiary(text: string): FiledMonster[] {
  const file = readFile(text);
  if (file.kind !== 'bestiary')
    refuse(
      `That file holds ${file.kind === 'rules' ? 'house rules' : withArticle(file.kind.slice(0, 40))}, not a bestiary.`,
    );
  const { monsters } = readPart(z.object({ monsters: filedMonstersSchema }), bodyOf(file));
  if (monsters.length === 0) refuse('That bestiary holds no monsters.');
  if (new Set(monsters.map(({ id }) => id)).size < monsters.length)
    refuse('That file is damaged: two monsters share an id.');
  return monsters;
}
