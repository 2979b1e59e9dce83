import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import { restLength } from '../../model/time';
import { plural } from '../../model/words';
import { count, id, z } from '../../model/zod';
import { named } from '../creatures/selection';
import { isGone } from '../injury/life';
import { leaveFights, runClock } from '../time/clock';
import { beginRest } from './rest';

const MOST_PATIENTS = 6;

export const restCommands = {
  /** Without `creatures` the whole party rests. `healer` gives the others long-term care. */
  'rest.take': command(
    {
      creatures: z.array(id).optional(),
      kind: z.enum(['night', 'bed']).default('night'),
      days: count.min(1).max(365).default(1),
      harsh: z.boolean().default(false),
      healer: id.nullable().default(null),
    },
    (table, { creatures, ...plan }) => {
      leaveFights(table);
      const sleepers = (creatures ?? table.state.party)
        .map((each) => table.creature(each))
        .filter((each) => !isGone(each));
      if (sleepers.length === 0) refuse('There is nobody to rest.');
      const healer = plan.healer === null ? null : table.creature(plan.healer);
      const patients = sleepers
        .filter((each) => each !== healer)
        .sort((one, other) => other.wounds - one.wounds)
        .slice(0, healer ? MOST_PATIENTS : 0);
      const label =
        plan.kind === 'night' ? `${plural(plan.days, 'night')} of rest` : `${plural(plan.days, 'day')} of bed rest`;
      table.log?.('plain', `${label} for ${named(sleepers)}${plan.harsh ? ', in harsh conditions' : ''}.`);
      for (const sleeper of sleepers) {
        // Giving care is light activity, which rules out bed rest for the healer.
        if (sleeper === healer) beginRest(table, sleeper, { ...plan, kind: 'night', healer: null });
        else beginRest(table, sleeper, { ...plan, healer: patients.includes(sleeper) ? plan.healer : null });
      }
      runClock(table, table.state.now + restLength(plan));
      return label;
    },
  ),
};
