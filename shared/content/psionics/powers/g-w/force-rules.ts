// The code of the powers that shape matter and force.
import { stage } from '../../../../engine/points';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import type { Outcome } from '../../../../model/power';
import type { DamageType } from '../../../../model/vocabulary';
import { effectWith, endEffects } from '../../../../rules/creature/effects';
import { powerArriving, type Arrival } from '../../../../rules/points/abilities';
import { spellCostDue, type PowerScript } from '../../../../rules/points/powers';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { applyOutcomes } from '../../../../rules/resolution/powers/outcomes';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { isFriendly } from '../../../../rules/resolution/powers/targeting';
import { isSpell, type Use } from '../../../../rules/resolution/powers/use';
import { sendBack, TURNED } from '../../../spells/abjuration/turning';
import { damage, feature, keyOf } from '../../../spells/notation';
import { leaveLasting } from '../../../spells/standing/lasting';
import { paramsOf } from '../../../spells/standing/memory';
import { isPsionic } from '../../draft';

/** The powers that can be made permanent. */
export const incarnations = Object.entries({
  9: ['Conceal thoughts', 'Detect psionics', 'Detect teleportation', 'Know direction and location', 'My light'],
  11: ['Elfsight', 'Psionic tongues'],
  13: ['Danger sense', 'Psionic darkvision', 'Ubiquitous vision'],
  15: ['Aura sight', 'Detect remote viewing'],
}).flatMap(([level, names]) => names.map((name) => ({ name, level: Number(level), xp: 250 * (Number(level) - 7) })));

/** The first 500 XP are the power's own cost. */
function incarnate(use: Use, creature: Creature): void {
  const { table, casterLevel, power } = use;
  const open = incarnations.filter(({ level }) => level <= casterLevel);
  const chosen = pick(table, creature, 'Which power is made permanent?', open, ({ name, xp }) => `${name}, ${xp} XP`);
  if (!chosen) return table.log?.('cue', 'It takes a manifester level of at least 9.');
  const held = creature.effects.filter((effect) => effect.power === keyOf(chosen.name) && effect.features?.length);
  for (const effect of held) effect.ends = null;
  if (held.length === 0) leaveLasting(use, creature, null, { name: `${chosen.name}, permanent` });
  table.changed(creature);
  table.log?.('plain', `${chosen.name} is now permanent.`);
  if (chosen.xp > 500) table.rules.fire(spellCostDue, { table, creature, power, gp: 0, xp: chosen.xp - 500 });
}

/** The heat is gone unless it is kept up the next round. */
function agitate(use: Use, target: Creature): void {
  const { amount = 0 } = paramsOf(effectWith(target, 'agitated'), 'agitated');
  endEffects(use.table, target, ['agitated']);
  leaveLasting(use, target, '2', {
    name: 'Agitated',
    features: [feature('agitated', undefined, { amount: amount + 1 })],
  });
  applyOutcomes(use, target, [damage(['1', '1d4'][amount] ?? '1d6', 'fire')]);
}

export const forceScripts: Record<string, PowerScript['run']> = {
  incarnate,
  agitate,
  'direct-hit'(
    { table, user, power: { key, name, origin, tags }, targets, casterLevel, switches },
    _,
    { dice, choice },
  ) {
    const hit = {
      key,
      name,
      origin,
      tags,
      touch: 'ranged' as const,
      outcomes: [damage(`${dice}`, choice as DamageType)],
    };
    if (targets.length > 0) usePower(table, user, hit, targets.slice(0, 1), { settledLevel: casterLevel, switches });
  },
  'measure-wall'({ table, casterLevel }) {
    const inches = Math.max(1, Math.floor(casterLevel / 4));
    table.log?.('cue', `Each 5-foot square has hardness 5, ${10 * inches} hp and a break DC of ${15 + 2 * inches}.`);
  },
};

function blunted(outcome: Outcome): Outcome {
  if (outcome.kind === 'damage') return { ...outcome, halved: true };
  return outcome.kind === 'ability' && !outcome.drain
    ? { ...outcome, amount: `floor((${outcome.amount}) / 2)` }
    : outcome;
}

function fortify(arrival: Arrival): void {
  const { use, resolution } = arrival;
  if (isPsionic(use.power) && use.power.spellResistance)
    arrival.resolution = {
      ...resolution,
      outcomes: resolution.outcomes.map(blunted),
      onSave: resolution.onSave?.map(blunted),
    };
}

function rebound(arrival: Arrival): void {
  const { table, creature, use } = arrival;
  const { user, power, targets } = use;
  const aimed = targets.length === 1 && !power.area && !power.touch && power.range !== 'touch';
  const exempt = power.key.includes('dispel') || power.tags?.includes(TURNED) || isFriendly(power) || !isSpell(power);
  if (arrival.stopped || !user || user === creature || !aimed || exempt) return;
  const twice = effectWith(user, 'reddopsi');
  for (const each of [creature, user]) endEffects(table, each, ['reddopsi']);
  if (twice) return table.log?.('plain', `${power.name} rebounds twice, and comes back to ${creature.name}.`);
  arrival.stopped = true;
  sendBack(use, user);
}

export const forceFeatures: FeatureDefinition[] = [
  { id: 'agitated', name: 'Matter agitation', changes: () => [] },
  { id: 'intellect-fortress', name: 'Intellect fortress', changes: () => [stage(powerArriving, 'answer', fortify)] },
  { id: 'reddopsi', name: 'Reddopsi', changes: () => [stage(powerArriving, 'answer', rebound)] },
];
