import { clamp } from 'es-toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { grouped } from '../../../model/words';
import { characterLevel, highestLevel } from './character-level';
import { bookLevels } from './decisions';
import { levelTable, type LevelTable } from '../../points/experience';

/*
 * `creature.xp` is always in the book's XP. Another level table reads it as the same way through the same level, so
 * switching tables loses nothing, and a rule that sets XP by level is right under all of them.
 */
function convert(points: number, from: LevelTable, to: LevelTable, round: (value: number) => number): number {
  if (from === to) return points;
  let level = 1;
  while (from.at(level + 1) <= points) level++;
  const width = ({ at }: LevelTable) => at(level + 1) - at(level);
  return to.at(level) + round(((points - from.at(level)) * width(to)) / width(from));
}

const MOST_XP = 1e9;

export interface Progress {
  unit: string;
  points: number;
  /** The next level, the points still needed for it, and how far along the way there it is, from 0 to 1. */
  next: number;
  needs: number;
  share: number;
  /** It is at the highest level that the rules allow, so that it never has what it needs. */
  capped?: true;
}

export function progressOf(rules: Ruleset, creature: Creature): Progress {
  const levels = rules.decide(levelTable, { creature });
  const points = convert(creature.xp, bookLevels, levels, Math.floor);
  const next = characterLevel(creature.sheet) + 1;
  if (next > highestLevel(rules, creature))
    return { unit: levels.unit, points, next, needs: MOST_XP, share: 1, capped: true };
  const [from, to] = [levels.at(next - 1), levels.at(next)];
  const share = clamp((points - from) / (to - from), 0, 1);
  return { unit: levels.unit, points, next, needs: to - points, share };
}

export const pointsText = ({ points, unit }: Pick<Progress, 'points' | 'unit'>): string => `${grouped(points)} ${unit}`;

/** Sets the book's XP, and enters the change in the ledger. Returns it in the campaign's own points. */
export function setXp(table: Table, creature: Creature, xp: number, reason: string): number {
  const before = progressOf(table.rules, creature).points;
  creature.xp = Math.min(MOST_XP, xp);
  table.changed(creature);
  const { unit, points: total } = progressOf(table.rules, creature);
  const amount = total - before;
  if (amount !== 0 && creature.role !== 'monster')
    (creature.ledger ??= []).push({ at: table.state.now, amount, total, unit, reason: reason.slice(0, 300) });
  return amount;
}

/** Gives or takes the campaign's own points. Returns the change, which stops at 0. */
export function changePoints(table: Table, creature: Creature, amount: number, reason: string): number {
  if (amount === 0) return 0;
  const points = Math.max(0, progressOf(table.rules, creature).points + amount);
  const levels = table.rules.decide(levelTable, { creature });
  return setXp(table, creature, convert(points, levels, bookLevels, Math.ceil), reason);
}
