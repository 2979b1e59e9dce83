import type { Creature, Moment } from './creature';
import type { State } from './state';

export interface AgendaEntry {
  creature: string;
  kind: 'effect' | 'timer';
  id: string;
  label: string;
  due: Moment;
}

/** What is on the clock up to and including round `until`, soonest first. */
export function agenda(creatures: State['creatures'], until = Infinity): AgendaEntry[] {
  const entries: AgendaEntry[] = [];
  for (const creature in creatures) {
    const { effects, timers, life } = creatures[creature] as Creature;
    for (const effect of effects) {
      const due = effect.ends;
      if (due && due.at <= until) entries.push({ creature, kind: 'effect', id: effect.id, label: effect.name, due });
    }
    for (const timer of timers) {
      const { due } = timer;
      if (due.at <= until && (life !== 'dead' || timer.posthumous))
        entries.push({ creature, kind: 'timer', id: timer.id, label: timer.label, due });
    }
  }
  if (entries.length < 2) return entries;
  return entries.sort((one, other) => one.due.at - other.due.at || (other.due.place ?? 0) - (one.due.place ?? 0));
}
