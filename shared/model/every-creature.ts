import type { Creature } from './creature';
import type { State } from './state';

export interface Held {
  creature: Creature;
  where: 'in play' | 'in a paused fight' | 'retired' | 'in the Memorial';
}

/** Every creature that the campaign holds. Ask here before deleting anything that a creature may depend on. */
export function everyCreature({ creatures, paused, retired = [], memorial = [] }: State): Held[] {
  const held = (where: Held['where'], all: Creature[]) => all.map((creature) => ({ creature, where }));
  return [
    ...held('in play', Object.values(creatures)),
    ...Object.values(paused).flatMap((each) => held('in a paused fight', Object.values(each.creatures))),
    ...retired.map(({ creature }): Held => ({ creature, where: 'retired' })),
    ...memorial.map(({ creature }): Held => ({ creature, where: 'in the Memorial' })),
  ];
}
