import { documentsOf } from '../../client/document-list.svelte';
import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';

const notes: FindProvider = async () =>
  (await documentsOf('note')).map(({ id, value }) => ({
    label: value.title,
    kind: 'Note',
    run: () => navigation.go('Journal', id),
  }));

export default notes;
