// Getting lost, and finding the way again. The players see none of these rolls.
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Journey } from '../../../model/journey';
import { lostDc } from '../../../model/tables/overland';
import { rollSkill } from '../../creature/statistics/skills';
import { skillTotal } from '../../resolution/rolls/attempts';
import { ableTravelers, guideOf, record } from './party';

const POOR_VISIBILITY_DC = 12;
const TAGS = ['finding the way'];

function inSecret<Result>(table: Table, roll: () => Result): Result {
  const was = table.secret;
  table.secret = true;
  const result = roll();
  table.secret = was;
  return result;
}

/** The guide tries to set a new course. It is 4 easier when the sun comes up. */
export function setCourse(table: Table, journey: Journey, dawn = false): void {
  const guide = guideOf(table, journey);
  if (!guide || journey.lost === undefined) return;
  const dc = 15 + 2 * journey.lost;
  const help = dawn ? [term(4, 'The sun is up')] : [];
  if (!inSecret(table, () => rollSkill(table, guide, 'survival', dc, TAGS, help)).made) return;
  delete journey.lost;
  record(table, journey, 'plain', `${guide.name} finds the way again.`);
}

/** Whether an hour's march brings the party nearer to its goal. */
export function keepCourse(table: Table, journey: Journey, blinded: boolean): boolean {
  const { plan } = journey;
  if (plan.way !== 'trackless') {
    delete journey.lost;
    return true;
  }
  if (journey.lost === undefined) {
    const dc = Math.max(lostDc(plan.terrain, plan.map), blinded ? POOR_VISIBILITY_DC : 0);
    if (dc === 0) return true;
    const guide = guideOf(table, journey);
    const attempt = { tags: TAGS, take: plan.takeTen ? (10 as const) : undefined };
    if (!guide || (inSecret(table, () => skillTotal(table, guide, 'survival', dc, attempt)) ?? 0) >= dc) return true;
    record(table, journey, 'cue', 'The party loses its way, and does not know it.');
  }
  const hours = (journey.lost = (journey.lost ?? 0) + 1);
  const characters = ableTravelers(table).filter(({ bond }) => !bond);
  const checks = inSecret(table, () =>
    table.each(characters, (each) => rollSkill(table, each, 'survival', 20 - hours, TAGS)),
  );
  if (checks.some(({ made }) => made)) {
    record(table, journey, 'cue', 'The party sees that it is lost.');
    setCourse(table, journey);
  }
  return false;
}
