import type { FindProvider } from '../app/finds';
import { navigation } from '../app/navigation.svelte';

const finds: FindProvider = ({ party, creatures }) =>
  party.map((id) => ({ label: creatures[id]?.name ?? '', kind: 'Character', run: () => navigation.go('Party', id) }));

export default finds;
