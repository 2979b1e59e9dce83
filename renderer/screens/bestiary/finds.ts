import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';
import { library } from '../../widgets/bestiary/library.svelte';
import { pasteStatBlock } from '../../widgets/bestiary/reading.svelte';

const monsters: FindProvider = async () => [
  { label: 'Paste a stat block', kind: 'Action', run: pasteStatBlock },
  ...(await library.load()).map(({ id, name, own }) => ({
    label: name,
    kind: own ? 'Your monster' : 'Monster',
    run: () => navigation.go('Bestiary', id),
  })),
];

export default monsters;
