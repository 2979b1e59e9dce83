import { omit } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import { ownContentSchema, type OwnContent, type SpellEntry } from '../model/content';
import type { Power } from '../model/power';
import type { State } from '../model/state';
import { contentKinds } from '../model/vocabulary';
import { withArticle } from '../model/words';
import { name, z } from '../model/zod';
import { sameName } from '../rules/character/building/prerequisites';
import { bodyOf, readFile, readPart } from './file';
import { fileNameFor, writeFile } from './write-file';

const fileSchema = z.object({ name, content: ownContentSchema });

const isEmpty = (content: OwnContent) => contentKinds.every((kind) => !content[kind]?.length);

/** The DM's own entries, without the text of the DM's books. A spell takes along the kept effect that it plays as. */
export function writeContent({ name, content = {} }: State, kept: readonly Power[]) {
  if (isEmpty(content)) refuse('This campaign has no content of its own yet.');
  const withEffect = (spell: SpellEntry): SpellEntry => {
    const effect = !spell.power && !spell.playsAs && kept.find((each) => sameName(each.name, spell.name));
    return effect ? { ...spell, power: omit(effect, ['action']) } : spell;
  };
  return {
    name: fileNameFor(`${name} content`),
    text: writeFile('content', {
      name,
      content: { ...omit(content, ['books']), spells: content.spells?.map(withEffect) },
    }),
  };
}

/** Reads shared content, or the content of a whole campaign. Throws a `Refusal` that names the cause. */
export function readContent(text: string): Omit<OwnContent, 'books'> {
  const file = readFile(text);
  if (file.kind !== 'content' && file.kind !== 'campaign')
    refuse(
      `That file holds ${file.kind === 'rules' ? 'house rules' : withArticle(file.kind.slice(0, 40))}, not races, classes, feats or items.`,
    );
  const content =
    file.kind === 'content'
      ? readPart(fileSchema, bodyOf(file)).content
      : readPart(ownContentSchema, (file.state as Partial<State> | undefined)?.content ?? {}, ['state', 'content']);
  if (isEmpty(content)) refuse('That file holds no races, classes, feats or items of its own.');
  return omit(content, ['books']);
}
