import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { attach, detach, endEffect, endEffects } from '../../creature/effects';
import { effectEnded } from '../../points/effects';
import { hindrance } from '../../fight/acting';
import { fightEnding, leftFight } from '../../points/fight';
import { LASTING } from '../../creature/provenance';
import type { TableContext } from '../../points/injury';
import { after } from '../../creature/agenda';
import { clockStarting } from '../../points/time';

const PERFORMING = 'performing';

const isPerforming = ({ effects }: Creature) => effects.some(({ key }) => key === PERFORMING);

function stop({ table, creature }: TableContext): void {
  if (isPerforming(creature)) endEffects(table, creature, [PERFORMING]);
}

/** A performer cannot cast a spell or use a wand or a scroll while the music goes on. */
export function breakOffToCast(table: Table, creature: Creature): void {
  if (!isPerforming(creature)) return;
  table.choose(creature, `${creature.name} cannot cast while performing.`, { stop: 'Stop performing, and cast' });
  stop({ table, creature });
}

/** One performance takes the place of another, and a song that is taken up again replaces its own echo. */
export function beginPerformance(table: Table, creature: Creature, power: Power, listeners: Creature[]): void {
  stop({ table, creature });
  for (const listener of listeners)
    detach(table, listener, (effect) => effect.source === creature.id && effect.power === power.key);
  attach(table, creature, {
    key: PERFORMING,
    name: 'Performing',
    summary: `${power.name}. End this effect when the music stops.`,
    // It outlasts death for a moment, so that its end is heard.
    tags: [LASTING],
    ends: null,
  });
}

function fade(table: Table, performer: Creature): void {
  for (const { id, effects } of Object.values(table.snapshot(table.state.creatures))) {
    if (!effects.some(({ source, lingers }) => source === performer.id && lingers !== undefined)) continue;
    const listener = table.creature(id);
    for (const effect of [...listener.effects]) {
      const { source, lingers } = effect;
      if (source !== performer.id || lingers === undefined) continue;
      delete effect.lingers;
      if (lingers === 0) endEffect(table, listener, effect.id);
      else effect.ends = after(table, lingers);
    }
  }
}

export const performing: Chapter = {
  changes: [
    on(effectEnded, ({ table, creature, effect }) => {
      if (effect.key === PERFORMING) fade(table, creature);
    }),
    on(creatureChanged, (context) => {
      const { table, creature } = context;
      if (!isPerforming(table.stats(creature).creature)) return;
      const stats = table.stats(creature);
      if (hindrance(stats, 'free') || stats.hasFlag('cannot-be-heard')) stop(context);
    }),
    on(leftFight, stop),
    on(clockStarting, stop, -1),
    on(fightEnding, ({ table }) => {
      for (const id in table.state.fight?.combatants) stop({ table, creature: table.creature(id) });
    }),
  ],
};
