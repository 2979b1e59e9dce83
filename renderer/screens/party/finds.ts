import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';

const finds: FindProvider = ({ party, creatures }) =>
  party.map((id) => ({ label: creatures[id]?.name ?? '', kind: 'Character', run: () => navigation.go('Party', id) }));

export default finds;
