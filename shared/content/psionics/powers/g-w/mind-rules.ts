// The code of the powers of telepathy.
import { sortBy, sumBy } from 'es-toolkit';
import { on, stage } from '../../../../engine/points';
import type { Table } from '../../../../engine/table';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import type { Params } from '../../../../model/feature';
import { casterLevelCheck } from '../../../../rules/creature/curing';
import { effectWith, endEffect, endEffects } from '../../../../rules/creature/effects';
import { loseHitPoints } from '../../../../rules/creature/injury/dying';
import { hitPoints } from '../../../../rules/creature/injury/thresholds';
import { powerArriving } from '../../../../rules/points/abilities';
import { turnEnded } from '../../../../rules/points/fight';
import type { TableContext } from '../../../../rules/points/injury';
import { timePassed } from '../../../../rules/points/time';
import { resistanceMet, type PowerScript } from '../../../../rules/points/powers';
import { CONCENTRATING } from '../../../../rules/resolution/powers/keeping-up';
import { applyOutcomes } from '../../../../rules/resolution/powers/outcomes';
import { isFriendly } from '../../../../rules/resolution/powers/targeting';
import type { Use } from '../../../../rules/resolution/powers/use';
import { condition, feature } from '../../../spells/notation';
import { leaveLasting, spanOf } from '../../../spells/standing/lasting';
import { remember } from '../../../spells/standing/memory';
import { gainPoints, losePoints, pointsLeft } from '../../reserve';
import { offGuardBy } from './body-rules';

const LEECHING = 'leeching';

function stopConcentrating(table: Table, creature: Creature, power: string): void {
  const held = creature.effects.find((effect) => effect.key === CONCENTRATING && effect.power === power);
  if (held) endEffect(table, creature, held.id);
}

/** `amount` is the most hit points that a victim may have, and `total` the most for all of them. */
function microcosm(use: Use, target: Creature, { amount = 100, total }: Params): void {
  const { table, targets } = use;
  if (target.effects.some(({ key }) => key === 'microcosm')) return void endEffects(table, target, ['microcosm']);
  const hp = (each: Creature) => Math.max(0, hitPoints(table, each));
  const weakest = sortBy([...targets], [hp]);
  if (hp(target) > amount || sumBy(weakest.slice(0, weakest.indexOf(target) + 1), hp) > Number(total))
    return table.log?.('plain', `${target.name} has too many hit points for it.`);
  leaveLasting(use, target, null, { conditions: ['unconscious'] });
}

function leechPoints(table: Table, leech: Creature, victim: Creature): void {
  if (losePoints(table, victim, table.rollFormula(leech, 'Power leech', '1d6').total) > 0) gainPoints(table, leech, 1);
  if (pointsLeft(table.stats(victim), victim) > 0) return;
  endEffects(table, victim, ['power-leech']);
  endEffects(table, leech, [LEECHING]);
  stopConcentrating(table, leech, 'power-leech');
}

/** Drains once for each round that has begun `since` it last did. */
function keepLeeching({ table, creature }: TableContext, { choice = '', since }: Params): void {
  const victim = table.state.creatures[choice];
  const until = Math.min(table.state.now, (effectWith(creature, LEECHING)?.ends?.at ?? Infinity) - 1);
  remember(table, creature, LEECHING, { since: until });
  for (let round = Number(since); round < until && victim?.effects.some(({ key }) => key === 'power-leech'); round++)
    leechPoints(table, creature, victim);
}

export const mindScripts: Record<string, PowerScript['run']> = {
  microcosm,
  'begin-leech'(use, target) {
    const { table, user } = use;
    if (!user) return;
    const features = [feature(LEECHING, undefined, { choice: target.id, since: table.state.now })];
    leaveLasting(use, user, spanOf(use), { name: 'Leeching', features });
    leechPoints(table, user, target);
  },
  'crush-mind': ({ table, power }, target) =>
    loseHitPoints(table, target, hitPoints(table, target) + 1, power.name.toLowerCase()),
  'read-thoughts'(use, target) {
    const { table, user, power } = use;
    const score = (creature: Creature) => table.stats(creature).score('int') ?? 0;
    if (!user || score(target) < Math.max(26, score(user) + 10))
      return table.log?.('cue', `The surface thoughts of ${target.name} can be read.`);
    stopConcentrating(table, user, power.key);
    applyOutcomes({ ...use, castingId: undefined }, user, [condition('stunned', '1')]);
  },
  'link-senses'(use) {
    if (use.user)
      leaveLasting(use, use.user, spanOf(use), { name: 'Sensing elsewhere', features: [feature('sensing-elsewhere')] });
  },
  'shatter-blank'({ table, user, casterLevel, power }, target) {
    const shatterer = { source: user?.id, casterLevel: Math.min(20, casterLevel) };
    for (const { id, key, casterLevel: level = 1 } of table.snapshot(target.effects))
      if (key === 'mind-blank' && casterLevelCheck(table, shatterer, power.name, 11 + level))
        endEffect(table, target, id);
  },
};

export const mindFeatures: FeatureDefinition[] = [
  { id: 'sensing-elsewhere', name: 'Sense link', changes: () => [offGuardBy('Sense link')] },
  {
    id: LEECHING,
    name: 'Power leech',
    changes: (params) => [
      on(turnEnded, (context) => keepLeeching(context, params)),
      on(timePassed, (context) => keepLeeching(context, params)),
    ],
  },
  {
    id: 'mind-trap',
    name: 'Mind trap',
    changes: () => [
      stage(powerArriving, 'answer', ({ table, creature, use: { user, power } }) => {
        if (user && user !== creature && power.tags?.includes('telepathy') && !isFriendly(power))
          losePoints(table, user, table.rollFormula(creature, 'Mind trap', '1d6').total);
      }),
    ],
  },
  {
    id: 'shielded-mind',
    name: 'Shielded mind',
    changes: ({ amount = 13 }) => [
      stage(resistanceMet, 'alter', (met) => {
        if (met.use.power.tags?.includes('mind-affecting')) met.needs = Math.max(met.needs, amount);
      }),
    ],
  },
];
