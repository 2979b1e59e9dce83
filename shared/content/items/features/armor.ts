// What magic armor and shields do to the blows that their wearer takes, and to a bash.
import { add, asOther, stage } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import { diceText, splitDice } from '../../../formula/evaluate';
import { armorOf, SHIELD_BASH, titleOf } from '../../../model/item-figures';
import { itemUsesLeft, markUsed, type Allowance } from '../../../model/item-uses';
import { modifierParts, modifying } from '../../../model/passive-features';
import { resized } from '../../../model/tables/sized-dice';
import { AS_FORCE, type Size } from '../../../model/vocabulary';
import { equippedBy } from '../../../rules/creature/gear';
import { rollSave, succeeds } from '../../../rules/creature/statistics/checks';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { wearsGear } from '../../../rules/creature/forms';
import { countUse } from '../../../rules/fight/acting';
import { attackTerms, hitScored, swingPrepared, type Strike } from '../../../rules/points/attacks';
import { formChosen } from '../../../rules/points/forms';
import { statistic } from '../../../rules/points/statistics';
import { weaponHandled } from '../../../rules/points/weapons';
import { addProperty } from '../../../rules/resolution/attacks/blows';
import { rollAgain } from '../../../rules/resolution/attacks/critical';
import { findsVitals } from '../../../rules/resolution/attacks/weapon-damage';
import { bonus, only } from '../../spells/notation';
import { agrees, coded, itemWith } from './shared';

const wornWith = ({ rules, creature }: Stats, feature: string) =>
  equippedBy(rules, creature).flatMap((item) =>
    item.features?.some(({ id }) => id === feature)
      ? {
          label: titleOf(item),
          type: item.kind === 'shield' ? ('shield' as const) : ('armor' as const),
          amount: (armorOf(item)?.bonus ?? 0) + (item.enhancement ?? 0),
        }
      : [],
  );

const isMissile = ({ blow: { attack }, situation }: Strike) =>
  attack.range === 'ranged' && !attack.touch && !attack.natural && !situation('rock');

/** A hit that the target may turn into a miss. */
const turning = (turns: (strike: Strike) => boolean) =>
  asOther(
    stage(hitScored, 'negate', (strike) => {
      if (!turns(strike)) return;
      strike.hit = false;
      strike.table.log?.('plain', `${strike.target.name} is not hit after all.`);
      return 'stop';
    }),
  );

function spends({ table, target }: Strike, feature: string, allowance: Allowance, question: string): boolean {
  const item = itemWith(table, target, feature);
  if (!item || itemUsesLeft(item, allowance, table.state.now) === 0 || !agrees(table, target, question)) return false;
  markUsed(item, allowance, table.state.now);
  return true;
}

const largerBash = (size: Size, spiked = false) =>
  stage(weaponHandled, 'alter', (handling) => {
    const { attack } = handling;
    if (!attack.properties.includes(SHIELD_BASH) || !attack.damage) return;
    const { dice, fixed } = splitDice(attack.damage);
    const damage = `${dice.map((each) => diceText(resized(each, 'Medium', size))).join('+')} + ${fixed}`;
    handling.attack = { ...attack, damage, ...(spiked && { types: ['piercing' as const] }) };
    if (!spiked) addProperty(handling, 'magic');
  });

function fortify(strike: Strike, chance: number): void {
  const { table, target } = strike;
  const isAimed = strike.extra.some(({ precision, vital }) => vital ?? (precision && findsVitals(strike)));
  if (strike.multiplier === 1 && !isAimed) return;
  const roll =
    chance < 100 && table.roll({ by: target, label: 'Fortification', sides: 100, against: `${chance} or less` });
  const holds = !roll || roll.amount <= chance;
  table.log?.(
    'plain',
    `${target.name}’s fortification ${holds ? 'makes it an ordinary hit' : 'fails'}`,
    ...(roll ? [': ', stack([roll]), ` against ${chance}%.`] : ['.']),
  );
  if (!holds) return;
  strike.multiplier = 1;
  strike.extra = strike.extra.filter(({ precision, vital }) => !precision && !vital);
}

// prettier-ignore
export const armorFeatures: FeatureDefinition[] = [
  { ...coded('fortification', ({ amount = 25 }) => [asOther(stage(hitScored, 'critical', (strike) => fortify(strike, amount)))]), combine: (all) => [{ amount: Math.max(...all.map(({ amount = 25 }) => amount)) }] },
  { ...coded('arrow-catching', () => [asOther(stage(swingPrepared, 'critical range', (swing) => void (swing.situation('ranged') && !swing.touch && (swing.missChance = 0))))]), parts: modifierParts(only('ranged', bonus(1, 'deflection', 'ac'))) },
  coded('arrow-deflection', () => [turning((strike) => isMissile(strike) && !strike.denied && countUse(strike.table, strike.target, 'arrow deflection') === 1 && rollSave(strike.table, strike.target, 'ref', 20 + strike.blow.attack.enhancement, 'a missile'))]),
  coded('arrow-snaring', () => [turning((strike) => isMissile(strike) && !strike.denied && spends(strike, 'arrow-snaring', { key: 'snare', uses: 2 }, `Does ${strike.target.name} snatch the missile?`))]),
  coded('lucky-armor', () => [turning((strike) => !strike.automatic && spends(strike, 'lucky-armor', { key: 'luck', uses: 1, per: 'week' }, `Does ${strike.target.name} have the attack rolled again?`) && !succeeds((strike.roll = rollAgain(strike, 'rolled again'))))]),
  { ...coded('bashing', () => [largerBash('Huge')]), parts: modifierParts(only(SHIELD_BASH, bonus(1, 'enhancement', 'attack', 'damage'))) },
  coded('shield-spikes', () => [largerBash('Large', true)]),
  coded('ghost-touch-armor', () => [add(statistic.ac, ({ stats, situation }) => situation(AS_FORCE) && wornWith(stats, 'ghost-touch-armor').map(({ amount, type }) => term(amount, `Force ${type}`, 'untyped')))]),
  coded('wild-armor', () => [stage(formChosen, 'alter', (choice) => {
    const kept = wornWith(choice.stats, 'wild-armor').map((each) => ({ stat: 'ac' as const, ...each }));
    if (choice.wild && !wearsGear(choice.form)) choice.gained = { ...choice.gained, features: [...(choice.gained.features ?? []), modifying(kept)] };
  })]),
  coded('hateful', () => [asOther(add(attackTerms, () => term(1, 'Armor of rage', 'morale')))]),
];
