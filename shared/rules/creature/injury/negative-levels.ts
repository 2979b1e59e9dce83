import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature, NegativeLevel } from '../../../model/creature';
import { DAY } from '../../../model/time';
import { plural } from '../../../model/words';
import { drainDc, negativeLevelsGained } from '../../points/drain';
import { after, schedule, unschedule } from '../agenda';
import { chronicle, settleLife } from './life';

export const FADES = 'A negative level fades';

/** Puts a negative level's save, or its end, on the clock. */
export function awaitNegativeLevel(table: Table, creature: Creature, level: NegativeLevel, rounds: number): void {
  const label = level.kind === 'drain' ? `Fortitude DC ${level.dc} against a negative level` : FADES;
  schedule(table, creature, { kind: 'negative-level', label, due: after(table, rounds), data: level.id });
}

/** Each is a record with a timer, so a slip in a formula must not make millions. */
const MOST_AT_ONCE = 1000;

/** `rounds` is the time until each one's save or end. Returns how many took hold. */
export function gainNegativeLevels(
  table: Table,
  creature: Creature,
  count: number,
  { source, kind, dc, provenance }: Pick<NegativeLevel, 'source' | 'kind' | 'dc' | 'provenance'>,
  rounds = DAY,
): number {
  if (count < 1 || creature.life === 'dead') return 0;
  if (kind !== 'fixed' && table.stats(creature).immuneTo('energy drain')) {
    table.log?.('plain', `${creature.name} is immune to energy drain.`);
    return 0;
  }
  if (count > MOST_AT_ONCE)
    refuse(`Nobody can gain more than ${MOST_AT_ONCE} negative levels at once, and ${source} gives ${count}.`);
  if (dc !== null) ({ dc } = table.rules.pipe(drainDc, { table, creature, dc }));
  for (let gained = 0; gained < count; gained++) {
    const level = {
      id: table.newId('n'),
      source,
      kind,
      dc,
      gainedAt: table.state.now,
      ...(provenance && { provenance }),
    };
    creature.negativeLevels.push(level);
    if (kind !== 'permanent' && rounds < Infinity) awaitNegativeLevel(table, creature, level, rounds);
  }
  table.changed(creature);
  table.log?.('harm', `${creature.name} gains ${plural(count, 'negative level')} from ${source}.`);
  chronicle(table, creature, 'drain', `${plural(count, 'negative level')} from ${source}`);
  if (deadlyLevels(creature) < table.stats(creature).level) settleLife(table, creature, source);
  table.settle();
  table.rules.fire(negativeLevelsGained, { table, creature, count });
  return count;
}

export function removeNegativeLevels(
  table: Table,
  creature: Creature,
  matches: (level: NegativeLevel) => boolean,
): void {
  const ids = creature.negativeLevels.filter(matches).map(({ id }) => id);
  if (ids.length === 0) return;
  creature.negativeLevels = creature.negativeLevels.filter(({ id }) => !ids.includes(id));
  unschedule(creature, ({ kind, data }) => kind === 'negative-level' && ids.includes(data as string));
  table.changed(creature);
  if (creature.life !== 'dead')
    table.log?.('heal', `${creature.name} is rid of ${plural(ids.length, 'negative level')}.`);
}

export const deadlyLevels = (creature: Creature): number =>
  creature.negativeLevels.filter(({ kind }) => kind !== 'fixed').length;
