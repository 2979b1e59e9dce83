// The code of the powers that move things through time.
import { asOther, on, stage } from '../../../../engine/points';
import type { FeatureDefinition } from '../../../../features/definition';
import { HOUR } from '../../../../model/time';
import { effectWith, endEffect, endEffects } from '../../../../rules/creature/effects';
import { alter } from '../../../../rules/creature/injury/damage';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { powerArriving } from '../../../../rules/points/abilities';
import { hitScored } from '../../../../rules/points/attacks';
import { turnEnded, turnStarted } from '../../../../rules/points/fight';
import { damageIncoming } from '../../../../rules/points/injury';
import type { PowerScript } from '../../../../rules/points/powers';
import type { Use } from '../../../../rules/resolution/powers/use';
import { stopArrival } from '../../../spells/abjuration/ward-rules';
import { condition } from '../../../spells/notation';
import { spanOf } from '../../../spells/standing/lasting';
import { remember } from '../../../spells/standing/memory';
import { sendAway } from '../../../spells/standing/surroundings';
import { holdTime } from '../../../spells/transmutation/movement';

const HOPPED = 'time-hopped';
const AWAY = 'Ahead in time';

/** Asked once for all the targets. */
const hours = new WeakMap<Use['targets'], number>();

export const timeScripts: Record<string, PowerScript['run']> = {
  accelerate: (use, target, { amount = 1 }) => holdTime(use, target, amount, [condition('shaken', '1')]),
  'time-hop': (use, target) =>
    sendAway(use, target, { choice: AWAY, amount: use.duration(spanOf(use) ?? '1'), feature: HOPPED }),
  'hop-hours'(use, target) {
    const { table, user, targets, casterLevel } = use;
    const count = hours.get(targets) ?? table.number(user, 'Hours ahead', casterLevel, { min: 1, max: casterLevel });
    hours.set(targets, count);
    sendAway(use, target, { choice: AWAY, amount: count * HOUR });
  },
};

export const timeFeatures: FeatureDefinition[] = [
  {
    id: HOPPED,
    name: 'Time hop',
    changes: () => [
      on(turnEnded, ({ table, creature }) => {
        const hop = effectWith(creature, HOPPED);
        if (hop && rollAbilityCheck(table, creature, 'wis', 15).made) endEffect(table, creature, hop.id);
      }),
    ],
  },
  {
    id: 'timeless',
    name: 'Timeless body',
    changes: ({ last }) => [
      stage(damageIncoming, 'save', (harm) => {
        for (const part of harm.parts) alter(harm, part, 0, 'Timeless body');
      }),
      asOther(
        stage(hitScored, 'negate', (strike) => {
          strike.hit = false;
          strike.table.log?.('plain', `Nothing can harm ${strike.target.name}.`);
          return 'stop';
        }),
      ),
      stage(powerArriving, 'answer', (arrival) => stopArrival(arrival, 'Timeless body')),
      on(turnStarted, ({ table, creature }) => remember(table, creature, 'timeless', { last: 1 })),
      on(turnEnded, ({ table, creature }) => void (last && endEffects(table, creature, ['timeless-body']))),
    ],
  },
];
