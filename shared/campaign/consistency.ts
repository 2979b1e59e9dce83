// What a schema cannot say: that the parts of a campaign agree with one another. Commits, exports, backups and imports
// all ask here, so that whatever the app keeps, it can read back.
import { everyCreature } from '../model/every-creature';
import type { Fight, State } from '../model/state';
import { MOST_COMBATANTS } from '../rules/creature/selection';

export function firstRepeat<Key>(keys: Key[]): Key | undefined {
  const seen = new Set<Key>();
  return keys.find((key) => seen.size === seen.add(key).size);
}

function fightProblem(fight: Fight | null, ...creatures: State['creatures'][]): string | undefined {
  if (!fight) return;
  const ids = Object.keys(fight.combatants);
  if (ids.length > MOST_COMBATANTS)
    return `“${fight.name}” has more than ${MOST_COMBATANTS.toLocaleString('en')} combatants`;
  const stranger = ids.find((id) => !creatures.some((among) => among[id]));
  if (stranger) return `the fight “${fight.name}” names a creature, ${stranger}, that is not in the campaign`;
  if (fight.active !== null && !fight.combatants[fight.active])
    return `the turn in “${fight.name}” belongs to a creature, ${fight.active}, that is not in the fight`;
}

/** A retired character goes back under their id, which must therefore be free. */
function retirementProblem(state: State): string | undefined {
  if (!state.retired?.length) return;
  const held = everyCreature(state).map(({ creature }) => creature);
  const twin = state.retired.find(({ creature }) => held.filter(({ id }) => id === creature.id).length > 1);
  return twin && `${twin.creature.name}, who is retired, is also held elsewhere`;
}

/** The first way in which the state contradicts itself, as part of a sentence. */
export function inconsistency(state: State): string | undefined {
  const paused = Object.values(state.paused);
  const retired = {
    creatures: Object.fromEntries(state.retired?.map(({ creature }) => [creature.id, creature]) ?? []),
  };
  for (const { creatures } of [state, ...paused, retired]) {
    for (const [id, creature] of Object.entries(creatures)) {
      if (id !== creature.id || Number(id.slice(1)) >= state.nextId)
        return `${creature.name} is filed under the wrong id, ${id}`;
      if ((creature.life === 'dead') !== (creature.death !== null))
        return `${creature.name}’s death record does not match their state`;
    }
  }
  const absent = state.party.find((id) => !state.creatures[id]);
  if (absent) return `the party names a character, ${absent}, who is not in the campaign`;
  const twice = firstRepeat(state.party);
  if (twice) return `the party names ${twice} twice`;
  return [
    retirementProblem(state),
    fightProblem(state.fight, state.creatures),
    ...paused.map(({ fight, creatures }) => fightProblem(fight, state.creatures, creatures)),
  ].find(Boolean);
}
