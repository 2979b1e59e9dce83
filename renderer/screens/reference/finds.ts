import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';
import { pasting } from './pasting.svelte';

function paste() {
  navigation.go('Reference');
  pasting.sources = [];
}

const actions: FindProvider = () => [{ label: 'Paste from your books', kind: 'Action', run: paste }];

export default actions;
