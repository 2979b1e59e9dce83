import type { FindProvider } from '../app/finds';
import { navigation } from '../app/navigation.svelte';
import { library } from './library.svelte';
import { pasteStatBlock } from './reading.svelte';

const monsters: FindProvider = async () => [
  { label: 'Paste a stat block', kind: 'Action', run: pasteStatBlock },
  ...(await library.load()).map(({ id, name, own }) => ({
    label: name,
    kind: own ? 'Your monster' : 'Monster',
    run: () => navigation.go('Bestiary', id),
  })),
];

export default monsters;
