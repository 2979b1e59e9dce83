import { documentsOf } from '../../client/document-list.svelte';
import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';
import { rollTable, TABLES } from '../../widgets/roll-tables/rolling.svelte';

const encounters: FindProvider = async () => [
  ...(await documentsOf('encounter')).map(({ id, value }) => ({
    label: value.name,
    kind: 'Encounter',
    run: () => navigation.go('Encounters', id),
  })),
  ...(await documentsOf('table')).map(({ id, value }) => ({
    label: `Roll on ${value.name}`,
    kind: 'Roll table',
    run: () => rollTable({ id }),
  })),
  { label: 'Roll tables and wandering monsters', kind: 'Screen', run: () => navigation.go('Encounters', TABLES) },
];

export default encounters;
