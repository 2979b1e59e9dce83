import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Creature } from '../../../model/creature';
import { plural } from '../../../model/words';
import { count, id, rounds, z } from '../../../model/zod';
import { named } from '../../creature/selection';
import { isGone } from '../../creature/injury/life';
import { needsFirstAid } from '../../fight/recovery';
import { hitPoints } from '../../creature/injury/thresholds';
import { runningFight } from '../../creature/agenda';
import { atStop, setOut } from '../time/clock';
import { restOn, type RestPlan } from './rest';

const MOST_PATIENTS = 6;

const terms = {
  kind: z.enum(['night', 'bed']).default('night'),
  days: count.min(1).max(365).default(1),
  harsh: z.boolean().default(false),
  healer: id.nullable().default(null),
};

const titleOf = ({ kind, days }: Pick<RestPlan, 'kind' | 'days'>) =>
  kind === 'night' ? `${plural(days, 'night')} of rest` : `${plural(days, 'day')} of bed rest`;

export const restCommands = {
  /** Without `creatures` the whole party rests. `healer` gives the others long-term care. */
  'rest.take': command({ creatures: z.array(id).optional(), ...terms }, (table, { creatures, ...plan }) => {
    setOut(table);
    const sleepers = [...new Set(creatures ?? table.state.party)]
      .map((each) => table.creature(each))
      .filter((each) => !isGone(each));
    if (sleepers.length === 0) refuse('There is nobody to rest.');
    const healer = plan.healer === null ? null : table.creature(plan.healer);
    // Those who are losing hit points come first, the lowest before the others, and then the most wounded.
    const need = (each: Creature) => (needsFirstAid(each) ? 1e9 - hitPoints(table, each) : each.wounds);
    const patients = sleepers
      .filter((each) => healer && each !== healer)
      .sort((one, other) => need(other) - need(one))
      .slice(0, MOST_PATIENTS);
    const idsOf = (some: Creature[]) => some.map((each) => each.id);
    table.log?.('plain', `${titleOf(plan)} for ${named(sleepers)}${plan.harsh ? ', in harsh conditions' : ''}.`);
    restOn(table, { ...plan, began: table.state.now, sleepers: idsOf(sleepers), patients: idsOf(patients) });
    return titleOf(plan);
  }),
  /** The sequel of a rest that has come as far as round `at`. */
  'rest.goOn': command(
    { ...terms, began: rounds, sleepers: z.array(id), patients: z.array(id), at: rounds },
    (table, { at, ...plan }) => {
      if (at !== table.state.now || runningFight(table.state)) refuse('The rest has been broken.');
      atStop(table, () => restOn(table, plan));
      return titleOf(plan);
    },
  ),
};
