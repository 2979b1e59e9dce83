// What the rules of monsters' abilities are put together from.
import { asOther, offer, on, stage, type Change } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { featureId } from '../../../model/feature-text';
import type { Power } from '../../../model/power';
import type { Sheet } from '../../../model/sheet';
import { sizes, type DamageType } from '../../../model/vocabulary';
import { addEffect, attach, endEffect } from '../../../rules/creature/effects';
import { alter } from '../../../rules/creature/injury/damage';
import { isGone } from '../../../rules/creature/injury/life';
import { addCreature } from '../../../rules/creature/new-creature';
import { takeAction } from '../../../rules/fight/acting';
import { joinFight } from '../../../rules/fight/lifecycle';
import { actionOnOne } from '../../../rules/fight/offers';
import { monsterListed, powerArriving, powerLanded, type Arrival } from '../../../rules/points/abilities';
import { strikeResolved, type Strike } from '../../../rules/points/attacks';
import type { NewEffect } from '../../../rules/points/effects';
import { enteredFight, type ActionCost } from '../../../rules/points/fight';
import { damageIncoming, lifeChanged, type TableContext } from '../../../rules/points/injury';
import { actions, type Action } from '../../../rules/points/offers';
import { isHeld } from '../../../rules/resolution/attacks/arms';
import { isWithinSize } from '../../../rules/resolution/manoeuvres/opposed';
import { isReached } from '../../../rules/resolution/powers/auras';
import { usePower } from '../../../rules/resolution/powers/powers';
import { canAffect, isSafeFrom } from '../../../rules/resolution/powers/targeting';
import { isSpell } from '../../../rules/resolution/powers/use';

export interface Occasion extends TableContext {
  target: Creature;
}

const GROUP = 'Special abilities';

interface Deed {
  summary?: string;
  /** Absent: a standard action. */
  cost?: ActionCost;
  when?: Action['when'];
}

/** Something that the holder can do, listed with its actions. */
export const action = (
  label: string,
  { cost = 'standard', ...deed }: Deed,
  run: (context: TableContext) => void,
): Change =>
  offer(actions, {
    id: featureId(label),
    label,
    group: GROUP,
    ...deed,
    run: ({ table, creature }) => takeAction(table, creature, cost, () => run({ table, creature })),
  });

/** The same, done to the selected creature. */
export const actionOn = (
  label: string,
  { cost = 'standard', ...deed }: Deed,
  run: (occasion: Occasion) => void,
): Change =>
  offer(
    actions,
    actionOnOne({ id: featureId(label), label, group: GROUP, ...deed }, (table, creature, target) =>
      takeAction(table, creature, cost, () => run({ table, creature, target })),
    ),
  );

export const effectOn = ({ effects }: Creature, key: string): Effect | undefined =>
  effects.find((effect) => effect.key === key);

/** A state that the holder enters with one action and leaves with another. */
export function toggle(
  enter: string,
  leave: string,
  effect: Omit<NewEffect, 'ends'>,
  cost: ActionCost = 'standard',
): Change[] {
  const held = ({ creature }: TableContext) => effectOn(creature, effect.key);
  return [
    action(enter, { cost, summary: effect.summary, when: (context) => !held(context) }, ({ table, creature }) =>
      addEffect(table, creature, { ...structuredClone(effect), ends: null }),
    ),
    action(leave, { cost, when: (context) => !!held(context) }, (context) =>
      endEffect(context.table, context.creature, held(context)?.id ?? ''),
    ),
  ];
}

/** A state that the holder is in as it enters a fight. */
export const fromTheStart = (effect: Omit<NewEffect, 'ends'>): Change =>
  on(enteredFight, ({ table, creature }) => {
    if (!effectOn(creature, effect.key)) attach(table, creature, { ...structuredClone(effect), ends: null });
  });

const contacts = {
  /** With a natural weapon, an unarmed strike or a touch. */
  body: ({ blow }: Strike) => blow.attack.range === 'melee' && !isHeld(blow),
  /** With the body, or with a weapon that has no reach. */
  close: ({ blow }: Strike) => blow.attack.range === 'melee' && !blow.situation('reach'),
  /** With a made weapon, in melee. */
  weapon: ({ blow }: Strike) => blow.attack.range === 'melee' && isHeld(blow),
  melee: ({ blow }: Strike) => blow.attack.range === 'melee',
  any: () => true,
};

/** The holder was hit. It is the `creature`, and whoever hit it is the `target`. */
export const whenStruck = (
  by: keyof typeof contacts,
  respond: (occasion: Occasion & { strike: Strike }) => void,
): Change =>
  asOther(
    on(strikeResolved, (strike) => {
      if (strike.hit && contacts[by](strike))
        respond({ table: strike.table, creature: strike.target, target: strike.creature, strike });
    }),
  );

/** Does a power to the occasion's target, with no action and no use spent. */
export const inflict = ({ table, creature, target }: Occasion, power: Power): void =>
  void (target.life !== 'dead' && usePower(table, creature, power, [target]));

/** The holder has died, or has been taken out of play at 0 hit points. */
export const whenKilled = (respond: (context: TableContext) => void): Change =>
  on(lifeChanged, (changed) => {
    if (isGone(changed.creature) && changed.from !== 'dead' && changed.from !== 'out') respond(changed);
  });

/** A blow or a power of the holder's has just left its target dead. It may be told of one death more than once. */
export function whenItKills(respond: (occasion: Occasion & { power?: Power }) => void): Change[] {
  const check = ({ table, creature, target }: Occasion, power?: Power) => {
    table.settle();
    if (target.death?.at === table.state.now) respond({ table, creature, target, power });
  };
  return [
    on(strikeResolved, (strike) => void (strike.hit && check(strike))),
    on(powerLanded, (landed) => check(landed, landed.use.power)),
  ];
}

/** Everyone else who is in the fight and still in play. */
export const othersInFight = ({ table, creature }: TableContext): Creature[] =>
  Object.entries(table.snapshot(table.state.fight?.combatants ?? {}))
    .flatMap(([id, { arrival }]) => (id === creature.id || arrival ? [] : table.creature(id)))
    .filter((other) => !isGone(other));

/** Asks which of some creatures are in the power's area, and does it to those. */
export function sweep(
  { table, creature }: TableContext,
  power: Power,
  among = othersInFight({ table, creature }),
): void {
  const open = among.filter((other) => !isSafeFrom(other, creature, power) && canAffect(table, creature, power, other));
  const reached = table.each(open, (other) => isReached(table, { source: creature, power }, other));
  const targets = open.filter((_, index) => reached[index]);
  if (targets.length > 0) usePower(table, creature, power, targets);
}

/** Whether the target is no larger than `limit`: a size, `any`, or so many sizes `smaller` than the holder. */
export function isSmallEnough({ table, creature, target }: Occasion, limit = '', smaller = 1): boolean {
  const largest = sizes.findIndex((size) => size.toLowerCase() === limit.toLowerCase());
  if (largest >= 0) return sizes.indexOf(table.stats(target).size) <= largest;
  return limit === 'any' || isWithinSize(table, creature, target, -smaller);
}

export const fromBestiary = (table: Table, name: string) =>
  table.rules.decide(monsterListed, { table, creature: null, name });

/** Brings new creatures into the fight on the holder's side. `arrange` may place them before they roll for initiative. */
export function bringIn(
  { table, creature }: TableContext,
  { name, sheet }: { name: string; sheet: Sheet },
  count = 1,
  arrange?: (creatures: Creature[]) => void,
): Creature[] {
  const creatures = Array.from({ length: count }, () =>
    addCreature(table, { name, sheet, role: 'monster', side: creature.side }),
  );
  joinFight(table, creatures, false, () => arrange?.(creatures));
  return creatures;
}

const isAmong = ({ use }: Arrival, keys: string[]) => keys.includes(use.power.key);

/** These spells, by their keys, do this to the holder in place of what they usually do. */
export const answersSpells = (keys: string[], respond: (arrival: Arrival) => void): Change =>
  stage(powerArriving, 'answer', (arrival) => {
    if (arrival.stopped || !isAmong(arrival, keys)) return;
    arrival.stopped = true;
    respond(arrival);
  });

/** These spells work as usual, whatever the holder's immunity to magic. */
export const admitsSpells = (keys: string[]): Change =>
  stage(powerArriving, 'answer', (arrival) => void (arrival.unresisted ||= isAmong(arrival, keys)));

/** Magic that would deal these kinds of damage does this in its place, with no save. `amount` is what it would have dealt. */
export function answersEnergy(
  types: DamageType[],
  respond: (context: TableContext & { amount: number }) => void,
): Change[] {
  return [
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature, use, resolution } = arrival;
      if (arrival.stopped || !isSpell(use.power)) return;
      const rolls = resolution.outcomes.flatMap((outcome, place) =>
        outcome.kind === 'damage' && types.includes(outcome.type)
          ? use.rollOnce('damage', outcome.amount, creature, place)
          : [],
      );
      if (rolls.length === 0) return;
      arrival.stopped = true;
      respond({ table, creature, amount: rolls.reduce((total, roll) => total + roll.total, 0) });
    }),
    stage(damageIncoming, 'save', (harm) => {
      if (!harm.properties.includes('magic')) return;
      for (const part of harm.parts.filter((each) => each.types.every((type) => types.includes(type)))) {
        const amount = part.amount.total;
        alter(harm, part, 0, 'It does no harm to this creature');
        respond({ table: harm.table, creature: harm.creature, amount });
      }
    }),
  ];
}
