import { sumBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { TravelPlan } from '../../../model/journey';
import { formatMiles, milesAnHour } from '../../../model/tables/overland';
import { plural } from '../../../model/words';
import { eaters, rationsOf } from './camp';
import { partySpeed, travelers } from './party';

/** What a plan comes to in fair weather, if nobody gets lost. */
export function outlookOf(table: Table, plan: TravelPlan): string {
  const speed = partySpeed(table, { plan });
  if (speed === 0) return 'Nobody is fit to travel.';
  const hourly = (pace: TravelPlan['pace']) => milesAnHour(speed, plan.terrain, plan.way, pace);
  const hustled = Math.min(plan.hours, plan.hustled);
  const daily =
    plan.pace === 'hustle'
      ? hustled * hourly('hustle') + (plan.hours - hustled) * hourly('walk')
      : plan.hours * hourly(plan.pace);
  const whole = plan.unit === 'days' ? formatMiles(daily * plan.length) : plural(Math.ceil(plan.length / daily), 'day');
  const stores = [null, ...travelers(table)].flatMap((from) => rationsOf(table, from));
  const food = `${plural(
    sumBy(stores, ({ quantity }) => quantity),
    'ration',
  )} among ${eaters(table).length}.`;
  return `Speed ${speed} ft.: ${formatMiles(daily)} a day, ${whole} in all. ${plan.rations ? food : ''}`.trim();
}
