import { command } from '../../../engine/step';
import { deathSchema } from '../../../model/creature';
import { id } from '../../../model/zod';
import { deathRecorded } from '../../points/death';
import { memorialCommands } from './memorial';
import { deathOf } from './time-dead';

export const returnCommands = {
  ...memorialCommands,
  /** Replaces the record's details. */
  'death.record': command(
    { creature: id, ...deathSchema.omit({ at: true, provenance: true, repose: true }).shape },
    (table, { creature: id, ...record }) => {
      const creature = table.creature(id);
      const { at, provenance, repose } = table.snapshot(deathOf(creature));
      creature.death = { at, ...(provenance && { provenance }), ...(repose && { repose }), ...record };
      table.rules.fire(deathRecorded, { table, creature });
      return `Edit the record of ${creature.name}’s death`;
    },
  ),
};
