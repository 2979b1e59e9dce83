import type { AttackSwitch } from '../../points/attacks';

/** A foe has the caster or the archer in reach. */
export const threatened: AttackSwitch = { id: 'threatened', label: 'Threatened' };
