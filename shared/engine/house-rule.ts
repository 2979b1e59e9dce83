import type { Creature, Timer } from '../model/creature';
import type { Part } from '../model/part';
import type { Json } from '../model/zod';
import type { Change } from './points';
import { valuesOf, type Settings, type Values } from './settings';
import type { Table } from './table';

export interface TimerContext {
  table: Table;
  creature: Creature;
  timer: Timer;
}
export type Timers = Record<string, (context: TimerContext) => void>;

/** A part of the book's rules. */
export interface Chapter {
  changes?: Change[];
  timers?: Timers;
}

export interface HouseRule<S extends Settings = Settings> {
  id: string;
  title: string;
  /** `auto` applies itself, `tool` is invoked by the DM, and `cue` needs the DM's judgement. */
  kind: 'auto' | 'tool' | 'cue';
  /** What the book says on the matter, in a sentence. */
  book: string;
  /** The house rule in plain words, with its current settings in them. */
  says(settings: Values<S>): string;
  /** How the rule is read where it leaves something open. */
  ruling?: string;
  /** False for a rule that is not about particular creatures, and so cannot be limited to some. */
  scoped?: false;
  /** The ids of the presets that switch it on. */
  presets: readonly string[];
  /** Where a preset's settings differ from the defaults. */
  presetSettings?: Record<string, Partial<Values<S>>>;
  settings: S;
  /** The ids of the rules that it cannot be used with, beside those that replace the same decision. */
  excludes?: readonly string[];
  changes(settings: Values<S>): Change[];
  /** Present on a rule that is made only of the editor's parts. */
  parts?(settings: Values<S>): Part[];
  /** What it has put on the clock runs its course even after the rule is switched off. */
  timers?(settings: Values<S>): Timers;
}

export const defineHouseRule = <S extends Settings>(rule: HouseRule<S>): HouseRule => rule as unknown as HouseRule;

export const slotsOf = (changes: Change[]): string[] => [...new Set(changes.flatMap(({ point }) => point.group ?? []))];

export const defaultChanges = (rule: HouseRule): Change[] => rule.changes(valuesOf(rule.settings));

/** A rule's own state on each creature, kept under the rule's id. */
export function memory<Fields extends Record<string, Json>>(ruleId: string, defaults: Fields) {
  return {
    of: (creature: Creature): Fields => ({ ...defaults, ...creature.ruleData[ruleId] }),
    set(table: Table, creature: Creature, fields: Partial<Fields>): void {
      Object.assign((creature.ruleData[ruleId] ??= {}), fields);
      table.changed(creature);
    },
  };
}
