import { mapValues } from 'es-toolkit';

interface Fight {
  active: string | null;
  combatants: Record<string, unknown>;
}
interface State {
  fight: Fight | null;
  paused: Record<string, { fight: Fight }>;
}

const mended = (fight: Fight): Fight =>
  fight.active === null || fight.combatants[fight.active] ? fight : { ...fight, active: null };

/** Version 1 left the turn with a character who was removed from the party while their fight was paused. */
export const forgetMissingCombatants = {
  state: (state: State): State => ({
    ...state,
    fight: state.fight && mended(state.fight),
    paused: mapValues(state.paused, (paused) => ({ ...paused, fight: mended(paused.fight) })),
  }),
};
