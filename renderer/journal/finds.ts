import { documentsOf } from '../app/document-list.svelte';
import type { FindProvider } from '../app/finds';
import { navigation } from '../app/navigation.svelte';

const notes: FindProvider = async () =>
  (await documentsOf('note')).map(({ id, value }) => ({
    label: value.title,
    kind: 'Note',
    run: () => navigation.go('Journal', id),
  }));

export default notes;
