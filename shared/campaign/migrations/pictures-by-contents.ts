import { isPlainObject, mapValues } from 'es-toolkit';
import { pictureId } from '../../model/picture-id';

interface Document {
  kind: string;
  id: string;
  value: { url: string; portrait?: { url: string } | null };
}
interface Campaign {
  state: { curtain: { kind: string; picture?: string } | null };
  documents: Document[];
  drafts?: unknown[];
}

/** Version 1 kept a copy of a picture, under a random id and with no name, for each time that it was chosen. */
export const keepPicturesOnce = {
  document(document: Document) {
    const { portrait } = document.value;
    if (document.kind !== 'monster' || !portrait) return document;
    return { ...document, value: { ...document.value, portrait: { ...portrait, id: pictureId(portrait.url) } } };
  },
  campaign({ state, documents, drafts }: Campaign) {
    const copies = documents.filter(({ kind }) => kind === 'picture');
    if (copies.length === 0) return { state, documents };
    const ids = new Map(copies.map(({ id, value }) => [id, pictureId(value.url)]));
    const renamed = (id: string) => ids.get(id) ?? id;
    const names = new Map<string, string>();

    /** Creatures and encounters' groups have a `portrait`, and the first to have a picture gives it a name. */
    function withNewIds(part: unknown): unknown {
      if (Array.isArray(part)) return part.map(withNewIds);
      if (!isPlainObject(part)) return part;
      if (typeof part.portrait !== 'string') return mapValues(part, withNewIds);
      const portrait = renamed(part.portrait);
      if (!names.has(portrait)) names.set(portrait, part.name);
      return { ...part, portrait };
    }

    const { curtain } = state;
    const newState = withNewIds(state) as object;
    const others = documents
      .filter(({ kind }) => kind !== 'picture')
      .map((document) => (document.kind === 'encounter' ? withNewIds(document) : document));
    const kept = [...new Map(copies.map((copy) => [renamed(copy.id), copy]))].map(([id, copy]) => ({ ...copy, id }));
    let unnamed = 0;
    return {
      state: {
        ...newState,
        curtain: curtain?.picture ? { ...curtain, picture: renamed(curtain.picture) } : curtain,
        pictures: Object.fromEntries(
          kept.map(({ id, value }) => [id, { name: names.get(id) ?? `Picture ${++unnamed}`, size: value.url.length }]),
        ),
      },
      documents: [...others, ...kept],
      ...(drafts && { drafts: withNewIds(drafts) }),
    };
  },
};
