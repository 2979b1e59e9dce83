import type { RecordStep } from './records';

type Target = [point: string, usage?: string];

const events: Record<string, Target> = {
  critical: ['strike-resolved', 'critical'],
  hit: ['strike-resolved', 'hit'],
  'natural-1': ['strike-resolved', 'natural-1'],
  'natural-1-save': ['d20-rolled', 'natural-1-save'],
  'critical-taken': ['damaged', 'critical'],
  damaged: ['damaged'],
  'below-zero': ['dropped-below-zero'],
  death: ['life-changed', 'dead'],
  return: ['returned'],
  'negative-level': ['negative-levels-gained'],
  level: ['level-gained'],
  rest: ['rested'],
  fight: ['entered-fight'],
  turn: ['turn-started'],
  'turn-end': ['turn-ended'],
  day: ['day-started'],
};

const numbers: Record<string, Target> = {
  death: ['death-threshold'],
  dying: ['dying-threshold'],
  massive: ['massive-threshold'],
  'massive-dc': ['massive-dc'],
  'stabilize-dc': ['stabilization-roll', 'dc'],
  'natural-healing': ['natural-healing'],
  'hit-die': ['hit-die-roll'],
  'xp-award': ['fight-award'],
  'return-levels': ['return-cost', 'levels'],
  'return-constitution': ['return-cost', 'constitution'],
  'return-xp': ['return-cost', 'xp'],
};

/** These numbers never took a decision from another rule. */
const stages: Record<string, Target> = {
  'drain-dc': ['drain-dc', 'dc'],
  'spell-dc': ['power-prepared', 'dc'],
  'return-failure': ['return-weighed', 'failure'],
};

function reference(targets: Record<string, Target>, id: string) {
  const [point, usage] = (Object.hasOwn(targets, id) && targets[id]) || [id];
  return { point, ...(usage && { case: usage }) };
}

/** Version 1's rules named an event or a number from lists of their own. */
export const partsByPoint: RecordStep = (record, key) => {
  if (key !== 'parts') return record;
  const { event, number, ...rest } = record;
  if (record.kind === 'trigger' && typeof event === 'string') return { ...rest, ...reference(events, event) };
  if (record.kind !== 'number' || typeof number !== 'string') return record;
  return Object.hasOwn(stages, number)
    ? { ...rest, kind: 'stage', ...reference(stages, number) }
    : { ...rest, ...reference(numbers, number) };
};
