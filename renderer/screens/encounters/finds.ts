import { documentsOf } from '../../client/document-list.svelte';
import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';

const encounters: FindProvider = async () =>
  (await documentsOf('encounter')).map(({ id, value }) => ({
    label: value.name,
    kind: 'Encounter',
    run: () => navigation.go('Encounters', id),
  }));

export default encounters;
