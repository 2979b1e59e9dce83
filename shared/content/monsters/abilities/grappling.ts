// Special attacks that take hold of a foe, or follow from a hold.
import { asOther, on, stage } from '../../../engine/points';
import type { Power } from '../../../model/power';
import { endEffect } from '../../../rules/creature/effects';
import { grappleBonus } from '../../../rules/creature/statistics/numbers';
import { countUse, overrule } from '../../../rules/fight/acting';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import { attackDeclared, type Strike } from '../../../rules/points/attacks';
import { leftFight, turnStarted } from '../../../rules/points/fight';
import type { TableContext } from '../../../rules/points/injury';
import { grappleWon, manoeuvrePrepared } from '../../../rules/points/manoeuvres';
import { pick } from '../../../rules/resolution/attacks/arms';
import { singleBlows } from '../../../rules/resolution/attacks/blows';
import { isRake } from '../../../rules/resolution/attacks/routines';
import { prepareSwing, strikeAt } from '../../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../../rules/resolution/attacks/weapon-damage';
import { outwrestles } from '../../../rules/resolution/manoeuvres/grapple';
import { isGrappling, letGo, opponentsOf } from '../../../rules/resolution/manoeuvres/holds';
import { ability, isOfEntry } from './ability';
import { follow, isMarked, leadsTo, onlyOnce, strengthAndAHalf } from './follow-ups';
import { action, effectOn, isSmallEnough, othersInFight, whenKilled } from './toolkit';

const GRAB = 'improved-grab';

/** A creature that has it but marks no attack grabs with every natural weapon. */
const grabs = ({ table, creature, blow }: Strike) =>
  isMarked(GRAB)(blow) || (blow.attack.natural && !singleBlows(table.stats(creature)).some(isMarked(GRAB)));

/** It works on smaller creatures, unless it names a size: `improved grab (large)`, `improved grab (any)`. */
function canGrab(strike: Strike): boolean {
  const held = [
    ...(strike.blow.features?.paramsOf(GRAB) ?? []),
    ...strike.table.stats(strike.creature).features.paramsOf(GRAB),
  ];
  return isSmallEnough(
    strike,
    held
      .find(({ choice }) => choice)
      ?.choice?.replace('up to ', '')
      .split(' ')[0],
  );
}

export const improvedGrab = ability({
  name: 'Improved grab',
  nature: 'Ex',
  figures: { choice: '' },
  brief: ({ choice }) => (choice === 'any' ? 'a foe of any size' : choice && `up to ${choice.replace('up to ', '')}`),
  description:
    'After a hit with the weapon that has it, the creature may try at once to start a grapple. That takes no action and no touch attack, and provokes nothing. The foe must be at least one size smaller, unless the stat block gives another limit.\n\nThe creature may hold on with that one limb at −20 on its grapple checks. It then does not count as grappling: it keeps its Dexterity bonus, threatens, and attacks others freely.\n\nThe hold pulls the foe into its space, and it can move off with a foe that it can drag. Each grapple check that it wins on a later turn deals the damage of the weapon that grabbed.',
  changes: () => [
    leadsTo('grapple', (strike) => grabs(strike) && canGrab(strike)),
    stage(manoeuvrePrepared, 'alter', (manoeuvre) => {
      if (manoeuvre.kind === 'grapple') manoeuvre.provokes = false;
    }),
  ],
});

export const constrict = ability({
  name: 'Constrict',
  nature: 'Ex',
  figures: { dice: '' },
  impliedByPower: true,
  combine: onlyOnce,
  description:
    'Every grapple check that the creature wins, the first included, crushes its foe for the bludgeoning damage given. That comes on top of the damage of a weapon that grabbed.',
  changes: ({ dice }) => [
    on(grappleWon, (hold) =>
      follow(
        hold,
        'constrict',
        'bludgeoning',
        () => dice || `${hold.table.number(hold.creature, 'Constriction damage', strengthAndAHalf(hold))}`,
      ),
    ),
  ],
});

const heldFoes = ({ table, creature }: TableContext) => opponentsOf(table, table.stats(creature));
const BEGAN_HOLDING = 'began-holding';

function objectToRake({ table, creature }: TableContext): void {
  const { fight } = table.state;
  if (fight?.active === creature.id && !fight.combatants[creature.id]?.uses?.[BEGAN_HOLDING])
    overrule(table, creature, `${creature.name} can rake only if it began its turn grappling.`);
}

export const rake = ability({
  name: 'Rake',
  nature: 'Ex',
  description:
    'A creature that begins its turn grappling may add two attacks with its hind claws against the foe that it holds. They do not take the −4 for attacking in a grapple. It rakes on a pounce too, if it has that.',
  changes: () => [
    on(turnStarted, (turn) => void (heldFoes(turn).length > 0 && countUse(turn.table, turn.creature, BEGAN_HOLDING))),
    stage(attackDeclared, 'permission', (declared) => void (declared.blows.every(isRake) && objectToRake(declared))),
    action(
      'Rake',
      {
        cost: 'free',
        summary: 'Two rakes at the foe that it holds.',
        when: (context) => heldFoes(context).length > 0 && singleBlows(context.stats).some(isRake),
      },
      ({ table, creature }) => {
        const foe = pick(table, creature, 'Which opponent?', heldFoes({ table, creature }), ({ name }) => name);
        const claw = singleBlows(table.stats(creature)).find(isRake);
        objectToRake({ table, creature });
        if (foe && claw) for (const blow of [claw, claw]) if (foe.life !== 'dead') strikeAt(table, creature, foe, blow);
      },
    ),
  ],
});

function largestMeal({ outcomes }: Power): string | undefined {
  const features = outcomes.flatMap((outcome) => (outcome.kind === 'effect' ? (outcome.effect.features ?? []) : []));
  return features.find(({ id }) => id === 'swallowed')?.params?.choice;
}

function gulp(arrival: Arrival): void {
  const { table, creature: target, use } = arrival;
  const creature = use.user;
  if (!creature || !isOfEntry(use.power, 'swallow-whole')) return;
  if (!isGrappling(table.stats(creature), target))
    overrule(table, creature, `${creature.name} does not hold ${target.name} in its mouth.`);
  if (!isSmallEnough({ table, creature, target }, largestMeal(use.power)))
    overrule(table, creature, `${target.name} is too big for ${creature.name} to swallow.`);
  const solid = [creature, target].every((each) => grappleBonus(table.stats(each)) !== null);
  arrival.stopped = !solid || !outwrestles(table, creature, target);
  if (arrival.stopped) return;
  if (isGrappling(table.stats(creature), target)) letGo(table, creature, target);
  const bite = singleBlows(table.stats(creature)).find(({ weapon, attack }) => weapon.kind === 'bite' && attack.damage);
  if (bite) dealWeaponDamage(prepareSwing(table, creature, target, bite));
}

function disgorge(context: TableContext): void {
  for (const other of othersInFight(context)) {
    const inside = effectOn(other, 'swallowed');
    if (inside?.source === context.creature.id) endEffect(context.table, other, inside.id);
  }
}

export const swallowWhole = ability({
  name: 'Swallow whole',
  nature: 'Ex',
  impliedByPower: true,
  combine: () => [{}],
  description:
    'A creature that begins its turn with a foe in its jaws can swallow it by winning a grapple check, which also deals its bite damage. The foe must be at least one size smaller, unless the stat block gives another limit.\n\nWhoever is inside takes the damage given each round and counts as grappling, though the swallower does not. A light piercing or slashing weapon cuts a way out once it has dealt the amount given, against the Armor Class of the gullet. The hole closes again, so each victim cuts its own. Winning a grapple check instead climbs back as far as the jaws.',
  leftToDm: [
    'Judge when it is full. Most hold one or two foes of the largest size that they can swallow, and more of smaller ones.',
  ],
  changes: () => [asOther(stage(powerArriving, 'answer', gulp)), whenKilled(disgorge), on(leftFight, disgorge)],
});
