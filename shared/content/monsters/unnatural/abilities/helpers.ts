// What the abilities in this folder have in common.
import { asOther, on, stage, type Change } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import type { Creature, Effect } from '../../../../model/creature';
import { DAY } from '../../../../model/time';
import { after, schedule } from '../../../../rules/creature/agenda';
import { attach, detach, endEffects } from '../../../../rules/creature/effects';
import { dealDamage, harmOf } from '../../../../rules/creature/injury/damage';
import { powerArriving, powerLanded } from '../../../../rules/points/abilities';
import type { NewEffect } from '../../../../rules/points/effects';
import type { TableContext } from '../../../../rules/points/injury';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { opponentsOf } from '../../../../rules/resolution/manoeuvres/holds';
import { safetyKey } from '../../../../rules/resolution/powers/targeting';
import { isOfEntry } from '../../abilities/ability';
import { toggle, type Occasion } from '../../abilities/toolkit';

export const holdOn = ({ creature, target }: Occasion): Effect | undefined =>
  target.effects.find(({ key, source }) => key === 'grapple' && source === creature.id);

/** What is added to the target's side of a grapple ends with it. */
export function addToHold(occasion: Occasion, more: Partial<Effect>): void {
  const { table, target } = occasion;
  const held = holdOn(occasion);
  if (!held) return;
  const { id, ...effect } = table.snapshot(held);
  detach(table, target, (each) => each.id === id);
  attach(table, target, structuredClone({ ...effect, ...more }));
}

/** Those that the holder grapples, in the hold of that name if one is given. */
export const heldBy = ({ table, creature }: TableContext, name?: string): Creature[] =>
  opponentsOf(table, table.stats(creature)).filter(
    (target) => !name || holdOn({ table, creature, target })?.name === name,
  );

export const pickHeld = (context: TableContext): Creature | undefined =>
  pick(context.table, context.creature, 'Which opponent?', heldBy(context), ({ name }) => name);

/** Those that bear an effect of the holder's, each with its id. */
export const bearersOf = ({ table, creature }: TableContext, key: string) =>
  Object.values(table.snapshot(table.state.creatures)).flatMap((other) =>
    other.effects
      .filter((each) => each.key === key && each.source === creature.id)
      .map(({ id }) => ({ bearer: table.creature(other.id), id })),
  );

export const hurt = ({ table, creature }: TableContext, cause: string, dice: string): void =>
  void dealDamage(harmOf(table, creature, cause, table.rollFormula(null, `${cause}: damage`, dice), 'untyped'));

export const flat = (amount: number, label: string) => stack([term(amount, label)]);

export const isSo = ({ table, creature }: TableContext, question: string): boolean =>
  table.choose(creature, question, { yes: 'Yes', no: 'No' }) === 'yes';

/** A victim is safe from the power for a day even if its save failed. */
export const worksOnlyOnce = (id: string): Change =>
  on(powerLanded, ({ table, creature, target, saved, use }) => {
    if (saved || !isOfEntry(use.power, id)) return;
    const label = `Safe from ${creature.name}’s ${use.power.name.toLowerCase()}`;
    schedule(table, target, { kind: 'safe', label, due: after(table, DAY), data: safetyKey(creature, use.power) });
  });

/** These monsters, by their ids, are untouched by the power. */
export const spares = (id: string, kinds: string[]): Change =>
  asOther(
    stage(
      powerArriving,
      'answer',
      (arrival) =>
        void (arrival.stopped ||=
          isOfEntry(arrival.use.power, id) && kinds.includes(arrival.creature.sheet.monster ?? '')),
    ),
  );

/** The holder's effect of that key ends when one of these spells reaches it. */
export const endedBySpells = (key: string, spells: string[]): Change =>
  asOther(
    on(
      powerLanded,
      ({ table, target, use }) => void (spells.includes(use.power.key) && endEffects(table, target, [key])),
    ),
  );

/** The DM says when the holder is in the sun, which then does this to it. */
export const inSunlight = (traits: Partial<NewEffect>): Change[] =>
  toggle(
    'Be caught in sunlight',
    'Escape the sunlight',
    { key: 'in-sunlight', name: 'In sunlight', ...traits },
    'free',
  );
