// Spell turning. The effect's `points` are the spell levels left.
import { stage } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature } from '../../../model/creature';
import type { Outcome, Resolution } from '../../../model/power';
import { MINUTE } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { addEffect, effectWith } from '../../../rules/creature/effects';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import { withFixedDcs } from '../../../rules/resolution/effects/areas';
import { applyOutcomes, leave } from '../../../rules/resolution/powers/outcomes';
import { usePower } from '../../../rules/resolution/powers/powers';
import { isSpell, provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { script } from '../notation';
import { byChance, counted, spanOf, useUp } from '../standing/lasting';
import { isTargetedDispel, stopArrival } from './ward-rules';

const TURNING = 'spell-turning';
const IDLE = 'turning-idle';
/** The tag of a spell on its way back, which is not turned again. */
export const TURNED = 'turned';

const turningOn = (creature: Creature) =>
  creature.effects.some(({ key }) => key === IDLE) ? undefined : effectWith(creature, TURNING);

const dealsDamage = ({ outcomes }: Resolution) => outcomes.some(({ kind }) => kind === 'damage');

function scaled<Part extends Resolution>(part: Part, share: string): Part {
  const scale = (outcomes: Outcome[]) =>
    outcomes.map((each) => (each.kind === 'damage' ? { ...each, amount: `floor((${each.amount}) * ${share})` } : each));
  return { ...part, outcomes: scale(part.outcomes), ...(part.onSave && { onSave: scale(part.onSave) }) };
}

export function sendBack(use: Use, caster: Creature, share?: string): void {
  const { onUser, again, ...spell } = withFixedDcs(use);
  const power = { ...(share ? scaled(spell, share) : spell), tags: [...(spell.tags ?? []), TURNED] };
  const { table, casterLevel } = use;
  table.log?.('plain', `${power.name} turns back on ${caster.name}.`);
  usePower(table, null, power, [caster], { provenance: provenanceOf(use), settledLevel: casterLevel });
}

function resonate(arrival: Arrival, caster: Creature): void {
  const { table, creature, use } = arrival;
  const roll = table.rollFormula(null, 'Two spell turnings resonate', '1d100');
  table.log?.('plain', 'The two spell turnings resonate: ', roll, '.');
  if (roll.total > 70 && roll.total <= 80) return sendBack(use, caster);
  if (roll.total <= 70) return stopArrival(arrival, 'The resonance');
  if (roll.total <= 97) {
    const ends = after(table, MINUTE * table.rollFormula(null, 'Minutes without spell turning', '1d4').total);
    for (const each of [creature, caster])
      addEffect(table, each, { key: IDLE, name: 'Spell turning is idle', ends: { ...ends } });
    return;
  }
  arrival.stopped = true;
  for (const each of [creature, caster]) applyOutcomes(use, each, [script('send-away')]);
}

function turn(arrival: Arrival): void {
  const { table, creature, use, resolution } = arrival;
  const { user, power } = use;
  const effect = turningOn(creature);
  const targeted = (!power.area || isTargetedDispel(use)) && !power.touch && power.range !== 'touch';
  if (
    arrival.stopped ||
    !effect ||
    !user ||
    user === creature ||
    !isSpell(power) ||
    !targeted ||
    power.tags?.includes(TURNED)
  )
    return;
  if (turningOn(user)) return resonate(arrival, user);
  const [level, left] = [power.level ?? 0, effect.points ?? 0];
  useUp(table, creature, effect, level);
  if (level > left && dealsDamage(resolution)) {
    arrival.resolution = scaled(resolution, `${level - left} / ${level}`);
    return sendBack(use, user, `${left} / ${level}`);
  }
  if (level > left && !byChance(table, creature, 'The spell is turned', Math.round((100 * left) / level), 'It is.'))
    return;
  arrival.stopped = true;
  sendBack(use, user);
}

/** The script. The DM rolls the levels, and the players are not told them. */
export function raiseTurning(use: Use, caster: Creature): void {
  const { table, power } = use;
  const points = table.rollFormula(null, 'Levels of spell turning', '1d4+6').total;
  const ends = after(table, use.duration(spanOf(use) ?? '1'));
  const name = counted(power.name, points);
  leave(use, caster, {
    key: TURNING,
    name,
    publicName: power.name,
    summary: power.summary,
    features: [{ id: TURNING }],
    points,
    ends,
  });
}

export const spellTurning: FeatureDefinition = {
  id: TURNING,
  name: 'Spell turning',
  changes: () => [stage(powerArriving, 'answer', turn)],
};
