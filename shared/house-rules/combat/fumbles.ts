import { stack } from '../../engine/stacking';
import { diceText } from '../../formula/evaluate';
import type { Creature } from '../../model/creature';
import { modifying } from '../../model/passive-features';
import type { Modifier } from '../../model/modifier';
import { pick } from '../../rules/resolution/attacks/arms';
import type { ReadyBlow } from '../../rules/resolution/attacks/blows';
import type { Strike } from '../../rules/points/attacks';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { defenseAgainst, prepareSwing } from '../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../rules/resolution/attacks/weapon-damage';
import { addEffect } from '../../rules/creature/effects';
import { dealDamage, harmOf } from '../../rules/creature/injury/damage';
import { isGone } from '../../rules/creature/injury/life';
import { rollD20, succeeds } from '../../rules/creature/statistics/checks';

export const isMagic = ({ attack }: ReadyBlow): boolean => attack.enhancement > 0;

export function endAttacks(strike: Strike): void {
  strike.endsRoutine = true;
  takeStance(strike.table, strike.creature, 'cannot attack', 'No more attacks', []);
}

export function alliesOf({ table, creature }: Strike): Creature[] {
  const { fight, party } = table.state;
  const present = (fight?.combatants[creature.id] ? Object.keys(fight.combatants) : party).map((id) =>
    table.creature(id),
  );
  return present.filter(
    (each) => each !== creature && each.side === creature.side && !isGone(each) && !fight?.combatants[each.id]?.arrival,
  );
}

/** The DM knows who stands nearest. Null if nobody is in reach. */
export function chooseAlly(strike: Strike): Creature | null {
  const { table } = strike;
  const ally = pick(
    table,
    null,
    'Which ally is in the way?',
    [...alliesOf(strike), null],
    (each) => each?.name ?? 'Nobody',
  );
  if (!ally) table.log?.('plain', 'No ally is in the way.');
  return ally ?? null;
}

/** Rolls the blow against someone whom it was not meant for. With `unguarded`, Dexterity and shield do not count. */
export function swingWild({ table, creature, blow, bonus }: Strike, victim: Creature, unguarded: boolean): boolean {
  const swing = prepareSwing(table, creature, victim, blow);
  if (unguarded) swing.denied ||= 'A fumble';
  const terms = defenseAgainst(swing).terms.map((each) =>
    unguarded && each.type?.startsWith('shield') ? { ...each, lost: 'a fumble' } : each,
  );
  const defense = stack(terms);
  const roll = rollD20(table, creature, 'attack', `${blow.attack.name}: a wild blow`, bonus, defense.total);
  table.log?.(
    'plain',
    `The wild blow ${succeeds(roll) ? 'hits' : 'misses'} ${victim.name}: `,
    roll.result,
    ' against AC ',
    defense,
    '.',
  );
  return succeeds(roll);
}

export function hurtWithBlow({ table, creature, blow }: Strike, victim: Creature): void {
  if (blow.attack.damage !== null) dealWeaponDamage(prepareSwing(table, creature, victim, blow));
}

/** The weapon's dice, with no bonus of any kind. */
export function hurtWithDice({ table, creature, blow }: Strike, victim: Creature): void {
  if (blow.dice.length === 0) return;
  const amount = table.rollFormula(creature, `${blow.attack.name}: damage`, blow.dice.map(diceText).join('+'));
  const parts = [{ types: blow.attack.types, amount, nonlethal: false }];
  dealDamage({
    ...harmOf(table, victim, `${creature.name}’s fumble`, amount),
    source: creature,
    parts,
    properties: blow.attack.properties,
  });
}

export const isDamaged = ({ creature, blow }: Strike): boolean =>
  creature.effects.some(({ key, item }) => key === 'damaged-weapon' && item?.id === blow.id);

/** It stays so until its effect is ended, which is the repair. */
export function damageWeapon(
  { table, creature, blow }: Strike,
  penalties: Partial<Record<'attack' | 'damage', number>>,
): void {
  const { name } = blow.attack;
  const modifiers = (['attack', 'damage'] as const).flatMap((stat): Modifier[] =>
    penalties[stat] ? [{ stat, amount: -penalties[stat] }] : [],
  );
  addEffect(table, creature, {
    key: 'damaged-weapon',
    name: `${name.slice(0, 150)} damaged`,
    item: { id: blow.id, name },
    features: [modifying(modifiers)],
    ends: null,
  });
}
