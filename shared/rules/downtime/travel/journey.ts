// A journey goes an hour at a time. Each hour is played as it ends, and the clock may stop within it for other things.
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Journey, TravelPlan } from '../../../model/journey';
import { formatMiles, milesAnHour } from '../../../model/tables/overland';
import { formatSpan, HOUR } from '../../../model/time';
import { listed, plural } from '../../../model/words';
import { runDue } from '../../creature/agenda';
import { wakeFromRest } from '../rest/rest';
import { runClock } from '../time/clock';
import { eat, forage, FULL_NIGHT, makeCamp, onWatch } from './camp';
import { keepCourse, setCourse } from './course';
import { braveWind, expose, strain, takeShelter } from './hardship';
import { ableTravelers, changesSince, figuresOf, milesCovered, partySpeed, record, today, travelers } from './party';
import { COLDER_AT_NIGHT, newWeather, raging } from './weather';

type Leg = NonNullable<Journey['leg']>;
type HaltKind = NonNullable<Journey['halt']>['kind'];

/** Sums of thirds and quarters of a mile fall a hair short. */
const NEAR_ENOUGH = 1e-6;

const idsOf = (creatures: Creature[]) => creatures.map(({ id }) => id);

const milesLeft = (journey: Journey) =>
  journey.plan.unit === 'miles' ? journey.plan.length - milesCovered(journey) : Infinity;

function halt(table: Table, journey: Journey, kind: HaltKind, text: string, awake: Creature[] = []): void {
  journey.halt = { kind, text, awake: idsOf(awake) };
  if (kind === 'ended') table.log?.('plain', text);
  else record(table, journey, 'cue', text);
}

export function finish(table: Table, journey: Journey, how: string): void {
  delete journey.leg;
  takeShelter(table, journey);
  table.settle();
  journey.changes = changesSince(table, journey);
  const [miles, span] = [formatMiles(milesCovered(journey)), formatSpan(journey.at - journey.began)];
  halt(table, journey, 'ended', `${how}: ${miles} in ${span}.`);
}

function comesUp(table: Table, { encounters }: TravelPlan, every: 'hour' | 'day'): boolean {
  if (encounters.every !== every || encounters.chance === 0) return false;
  const against = `${encounters.chance} or less`;
  return table.roll({ by: null, label: 'Chance of an encounter', sides: 100, against }).amount <= encounters.chance;
}

function beginDay(table: Table, journey: Journey): void {
  const { plan, days } = journey;
  const weather = newWeather(table, journey);
  days.push({ began: table.state.now, ...weather, miles: 0, hours: 0, walked: 0, fed: [], helped: [], events: [] });
  table.log?.('plain', `Day ${days.length} of the journey: ${weather.weather}.`);
  if (journey.outbreak) table.log?.('cue', `While it lasts: ${journey.outbreak.note}`);
  if (weather.temperature < -20 || weather.temperature > 140)
    record(table, journey, 'cue', 'Such extremes also deal 1d6 lethal damage a minute, which is left to you.');
  if (comesUp(table, plan, 'day'))
    today(journey).encounterHour = table.roll({ by: null, label: 'Hours until the encounter', sides: 24 }).amount;
  if (plan.pace === 'forage') forage(table, journey);
  setCourse(table, journey, true);
  if (journey.lost !== undefined) halt(table, journey, 'trouble', 'A new day finds the party still lost.');
}

export function beginJourney(table: Table, plan: TravelPlan): Journey {
  const { now } = table.state;
  const before = Object.fromEntries(travelers(table).map((each) => [each.id, figuresOf(table, each)]));
  table.state.journey = { plan, began: now, at: now, days: [], exposed: {}, rationsEaten: 0, before };
  beginDay(table, table.state.journey);
  return table.state.journey;
}

function nextLeg(table: Table, journey: Journey): Leg {
  const { plan, outbreak } = journey;
  const day = today(journey);
  const leg = (kind: Leg['kind'], rounds = HOUR, miles = 0): Leg => {
    return { kind, left: rounds, rounds, miles, able: idsOf(ableTravelers(table)) };
  };
  if (day.wakes !== undefined) return leg('camp', Math.min(HOUR, day.wakes - table.state.now));
  const sky = raging(table, journey);
  if (sky?.wind && !plan.pressOn) {
    record(table, journey, 'plain', `The party shelters from ${sky.name}.`);
    return leg('wait');
  }
  const pace = plan.pace === 'hustle' && day.walked >= plan.hustled ? 'walk' : plan.pace;
  const hampered = (sky?.blinding ? 2 : 1) * (outbreak?.snow ?? 1);
  const hourly = milesAnHour(partySpeed(table, journey), plan.terrain, plan.way, pace) / hampered;
  const miles = Math.min(hourly, milesLeft(journey));
  return leg('march', Math.max(1, Math.round((HOUR * miles) / hourly)), miles);
}

function march(table: Table, journey: Journey, leg: Leg): void {
  const day = today(journey);
  const { outbreak } = journey;
  const sky = outbreak && table.state.now - leg.rounds < outbreak.until ? outbreak : undefined;
  day.walked++;
  const headway = !sky?.wind || braveWind(table, journey, sky.wind);
  if (headway && keepCourse(table, journey, !!sky?.blinding)) day.miles += leg.miles;
  strain(table, journey);
}

function meet(table: Table, journey: Journey): void {
  const watch = onWatch(table, journey);
  const sleeping = watch?.[0] ? `in the night, on ${watch[0].name}’s watch` : 'in the night, with nobody on watch';
  const where = watch ? sleeping : today(journey).wakes === undefined ? 'on the way' : 'in camp';
  halt(table, journey, 'encounter', `An encounter comes ${where}.`, watch ?? ableTravelers(table));
}

function endLeg(table: Table, journey: Journey, leg: Leg): void {
  const { plan } = journey;
  const day = today(journey);
  delete journey.leg;
  day.hours++;
  if (leg.kind === 'march') march(table, journey, leg);
  if (leg.kind === 'march' || !plan.shelter)
    expose(table, journey, day.temperature - (leg.kind === 'camp' ? COLDER_AT_NIGHT : 0), leg.rounds);
  table.settle();
  const able = idsOf(ableTravelers(table));
  const fallen = leg.able.filter((id) => !able.includes(id)).flatMap((id) => table.state.creatures[id]?.name ?? []);
  // A day that is cut short by a late start still has its encounter.
  const lastHour = day.wakes !== undefined && table.state.now >= day.wakes;
  const due = day.encounterHour !== undefined && (day.hours >= day.encounterHour || lastHour);
  if (fallen.length > 0) halt(table, journey, 'trouble', `${listed(fallen)} cannot go on.`);
  else if (due || (leg.rounds >= HOUR / 2 && comesUp(table, plan, 'hour'))) {
    delete day.encounterHour;
    meet(table, journey);
  }
}

/** Between two hours: arrives, makes camp, or strikes it. */
function takeStock(table: Table, journey: Journey): void {
  const { plan, days } = journey;
  const day = today(journey);
  if (milesLeft(journey) < NEAR_ENOUGH) return finish(table, journey, 'The party arrives');
  if (day.wakes === undefined && day.hours >= plan.hours) {
    table.log?.('plain', `The party makes camp, ${formatMiles(day.miles)} further on.`);
    makeCamp(table, journey);
    if (!eat(table, journey)) return halt(table, journey, 'trouble', 'The food has run out.');
  }
  if (day.wakes !== undefined && table.state.now >= day.wakes) {
    table.each(travelers(table), (each) => wakeFromRest(table, each, { kind: 'night', harsh: !plan.shelter }));
    if (plan.unit === 'days' && days.length >= plan.length)
      return finish(table, journey, `The journey of ${plural(days.length, 'day')} is over`);
    beginDay(table, journey);
  }
  if (today(journey).wakes === undefined && partySpeed(table, journey) === 0)
    halt(table, journey, 'trouble', 'Nobody is fit to travel.');
}

/** A stop as long as a night's rest has ended the day's march. */
export function makeUpForStop(table: Table, journey: Journey): void {
  const { now } = table.state;
  if (now - journey.at < FULL_NIGHT) return;
  delete journey.leg;
  takeShelter(table, journey);
  const day = today(journey);
  if (day.wakes === undefined) eat(table, journey);
  day.wakes = now;
}

/** Does what the journey does at this moment, and moves the clock to its next stop. */
export function travelOn(table: Table, journey: Journey): void {
  const { state } = table;
  journey.at = state.now;
  runDue(table);
  if (journey.leg?.left === 0) endLeg(table, journey, journey.leg);
  if (!journey.leg && !journey.halt) takeStock(table, journey);
  table.settle();
  if (journey.halt) return;
  journey.leg ??= nextLeg(table, journey);
  const { leg } = journey;
  if (leg.kind !== 'march' && journey.plan.shelter) takeShelter(table, journey);
  const from = state.now;
  runClock(table, from + leg.left);
  leg.left -= state.now - from;
  journey.at = state.now;
  table.sequel = { type: 'travel.goOn', at: state.now } as Table['sequel'];
}
