import { isUndefined, omitBy } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import { travelPlanSchema, type Journey, type TravelPlan } from '../../../model/journey';
import { formatMiles, terrains, usualPlan } from '../../../model/tables/overland';
import { plural } from '../../../model/words';
import { rounds, z } from '../../../model/zod';
import { runningFight } from '../../creature/agenda';
import { atStop, setOut } from '../time/clock';
import { beginJourney, finish, makeUpForStop, travelOn } from './journey';
import { record, travelers } from './party';

const titleOf = ({ length, unit, terrain }: TravelPlan) =>
  `${unit === 'miles' ? formatMiles(length) : plural(length, 'day')} of ${terrains[terrain].name.toLowerCase()}`;

function underWay({ state: { journey } }: Table): Journey {
  return journey && journey.halt?.kind !== 'ended' ? journey : refuse('No journey is under way.');
}

function check(table: Table, { unit, length }: TravelPlan): void {
  if (travelers(table).length === 0) refuse('There is nobody to travel.');
  if (unit === 'days' && (!Number.isInteger(length) || length > 365))
    refuse('A journey lasts a whole number of days, up to 365.');
}

export const travelCommands = {
  /** Whatever the plan leaves out is as usual. */
  'travel.begin': command(travelPlanSchema.partial().shape, (table, given) => {
    const plan = { ...usualPlan, ...omitBy(given, isUndefined) };
    const { journey } = table.state;
    if (journey && journey.halt?.kind !== 'ended') refuse('A journey is under way. End it first.');
    check(table, plan);
    setOut(table);
    table.log?.('plain', `The party sets out across ${titleOf(plan)}.`);
    travelOn(table, beginJourney(table, plan));
    return `Travel ${titleOf(plan)}`;
  }),
  /** Goes on after a stop, perhaps with another plan. With `found`, the DM puts a lost party back on course. */
  'travel.resume': command({ plan: travelPlanSchema.optional(), found: z.boolean().default(false) }, (table, input) => {
    const journey = underWay(table);
    if (input.plan) journey.plan = input.plan;
    check(table, journey.plan);
    setOut(table);
    delete journey.halt;
    if (input.found && journey.lost !== undefined) {
      delete journey.lost;
      record(table, journey, 'plain', 'The party gets its bearings.');
    }
    table.log?.('plain', 'The journey goes on.');
    makeUpForStop(table, journey);
    travelOn(table, journey);
    return 'Travel on';
  }),
  /** The sequel of a journey that has come as far as round `at`. */
  'travel.goOn': command({ at: rounds }, (table, { at }) => {
    const journey = underWay(table);
    if (at !== table.state.now || runningFight(table.state)) refuse('The journey has been broken.');
    atStop(table, () => travelOn(table, journey));
    return 'Travel on';
  }),
  'travel.end': command({}, (table) => {
    finish(table, underWay(table), 'The journey is broken off');
    return 'End the journey';
  }),
};
