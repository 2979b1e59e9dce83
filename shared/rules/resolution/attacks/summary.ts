import { stack, term } from '../../../engine/stacking';
import type { LogLine } from '../../../model/log';
import { figure } from '../../../model/words';
import { hitPoints } from '../../creature/injury/thresholds';
import { showRoll } from '../../creature/public-roll';
import type { Declaration, Strike } from '../../points/attacks';

/** The log tells this many blows one by one. Of more, it shows the total, and the rolls on request. */
const MOST_TOLD = 4;

/** A line with no roll in it tells of a condition, a fall or a ruling, which the DM must not miss. */
const isRoll = ({ tone, parts }: LogLine) =>
  (tone === 'plain' || tone === 'harm') && parts.some((part) => typeof part !== 'string');

/** Logs what the blows of an attack came to, where there is anything to add up. */
export function sumUp({ table, creature, target, strikes }: Declaration): void {
  const hits = strikes.filter(({ hit }) => hit);
  if (strikes.length > MOST_TOLD) {
    for (const line of strikes.flatMap(({ lines = [] }) => lines.filter(isRoll))) line.detail = true;
  } else if (hits.length < 2) return;
  if (hits.length === 0)
    return table.log?.('plain', `${creature.name} misses ${target.name} with all ${strikes.length} attacks.`);
  table.log?.(
    'harm',
    `${creature.name} hits with ${hits.length} of ${strikes.length} attacks, for `,
    stack(hits.map(({ dealt, blow }) => term(dealt, blow.attack.name))),
    ` damage in all. ${target.name} is at ${figure(hitPoints(table, target))} hp.`,
  );
}

export const showStrike = ({ table, creature, target, roll, automatic, hit, critical, dealt }: Strike): void =>
  showRoll(table, {
    creature: creature.id,
    target: target.id,
    ...(!automatic && { total: roll.result.total }),
    outcome: !hit ? 'miss' : critical ? 'critical' : 'hit',
    damage: dealt,
  });
