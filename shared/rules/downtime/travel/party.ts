// Who is on the road, and what the day's record says of them.
import { maxBy, sumBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Journey, TravelDay } from '../../../model/journey';
import type { LogLine } from '../../../model/log';
import { conveyances } from '../../../model/tables/overland';
import { abilities, statNames } from '../../../model/vocabulary';
import { figure } from '../../../model/words';
import { isGone } from '../../creature/injury/life';
import { hitPoints } from '../../creature/injury/thresholds';
import { speed } from '../../creature/statistics/numbers';
import { skillBonus } from '../../creature/statistics/skills';
import { canTend } from '../../fight/heal-skill';

export const today = ({ days }: Journey): TravelDay => days.at(-1) as TravelDay;
export const milesCovered = ({ days }: Journey): number => sumBy(days, ({ miles }) => miles);

/** A familiar rides with its master, out of the weather. */
export const isAfoot = ({ bond }: Creature): boolean => bond?.kind !== 'familiar';

export const travelers = (table: Table): Creature[] =>
  table.state.party.map((id) => table.creature(id)).filter((each) => !isGone(each));

/** Those who can act. The others are carried. */
export const ableTravelers = (table: Table): Creature[] => travelers(table).filter((each) => canTend(table, each));

/** In feet a round. What cannot walk at all, such as a hawk, holds nobody back. */
export function partySpeed(table: Table, { plan }: Pick<Journey, 'plan'>): number {
  const able = ableTravelers(table);
  if (plan.riding && able.length > 0) return conveyances[plan.riding].speed;
  const speeds = able
    .filter(isAfoot)
    .map((each) => speed(table.stats(each)).total)
    .filter((feet) => feet > 0);
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}

export function guideOf(table: Table, { plan }: Journey): Creature | undefined {
  const able = ableTravelers(table);
  const characters = able.filter(({ bond }) => !bond);
  return (
    able.find(({ id }) => id === plan.guide) ??
    maxBy(characters, (each) => skillBonus(table.stats(each), 'survival').total)
  );
}

/** Logs something, and keeps it for the report. */
export function record(table: Table, journey: Journey, tone: LogLine['tone'], text: string): void {
  table.log?.(tone, text);
  const { events } = today(journey);
  const brief = text.slice(0, 300);
  if (!events.includes(brief)) events.push(brief);
}

export function figuresOf(table: Table, creature: Creature): Record<string, number> {
  const stats = table.stats(creature);
  return {
    'Hit points': hitPoints(table, creature),
    'Nonlethal damage': creature.nonlethal,
    Level: stats.level,
    'Negative levels': creature.negativeLevels.length,
    ...Object.fromEntries(abilities.map((ability) => [statNames[ability], stats.score(ability) ?? 0])),
  };
}

export function changesSince(table: Table, { before }: Journey): NonNullable<Journey['changes']> {
  return Object.entries(before).flatMap(([id, then]) => {
    const creature = table.state.creatures[id];
    if (!creature) return [];
    const lines = Object.entries(figuresOf(table, creature))
      .filter(([label, now]) => then[label] !== now)
      .map(([label, now]) => `${label} ${figure(then[label] ?? 0)} → ${figure(now)}`);
    if (creature.life !== 'up') lines.unshift(`Now ${creature.life}`);
    return lines.length > 0 ? [{ name: creature.name, lines }] : [];
  });
}
