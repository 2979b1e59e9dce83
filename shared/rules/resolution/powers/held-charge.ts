import type { Chapter } from '../../../engine/house-rule';
import { offer, on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { featuresFrom } from '../../../model/feature-text';
import type { Resolution } from '../../../model/power';
import { strikeResolved } from '../../points/attacks';
import { actions } from '../../points/offers';
import { addEffect, detach, endEffects } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { usePower } from './powers';
import { isFriendly } from './targeting';
import { isSpell, type Use, type UseOptions } from './use';

/** The key of the effect, and the id of its feature. */
export const HELD = 'held-charge';

const chargeOf = ({ effects }: Creature): Effect | undefined => effects.find(({ charge }) => charge);

/** Casting another spell lets a held one go. */
export function dropCharge(table: Table, creature: Creature): void {
  if (chargeOf(table.snapshot(creature))) endEffects(table, creature, [HELD]);
}

/** Keeps what a touch spell has left once `landed` of its touches have been delivered. */
export function holdCharge(use: Use, landed: number): void {
  const { table, user, power, casterLevel, held, delivered } = use;
  if (!user || power.touch !== 'melee' || !isSpell(power) || power.origin === 'potion' || (delivered && !held)) return;
  const points = (held?.touches ?? (power.touches ? use.roll('touches', power.touches).total : 1)) - landed;
  const charge = held && chargeOf(user);
  const name = `Holding ${power.name.toLowerCase().slice(0, 160)}${points > 1 ? ` ×${points}` : ''}`;
  if (charge && points > 0) return void Object.assign(charge, { points, name });
  if (charge || points > 0) detach(table, user, ({ key }) => key === HELD);
  if (points <= 0) return;
  // The DC is that of the casting, whoever is touched later.
  const fixed = <Part extends Resolution>(part: Part): Part =>
    part.save ? { ...part, save: { ...part.save, dc: use.dc(part.save.dc) } } : part;
  addEffect(table, user, {
    key: HELD,
    name,
    summary: 'Touch with it from Actions, or land an unarmed or natural blow. Another spell ends it.',
    features: featuresFrom(HELD),
    charge: structuredClone({
      ...fixed(power),
      leftToDm: undefined,
      ...(power.cases && { cases: power.cases.map(fixed) }),
    }),
    casterLevel,
    points,
    ends: null,
  });
}

function discharge(table: Table, creature: Creature, target: Creature, options: UseOptions = {}): void {
  const { charge, casterLevel = 1, points: touches = 1 } = table.snapshot(chargeOf(creature)) ?? {};
  if (!charge) return;
  table.log?.('plain', `${creature.name}: ${charge.name} on ${target.name}.`);
  usePower(table, creature, charge, [target], { ...options, held: { casterLevel, touches } });
}

export const dischargeOnHit = on(strikeResolved, ({ table, creature, target, blow, hit }) => {
  if (!hit || blow.attack.range !== 'melee' || target.life === 'dead') return;
  if (blow.attack.natural || blow.situation('unarmed')) discharge(table, creature, target, { delivered: true });
});

export const heldCharges: Chapter = {
  changes: [
    offer(actions, {
      id: 'touch-with-charge',
      label: 'Touch with the held spell',
      group: 'Held spell',
      summary: 'A standard action that provokes nothing.',
      targets: 'one',
      when: ({ creature }) => !!chargeOf(creature),
      run({ table, creature, targets }) {
        const target = targets.find((each) => each !== creature) ?? creature;
        const charge = chargeOf(creature)?.charge;
        if (charge && target === creature && !isFriendly(charge)) refuse(`Select whom ${creature.name} touches.`);
        takeAction(table, creature, 'standard', () => discharge(table, creature, target));
      },
    }),
  ],
};
