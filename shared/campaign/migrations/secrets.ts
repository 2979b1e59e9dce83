import { mapValues } from 'es-toolkit';

interface Effect {
  key: string;
  power?: string;
  visible?: boolean;
}
interface Creature {
  id: string;
  side: string;
  effects: Effect[];
}
interface Fight {
  combatants: Record<string, { alias: string | null }>;
}
interface State {
  creatures: Record<string, Creature>;
  fight: Fight | null;
  paused: Record<string, { fight: Fight; creatures: Record<string, Creature> }>;
}

const unnoticed = /^(charm-|dominat|(mass-)?suggestion$)/;

function withSecrets(effect: Effect, { side }: Creature) {
  if (effect.key === 'lost-weapon' && side === 'foe') return { ...effect, publicName: 'Disarmed' };
  if (effect.key === 'opportunity-strike') return { ...effect, publicName: 'In {source}’s reach' };
  return unnoticed.test(effect.power ?? '') ? { visible: false, ...effect } : effect;
}

const withoutAliases = (fight: Fight) => ({
  ...fight,
  combatants: mapValues(fight.combatants, ({ alias, ...combatant }) => combatant),
});

/** Version 1 kept an alias only for the length of a fight, and named every effect on a character to the players. */
export const keepSecrets = {
  state(state: State) {
    const fights = [state.fight, ...Object.values(state.paused).map(({ fight }) => fight)];
    const mended = (creatures: State['creatures']) =>
      mapValues(creatures, (creature) => {
        const alias = fights.map((fight) => fight?.combatants[creature.id]?.alias).find((each) => each != null);
        return {
          ...creature,
          effects: creature.effects.map((effect) => withSecrets(effect, creature)),
          ...(alias !== undefined && { alias }),
        };
      });
    return {
      ...state,
      creatures: mended(state.creatures),
      fight: state.fight && withoutAliases(state.fight),
      paused: mapValues(state.paused, (paused) => ({
        ...paused,
        fight: withoutAliases(paused.fight),
        creatures: mended(paused.creatures),
      })),
    };
  },
};
