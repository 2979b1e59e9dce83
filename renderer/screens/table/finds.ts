import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';

const combatants: FindProvider = ({ fight, creatures }) =>
  (fight?.order ?? []).map((id) => ({
    label: creatures[id]?.name ?? '',
    kind: 'In the fight',
    favored: navigation.screen === 'Table',
    run: () => navigation.go('Table', id),
  }));

export default combatants;
