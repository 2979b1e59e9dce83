import type { DocumentKind, DocumentValue } from '#shared/model/documents';
import { client } from './client.svelte';

export interface Listed<Kind extends DocumentKind> {
  id: string;
  value: DocumentValue<Kind>;
}

export async function documentsOf<Kind extends DocumentKind>(kind: Kind): Promise<Listed<Kind>[]> {
  const result = await client.attempt('documents', { kind });
  return result.ok ? (result.value as Listed<Kind>[]) : [];
}

/** Every document of a kind, read again after each step, undo and redo. */
export class DocumentList<Kind extends DocumentKind> {
  /** Null until loaded. */
  all = $state.raw<Listed<Kind>[] | null>(null);

  constructor(kind: Kind) {
    const step = $derived(client.campaign?.step);
    $effect(() => {
      if (step !== undefined) void documentsOf(kind).then((all) => (this.all = all));
    });
  }
}
