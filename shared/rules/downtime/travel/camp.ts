// Food, and the watches of the night.
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import type { Journey } from '../../../model/journey';
import { DAY, HOUR, timeOfDay } from '../../../model/time';
import { takeItem } from '../../character/gear/belongings';
import { unstash } from '../../character/treasure/stash';
import { endEffects } from '../../creature/effects';
import { inFull } from '../../creature/gear';
import { named } from '../../creature/selection';
import { rollSkill } from '../../creature/statistics/skills';
import { goWithout, isSpared } from '../../resolution/hazards/privation';
import { ableTravelers, guideOf, record, today, travelers } from './party';

export const FULL_NIGHT = 8 * HOUR;
const SETTING_OUT = 8 * HOUR;

/** Animals that follow a character find their own food. */
export const eaters = (table: Table) =>
  travelers(table).filter((each) => !each.bond && !isSpared(table, each, 'starvation'));

/** At half speed, one Survival check a day finds food and a way through the weather. */
export function forage(table: Table, journey: Journey): void {
  const guide = guideOf(table, journey);
  if (!guide) return;
  const { total } = rollSkill(table, guide, 'survival', 10, ['foraging']).result;
  const guideFirst = (some: Creature[], others: number) =>
    others < 0 ? [] : [guide, ...some.filter((each) => each !== guide).slice(0, others)].map(({ id }) => id);
  const day = today(journey);
  day.fed = guideFirst(eaters(table), Math.floor((total - 10) / 2));
  day.helped = guideFirst(travelers(table), total - 15);
  record(table, journey, 'plain', `${guide.name} finds food for ${day.fed.length || 'nobody'}.`);
}

/** In someone's gear, or with null in the stash. */
export const rationsOf = (table: Table, from: Creature | null): Owned[] =>
  ((from ? from.gear : table.state.stash) ?? []).filter((item) => inFull(table.rules, item).food);

function takeRation(table: Table, from: Creature | null): boolean {
  const [ration] = rationsOf(table, from);
  if (!ration) return false;
  if (from) takeItem(table, from, ration, 1);
  else unstash(table, ration.id, 1);
  return true;
}

/** Each eats from their own pack, or else from the stash, or else from a friend's. False if someone begins to go hungry. */
export function eat(table: Table, journey: Journey): boolean {
  if (!journey.plan.rations) return true;
  const all = eaters(table);
  const unfed = all.filter(({ id }) => !today(journey).fed.includes(id));
  const hungry = unfed
    .filter((each) => !takeRation(table, each))
    .filter(() => ![null, ...travelers(table)].some((from) => takeRation(table, from)));
  journey.rationsEaten += unfed.length - hungry.length;
  const newlyHungry = hungry.some(({ effects }) => !effects.some(({ key }) => key === 'starvation'));
  if (hungry.length > 0)
    record(table, journey, 'harm', `There is no food for ${hungry.length === all.length ? 'anyone' : named(hungry)}.`);
  for (const creature of all) {
    if (hungry.includes(creature)) goWithout(table, creature, 'starvation');
    else endEffects(table, creature, ['starvation']);
  }
  return !newlyHungry;
}

function watchers(table: Table, { plan }: Journey): Creature[] {
  const able = plan.watches ? ableTravelers(table).filter(({ bond }) => !bond) : [];
  return able.length > 1 ? able : [];
}

/** Long enough for each to stand a watch and sleep eight hours. */
function nightLength(table: Table, journey: Journey): number {
  const { length } = watchers(table, journey);
  return length === 0 ? FULL_NIGHT : Math.ceil((FULL_NIGHT * length) / (length - 1));
}

export function makeCamp(table: Table, journey: Journey): void {
  const { now, calendar } = table.state;
  const untilMorning = DAY - timeOfDay(now - SETTING_OUT, calendar);
  today(journey).wakes = now + Math.max(untilMorning, nightLength(table, journey));
}

/** Null until the party lies down. Then, whoever is on watch, which may be nobody. */
export function onWatch(table: Table, journey: Journey): Creature[] | null {
  const { wakes } = today(journey);
  const night = nightLength(table, journey);
  const slept = wakes === undefined ? 0 : table.state.now - (wakes - night);
  if (slept <= 0) return null;
  const turns = watchers(table, journey);
  const turn = Math.min(turns.length, Math.ceil((slept / night) * turns.length));
  return turns.slice(turn - 1, turn);
}
