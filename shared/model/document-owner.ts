import type { DocumentKind } from './documents';

export const LIBRARY = 'library';
/** Kinds that every campaign shares. */
const libraryKinds: readonly DocumentKind[] = ['monster', 'entry'];
export const ownerOf = (kind: DocumentKind, campaign: string): string =>
  libraryKinds.includes(kind) ? LIBRARY : campaign;
