import { adjusted, joined, stack } from '../../../engine/stacking';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Attack } from '../../../model/sheet';
import { dealDamage } from '../../creature/injury/damage';
import type { DamagePart } from '../../points/injury';
import { isWeaponProof } from '../../creature/injury/damage-defenses';
import { usePower } from '../powers/powers';
import type { Stats } from '../../creature/statistics/stats';
import { damageBonus } from './blows';
import { damageTerms, type Strike, type Swing } from '../../points/attacks';
import type { FormulaOptions } from '../../../engine/table';
import { hasDiceRules, rollDice } from '../../creature/statistics/dice';

/** Undefined where no rule has a say in the blow's dice. */
function rollerFor(swing: Swing, extra = false): FormulaOptions['roller'] {
  const { table, creature, target } = swing;
  if (!hasDiceRules(table, creature, swing)) return undefined;
  return (roll) => rollDice({ table, creature, kind: 'damage', roll, opponent: target, swing, extra });
}

/** The weapon's own dice and bonuses, so many times over. */
export function rollWeaponDamage(swing: Swing, times = 1): Breakdown {
  const { table, creature, blow } = swing;
  const bonus = damageBonus(table.stats(creature), blow, swing.situation, table.rules.gather(damageTerms, swing));
  const label = `${blow.attack.name}: damage`;
  const roller = rollerFor(swing);
  const terms: Term[] = blow.dice.map(({ count, sides }) => {
    const roll = { by: creature, label, count: count * times, sides, modifier: bonus.total * times };
    return roller ? roller(roll) : table.roll(roll);
  });
  const once = stack(joined(terms, bonus.terms));
  const amount =
    times > 1 ? adjusted(once, once.total + bonus.total * (times - 1), `Bonuses multiplied by ${times}`) : once;
  return adjusted(amount, Math.max(1, amount.total), 'A hit deals at least 1');
}

export function findsVitals({ table, target, blow, denied, missChance, nonlethal, situation }: Swing): boolean {
  // A weapon that is made to kill finds no vital spot with its flat.
  if (nonlethal && !['nonlethal', 'unarmed', 'subdues'].some(blow.situation)) return false;
  const near = blow.attack.range === 'melee' || situation('within 30 ft');
  const opening = denied !== '' || situation('flanking');
  return opening && near && missChance === 0 && !table.stats(target).immuneTo('critical hits');
}

function rollDamage(strike: Strike): DamagePart[] {
  const { table, creature, blow, nonlethal } = strike;
  // Two doublings make a tripling.
  const times = strike.multiplier > 1 ? (strike.criticalRolls ?? strike.multiplier) : 1;
  const amount = rollWeaponDamage(strike, times + strike.damageMultiplier - 1);
  const weapon: DamagePart = { types: blow.attack.types, amount, nonlethal };
  const parts = [weapon];
  for (const dice of strike.extra) {
    if (dice.precision && !findsVitals(strike)) continue;
    const label = dice.name ?? dice.type ?? 'extra damage';
    const rolled = table.rollFormula(creature, `${blow.attack.name}: ${label}`, dice.dice, undefined, {
      roller: rollerFor(strike, true),
    });
    const { type } = dice;
    // Resistance is taken once from all of a blow's fire, such as a flaming burst's.
    const part = type ? parts.find(({ types }) => types.length === 1 && types[0] === type) : weapon;
    if (part) part.amount = adjusted(part.amount, part.amount.total + rolled.total, `${label}, ${dice.dice}`);
    else if (type) parts.push({ types: [type], amount: rolled, nonlethal: nonlethal && strike.situation('subdues') });
  }
  return parts;
}

/** What a blow counts as against damage reduction. */
function propertiesOf({ sheet, defenses }: Stats, attack: Attack, countsAs: readonly string[] = []): string[] {
  const properties = [...attack.properties, ...sheet.subtypes, ...countsAs];
  const bodyBeats = (tag: string) =>
    attack.natural && defenses.reduction.some(({ bypass }) => bypass.some((needs) => needs.includes(tag)));
  if (attack.enhancement > 5 || bodyBeats('epic')) properties.push('magic', 'epic');
  else if (attack.enhancement > 0 || bodyBeats('magic')) properties.push('magic');
  return properties;
}

/** Whether a weapon can do nothing to this foe, as a plain sword to a shadow. */
export function isFutile(wielder: Stats, attack: Attack, foe: Stats): boolean {
  if (!foe.is('incorporeal')) return isWeaponProof(foe);
  const reaches = propertiesOf(wielder, attack).some((tag) => tag === 'magic' || tag === 'ghost touch');
  return !reaches && !wielder.is('incorporeal');
}

const hurt = (swing: Swing, parts: DamagePart[], strike?: Strike): number =>
  dealDamage({
    table: swing.table,
    creature: swing.target,
    source: swing.creature,
    cause: `${swing.creature.name}’s ${swing.blow.attack.name.toLowerCase()}`,
    parts,
    properties: propertiesOf(swing.table.stats(swing.creature), swing.blow.attack, swing.countsAs),
    strike,
  });

/** Deals the weapon's damage and nothing that rides on a hit. */
export const dealWeaponDamage = (swing: Swing): number =>
  hurt(swing, [{ types: swing.blow.attack.types, amount: rollWeaponDamage(swing), nonlethal: swing.nonlethal }]);

/** One more missile on the same roll: it has the weapon's own extra dice, but no critical hit and no precision. */
export function landAgain(strike: Strike): void {
  const extra = strike.extra.filter(({ precision, critical }) => !precision && !critical);
  const plain = { ...strike, extra, critical: false, multiplier: 1 };
  strike.dealt += hurt(plain, rollDamage(plain), plain);
}

/** Deals a hit's damage and whatever rides on it. */
export function land(strike: Strike): void {
  const { table, creature, target, blow } = strike;
  const { damage, riders } = blow.attack;
  if (damage !== null) strike.dealt = hurt(strike, rollDamage(strike), strike);
  for (const rider of riders) {
    // Damage reduction that stops a blow stops what it carries, but for touch attacks and energy drain.
    const stopped = damage !== null && strike.dealt === 0 && !strike.touch && !rider.tags?.includes('energy drain');
    if (!stopped && target.life !== 'dead')
      usePower(table, creature, rider, [target], { critical: strike.multiplier > 1 });
  }
}
