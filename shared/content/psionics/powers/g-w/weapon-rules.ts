// The code of the powers that work through a claw or a weapon.
import { asOther, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { stack, term } from '../../../../engine/stacking';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Params } from '../../../../model/feature';
import { modifiersIn, modifying } from '../../../../model/passive-features';
import { attach, detach } from '../../../../rules/creature/effects';
import { harmAbility } from '../../../../rules/creature/injury/abilities';
import { dealDamage, harmOf } from '../../../../rules/creature/injury/damage';
import { isGone } from '../../../../rules/creature/injury/life';
import { opportunityAllowance, strikeResolved, type Strike } from '../../../../rules/points/attacks';
import { damaged } from '../../../../rules/points/injury';
import { afflict } from '../../../../rules/resolution/afflictions/afflictions';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { bonus, damage } from '../../../spells/notation';
import { spellAction } from '../../../spells/standing/spell-actions';
import { isClaw } from '../../natural-weapons';
import { drink, energyOnHit } from '../a-f/weapon-rules';

/** `choice` is the key of the effect that the hit uses up. Rolled `dice` strike again a minute later. */
function envenom(strike: Strike, { choice, amount, dice, dc }: Params): void {
  const { table, creature, target, hit } = strike;
  const effect = creature.effects.find(({ key }) => key === choice);
  if (!hit || !effect || !(effect.item || isClaw(strike))) return;
  const { name, id } = effect;
  detach(table, creature, (each) => each.id === id);
  const dose = [{ kind: 'ability', ability: 'con', amount: `${dice ?? amount}` } as const];
  if (!isGone(target))
    afflict(
      table,
      target,
      { type: 'poison', name, dc: Number(dc), initial: dose, secondary: dice ? dose : [] },
      { source: creature.id },
    );
}

function siphon({ table, creature, target, hit }: Strike, { amount = 8 }: Params): void {
  const power = creature.effects.find(({ key }) => key === 'strength-of-my-enemy');
  if (!hit || !power) return;
  const before = target.abilityDamage.str ?? 0;
  harmAbility(table, target, 'str', stack([term(1, power.name)]));
  if ((target.abilityDamage.str ?? 0) === before) return;
  const key = `siphoned-${target.id}`;
  const [held] = modifiersIn(creature.effects.find((each) => each.key === key)?.features);
  const total = Math.min(amount, Number(held?.amount ?? 0) + 1);
  const { ends, castingId, origin, casterLevel } = table.snapshot(power);
  detach(table, creature, (each) => each.key === key);
  attach(table, creature, {
    key,
    name: `Siphoned Strength +${total}`,
    features: [modifying(bonus(total, 'enhancement', 'str'))],
    ends: ends && { ...ends },
    castingId,
    origin,
    casterLevel,
  });
}

function addPain({ table, creature, target, hit, blow }: Strike): void {
  if (!hit || !blow.attack.natural || isGone(target)) return;
  const amount = table.rollFormula(creature, 'Painful strike', '1d6');
  dealDamage(harmOf(table, target, 'a painful strike', amount, 'untyped', true));
}

const hammerTouch = spellAction(
  'hammer-touch',
  { label: 'Touch with the hammer', cost: 'standard', targets: 'one', attacks: true },
  ({ table, targets, power, casterLevel, provenance, switches }, bearer) => {
    const touch = { ...power, touch: 'melee' as const, outcomes: [damage('1d8', 'bludgeoning')] };
    const target = targets[0] ?? refuse('Select whom it touches.');
    usePower(table, bearer, touch, [target], { settledLevel: casterLevel, provenance, switches });
  },
);

const drinkByBlade = on(damaged, (taken) => {
  const { source, strike } = taken;
  if (source?.effects.some(({ key, item }) => key === 'vampiric-blade' && item?.id === strike?.blow.id))
    drink(taken, 'Vampiric blade');
});

export const weaponFeatures: FeatureDefinition[] = [
  { id: 'venomous', name: 'Venom', changes: (params) => [on(strikeResolved, (strike) => envenom(strike, params))] },
  {
    id: 'siphoning',
    name: 'Strength of my enemy',
    changes: (params) => [on(strikeResolved, (strike) => siphon(strike, params))],
  },
  { id: 'painful-strike', name: 'Painful strike', changes: () => [on(strikeResolved, addPain)] },
  { id: 'hammer-touch', name: 'Hammer', changes: () => [hammerTouch] },
  {
    id: 'prowess',
    name: 'Prowess',
    changes: () => [stage(opportunityAllowance, 'alter', (allowed) => void allowed.count++)],
  },
  { id: 'vampiric-blade', name: 'Vampiric blade', changes: () => [asOther(drinkByBlade)] },
  { id: 'energy-weapon', name: 'Weapon of energy', changes: ({ choice }) => [energyOnHit('weapon of energy', choice)] },
];
