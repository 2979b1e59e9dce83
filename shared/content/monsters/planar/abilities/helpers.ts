import { on, stage, type Change } from '../../../../engine/points';
import type { Power } from '../../../../model/power';
import { DAY } from '../../../../model/time';
import { after, schedule } from '../../../../rules/creature/agenda';
import { endEffect } from '../../../../rules/creature/effects';
import { isGone } from '../../../../rules/creature/injury/life';
import type { Stats } from '../../../../rules/creature/statistics/stats';
import { overrule } from '../../../../rules/fight/acting';
import type { Landed } from '../../../../rules/points/abilities';
import { attackDeclared, attackEnded } from '../../../../rules/points/attacks';
import { turnStarted } from '../../../../rules/points/fight';
import type { TableContext } from '../../../../rules/points/injury';
import { powerLoosed } from '../../../../rules/points/powers';
import type { ReadyBlow } from '../../../../rules/resolution/attacks/blows';
import { opponentsOf } from '../../../../rules/resolution/manoeuvres/holds';
import { catalogueOf } from '../../../../rules/resolution/powers/repertoire';
import { safetyKey } from '../../../../rules/resolution/powers/targeting';
import { damage } from '../../../spells/notation';
import { effectOn, inflict, othersInFight, type Occasion } from '../../abilities/toolkit';
import { ex, power } from '../../special-attacks';

/** Does a spell to the target with no action and no slot, as a supernatural ability. */
export function inflictSpell(occasion: Occasion, name: string, changes: Partial<Power>): void {
  const spell = catalogueOf(occasion.table.stats(occasion.creature)).spellLikeAbility({ name, dc: changes.dc });
  inflict(occasion, { ...spell, origin: 'supernatural', spellResistance: false, ...changes });
}

/** The target is safe from this power of its user's for a day, though it failed its save. */
export const makeSafe = ({ table, creature, target, use }: Landed): void =>
  void schedule(table, target, {
    kind: 'safe',
    label: `Safe from ${creature.name}’s ${use.power.name.toLowerCase()}`,
    due: after(table, DAY),
    data: safetyKey(creature, use.power),
  });

/** Two of the holder's blows with this weapon have hit one foe in an attack. */
export const whenTwoHit = (kind: string, respond: (occasion: Occasion) => void): Change =>
  on(attackEnded, (attack) => {
    const hits = attack.strikes.filter(({ hit, blow }) => hit && blow.weapon.kind === kind);
    if (hits.length > 1 && !isGone(attack.target)) respond(attack);
  });

/** As each of the holder's turns starts, for each foe in its grapple. */
export const whileHolding = (respond: (occasion: Occasion) => void): Change =>
  on(turnStarted, ({ table, creature }) => {
    for (const target of opponentsOf(table, table.stats(creature))) respond({ table, creature, target });
  });

/** Ends an effect that the holder has put on others. */
export function release(context: TableContext, key: string): void {
  for (const other of othersInFight(context))
    for (const held of other.effects.filter((each) => each.key === key && each.source === context.creature.id))
      endEffect(context.table, other, held.id);
}

/** The holder's own power is used only while something holds, unless the DM overrules that. */
export const onlyWhen = (key: string, holds: (context: TableContext) => boolean, why: string): Change =>
  stage(powerLoosed, 'fail', (use) => {
    if (use.power.key === key && !holds(use)) overrule(use.table, use.creature, `${use.creature.name} ${why}`);
  });

export const burns = (name: string, dice: string): Power => ex(power(name, [damage(dice, 'fire')], { tags: ['fire'] }));

/** Some of the holder's weapons belong to a second form, and the rest to its own. */
export const weaponsByForm = (key: string, form: string, isOfForm: (blow: ReadyBlow) => boolean): Change =>
  stage(attackDeclared, 'permission', ({ table, creature, blows }) => {
    const isShifted = !!effectOn(creature, key);
    if (blows.some((blow) => isOfForm(blow) !== isShifted))
      overrule(
        table,
        creature,
        `${creature.name} ${isShifted ? 'cannot make that attack' : 'makes that attack only'} as ${form}.`,
      );
  });

const FLIGHTS = ['fly', 'overland-flight', 'air-walk', 'levitate', 'gaseous-form', 'wind-walk'];

export const canFly = ({ sheet, creature }: Stats): boolean =>
  sheet.speedMode === 'fly' || !!sheet.otherSpeeds?.fly || creature.effects.some(({ key }) => FLIGHTS.includes(key));
