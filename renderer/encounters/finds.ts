import { documentsOf } from '../app/document-list.svelte';
import type { FindProvider } from '../app/finds';
import { navigation } from '../app/navigation.svelte';

const encounters: FindProvider = async () =>
  (await documentsOf('encounter')).map(({ id, value }) => ({
    label: value.name,
    kind: 'Encounter',
    run: () => navigation.go('Encounters', id),
  }));

export default encounters;
