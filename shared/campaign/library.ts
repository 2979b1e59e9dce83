import { isEqual } from 'es-toolkit';
import { storedDocumentSchema, type StoredDocument } from '../model/documents';
import { LIBRARY, ownerOf } from '../model/document-owner';
import { z } from '../model/zod';
import { readPart } from './file';
import { FORMAT_VERSION } from './format';
import { migrate } from './migrate';
import { storedDocument } from './snapshot';
import { documentRecord, type DocumentRecord } from './store';

/** Those of the library's documents that are in an older format, brought up to date. */
export const upgradedLibrary = (library: DocumentRecord[]): DocumentRecord[] =>
  library
    .filter(({ version }) => version < FORMAT_VERSION)
    .flatMap((record) => {
      const { documents } = migrate({ documents: [storedDocument(record)] }, record.version);
      return readPart(z.array(storedDocumentSchema), documents).map((document) => documentRecord(document, LIBRARY));
    });

const keyOf = ({ kind, id }: { kind: string; id: string }) => `${kind} ${id}`;

/** The records that a new campaign's documents become. One that differs from the library's of the same id is filed beside it. */
export function fileDocuments(
  documents: StoredDocument[],
  campaign: string,
  library: DocumentRecord[],
): DocumentRecord[] {
  const records = upgradedLibrary(library);
  const held = new Map([...library, ...records].map((record) => [keyOf(record), record.value]));
  const arriving = new Set(documents.map(keyOf));
  const isShared = ({ kind }: StoredDocument) => ownerOf(kind, campaign) === LIBRARY;

  for (const document of documents.filter(isShared)) {
    const fits = (id: string) => {
      const key = keyOf({ ...document, id });
      return held.has(key) ? isEqual(held.get(key), document.value) : id === document.id || !arriving.has(key);
    };
    let { id } = document;
    for (let copy = 2; !fits(id); copy++) id = `${document.id.slice(0, 90)}-${copy}`;
    const filed = { ...document, id };
    if (!held.has(keyOf(filed))) records.push(documentRecord(filed, campaign));
    held.set(keyOf(filed), filed.value);
  }

  const own = documents.filter((document) => !isShared(document));
  return [...records, ...own.map((document) => documentRecord(document, campaign))];
}
