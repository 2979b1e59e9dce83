import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { HOUR, restLength } from '../../../model/time';
import { endEffects } from '../../creature/effects';
import { stabilize } from '../../creature/injury/dying';
import { canTend } from '../../fight/heal-skill';
import { isGone } from '../../creature/injury/life';
import { giveFirstAid, needsFirstAid } from '../../fight/recovery';
import { runDue } from '../../creature/agenda';
import { runClock } from '../time/clock';
import { easeExhaustion } from './fatigue';
import { healByResting } from './healing';
import { rested, type Rest } from '../../points/rest';

/** A rest under way. It is held only by the command that carries it on, so a rest that is cancelled leaves nothing. */
export interface RestPlan extends Rest {
  days: number;
  began: number;
  sleepers: string[];
  healer: string | null;
  patients: string[];
}

const present = ({ state }: Table, ids: string[]): Creature[] =>
  ids.flatMap((id) => state.creatures[id] ?? []).filter((creature) => !isGone(creature));

function healerOf(table: Table, { healer }: RestPlan): Creature | null {
  return present(table, healer === null ? [] : [healer]).find((each) => canTend(table, each)) ?? null;
}

/** The stable need only be tended. The clock stops each round for the dying, of whom the first gets first aid. */
function tend(table: Table, plan: RestPlan): void {
  const patients = present(table, plan.patients).filter(needsFirstAid);
  const healer = patients.length > 0 && healerOf(table, plan);
  if (!healer) return;
  for (const patient of patients) if (patient.stable) stabilize(table, patient, true);
  const dying = patients.find(needsFirstAid);
  if (dying) giveFirstAid(table, healer, dying);
}

/** All that a night or a day of rest gives, as it ends. */
export function wakeFromRest(table: Table, creature: Creature, rest: Rest, healer: Creature | null = null): void {
  healByResting({ table, creature, rest }, healer);
  endEffects(table, creature, ['fatigued', 'exhausted']);
  table.rules.fire(rested, { table, creature, rest });
}

function wake(table: Table, plan: RestPlan, creature: Creature): void {
  // Giving care is light activity, which rules out bed rest for the healer.
  const rest: Rest = { kind: creature.id === plan.healer ? 'night' : plan.kind, harsh: plan.harsh };
  wakeFromRest(table, creature, rest, plan.patients.includes(creature.id) ? healerOf(table, plan) : null);
}

/** Does what the rest does at this moment, and moves the clock to its next stop. */
export function restOn(table: Table, plan: RestPlan): void {
  const { state } = table;
  const elapsed = state.now - plan.began;
  const wakings = Array.from({ length: plan.days }, (_, day) => restLength({ kind: plan.kind, days: day + 1 }));
  runDue(table);
  tend(table, plan);
  const sleepers = present(table, plan.sleepers);
  const exhausted = elapsed > HOUR ? [] : sleepers.filter((each) => table.stats(each).is('exhausted'));
  if (elapsed === HOUR) for (const sleeper of exhausted) easeExhaustion(table, sleeper);
  if (wakings.includes(elapsed)) table.each(sleepers, (sleeper) => wake(table, plan, sleeper));
  table.settle();
  const next = exhausted.length > 0 && elapsed < HOUR ? HOUR : wakings.find((waking) => waking > elapsed);
  if (next === undefined) return;
  runClock(table, plan.began + next);
  table.sequel = { type: 'rest.goOn', ...plan, at: state.now } as Table['sequel'];
}
