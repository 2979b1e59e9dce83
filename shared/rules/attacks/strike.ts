import { slot } from '../../engine/points';
import { adjusted, stack } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Breakdown, Term } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import { takeAction } from '../fight/acting';
import { dealDamage, type DamagePart } from '../injury/damage';
import { usePower } from '../powers/powers';
import { armorClass, offGuard } from '../statistics/armor-class';
import { rollD20, succeeds, type D20Roll } from '../statistics/checks';
import { attackBonus, damageBonus, type ReadyBlow } from './blows';
import {
  attackTerms,
  damageTerms,
  defenseTerms,
  strikeResolved,
  swingPrepared,
  type Strike,
  type Swing,
  type Switches,
} from './points';

export function rollConfirmation({ table, creature, blow, bonus, armorClass, situation }: Strike): D20Roll {
  const withBonuses = stack(table.stats(creature).modifiers('confirm', situation, [...bonus.terms]));
  const roll = rollD20(
    table,
    creature,
    'attack',
    `${blow.attack.name}: confirm the critical`,
    withBonuses,
    armorClass.total,
  );
  table.log?.('plain', 'A threat: ', roll.result, ` to confirm${succeeds(roll) ? '.' : ', which misses.'}`);
  return roll;
}

/** The damage multiplier of a hit that threatens a critical: 1 if it is not confirmed. */
export const criticalHit = slot<Strike, number>('critical', 'Confirming a critical hit', (strike) =>
  succeeds(rollConfirmation(strike)) ? strike.criticalMultiplier : 1,
);

export function prepareSwing(
  table: Table,
  creature: Creature,
  target: Creature,
  blow: ReadyBlow,
  switches: Switches,
): Swing {
  const defender = table.stats(target);
  return table.rules.pipe(swingPrepared, {
    table,
    creature,
    target,
    blow,
    switches,
    situation: (tag) => blow.situation(tag) || (switches[tag] ?? 0) > 0 || defender.answersTo(tag),
    touch: blow.attack.touch,
    denied: offGuard(defender),
    threat: blow.attack.threat,
    criticalMultiplier: blow.attack.multiplier,
    missChance: defender.defenses.missChance,
  });
}

function defenseAgainst(swing: Swing): Breakdown {
  const { table, creature, target, blow, switches } = swing;
  const attacker = table.stats(creature);
  const situation = (tag: string) => blow.situation(tag) || (switches[tag] ?? 0) > 0 || attacker.answersTo(tag);
  return armorClass(table.stats(target), swing.touch, swing.denied, situation, table.rules.gather(defenseTerms, swing));
}

function slipsAway({ table, creature, blow, missChance }: Strike): boolean {
  if (missChance <= 0) return false;
  const roll = table.roll({
    by: creature,
    label: `${blow.attack.name}: miss chance`,
    sides: 100,
    against: `above ${missChance}`,
  });
  table.log?.(
    'plain',
    'Miss chance: ',
    stack([roll]),
    ` against ${missChance}%${roll.amount <= missChance ? ', and it misses.' : '.'}`,
  );
  return roll.amount <= missChance;
}

function rollDamage(strike: Strike): DamagePart[] {
  const { table, creature, target, blow, multiplier } = strike;
  const { name, types, extra, properties } = blow.attack;
  const bonus = damageBonus(table.stats(creature), blow, strike.situation, table.rules.gather(damageTerms, strike));
  const terms: Term[] = blow.dice.map(({ count, sides }) =>
    table.roll({
      by: creature,
      label: `${name}: damage`,
      count: count * multiplier,
      sides,
      modifier: bonus.total * multiplier,
    }),
  );
  let amount = stack(terms.concat(bonus.terms));
  amount = adjusted(amount, amount.total + bonus.total * (multiplier - 1), 'Bonuses multiplied by the critical');
  amount = adjusted(amount, Math.max(1, amount.total), 'A hit deals at least 1');
  const weapon: DamagePart = { types, amount, nonlethal: properties.includes('nonlethal') };
  const parts = [weapon];
  for (const dice of extra) {
    const opening = strike.denied !== '' || strike.situation('flanking');
    if (dice.precision && (!opening || strike.missChance > 0 || table.stats(target).immuneTo('critical hits')))
      continue;
    const label = dice.name ?? dice.type ?? 'extra damage';
    const rolled = table.rollFormula(creature, `${name}: ${label}`, dice.dice);
    if (dice.type) parts.push({ types: [dice.type], amount: rolled, nonlethal: false });
    else weapon.amount = adjusted(weapon.amount, weapon.amount.total + rolled.total, `${label}, ${dice.dice}`);
  }
  return parts;
}

/** What a blow counts as against damage reduction. */
function propertiesOf({ table, creature, blow: { attack } }: Strike): string[] {
  const { sheet, defenses } = table.stats(creature);
  const properties = [...attack.properties, ...sheet.subtypes];
  const magicalBody =
    attack.natural &&
    defenses.reduction.some(({ bypass }) => bypass.some((needs) => needs.includes('magic') || needs.includes('epic')));
  if (attack.enhancement > 0 || magicalBody) properties.push('magic');
  if (attack.enhancement > 5) properties.push('epic');
  return properties;
}

/** Deals a hit's damage and whatever rides on it. */
export function land(strike: Strike): void {
  const { table, creature, target, blow } = strike;
  const { name, damage, riders } = blow.attack;
  if (damage !== null) {
    const cause = `${creature.name}’s ${name.toLowerCase()}`;
    strike.dealt = dealDamage({
      table,
      creature: target,
      source: creature,
      cause,
      parts: rollDamage(strike),
      properties: propertiesOf(strike),
      strike,
    });
  }
  for (const rider of riders) {
    // Damage reduction that stops a blow stops what it carries, but for touch attacks and energy drain.
    const stopped = damage !== null && strike.dealt === 0 && !strike.touch && !rider.tags?.includes('energy drain');
    if (!stopped && target.life !== 'dead')
      usePower(table, creature, rider, [target], { critical: strike.multiplier > 1 });
  }
}

export function strikeAt(
  table: Table,
  creature: Creature,
  target: Creature,
  blow: ReadyBlow,
  switches: Switches,
): Strike {
  const swing = prepareSwing(table, creature, target, blow, switches);
  const bonus = attackBonus(table.stats(creature), blow, swing.situation, table.rules.gather(attackTerms, swing));
  const defense = defenseAgainst(swing);
  const roll = rollD20(table, creature, 'attack', blow.attack.name, bonus, defense.total);
  const strike: Strike = Object.assign(swing, {
    bonus,
    armorClass: defense,
    roll,
    hit: succeeds(roll),
    multiplier: 1,
    dealt: 0,
    endsRoutine: false,
  });
  table.log?.(
    'plain',
    `${creature.name}’s ${blow.attack.name.toLowerCase()} ${strike.hit ? 'hits' : 'misses'} ${target.name}: `,
    roll.result,
    ` against ${swing.touch ? 'touch ' : ''}AC `,
    defense,
    '.',
  );
  strike.hit &&= !slipsAway(strike);
  if (strike.hit && roll.natural >= swing.threat && !table.stats(target).immuneTo('critical hits')) {
    strike.multiplier = table.rules.decide(criticalHit, strike);
    if (strike.multiplier > 1) table.log?.('harm', `A critical hit, ×${strike.multiplier}.`);
  }
  if (strike.hit) land(strike);
  table.settle();
  table.rules.fire(strikeResolved, strike);
  return strike;
}

/** Makes the blows in turn, and stops when the target falls. More than one takes a full round. */
export function attack(
  table: Table,
  creature: Creature,
  target: Creature,
  blows: readonly ReadyBlow[],
  switches: Switches = {},
): void {
  takeAction(table, creature, blows.length > 1 ? 'full-round' : 'standard', () => {
    const standing = !table.stats(target).is('unconscious');
    for (const blow of blows) {
      const { endsRoutine } = strikeAt(table, creature, target, blow, switches);
      if (endsRoutine || target.life === 'dead' || (standing && table.stats(target).is('unconscious'))) break;
    }
  });
}
