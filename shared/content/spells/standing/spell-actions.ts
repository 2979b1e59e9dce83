// What the code of lasting spells shares: finding a spell's effect, acting through it, and asking the DM.
import { offer, type Change } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { effectWith } from '../../../rules/creature/effects';
import { provenanceIn } from '../../../rules/creature/provenance';
import { takeAction } from '../../../rules/fight/acting';
import type { ActionCost } from '../../../rules/points/fight';
import { actions, type Action } from '../../../rules/points/offers';
import type { Switches } from '../../../rules/points/attacks';
import { beginUse, type Use } from '../../../rules/resolution/powers/use';

/** The spell that left an effect, at work again with the caster level and the nature of its casting. */
export function resume(table: Table, held: Effect, targets: readonly Creature[], switches?: Switches): Use {
  const effect = table.snapshot(held);
  const { key, name, origin, descriptors, metamagic, source = '', casterLevel = 1 } = effect;
  const power = { key: effect.power ?? key, name, origin, tags: descriptors, metamagic, outcomes: [] };
  return beginUse(table, table.state.creatures[source] ?? null, power, targets, {
    held: { casterLevel, touches: 0 },
    provenance: provenanceIn(effect),
    switches,
  });
}

interface SpellAction extends Pick<Action, 'label' | 'summary' | 'targets' | 'attacks'> {
  /** Absent where it is something that happens, and no deed of the bearer's. */
  cost?: ActionCost;
}

/** An action for whoever bears the effect with this feature. The use's targets are the others who are selected. */
export const spellAction = (
  feature: string,
  { cost, ...about }: SpellAction,
  run: (use: Use, bearer: Creature, effect: Effect) => void,
  id = feature,
): Change =>
  offer(actions, {
    ...about,
    id,
    group: 'Held spell',
    run({ table, creature, targets, switches }) {
      const effect = effectWith(creature, feature);
      if (!effect) return;
      const others = targets.filter((each) => each !== creature);
      const act = () => run(resume(table, effect, others, switches), creature, effect);
      if (cost) takeAction(table, creature, cost, act);
      else act();
    },
  });

export const confirms = (table: Table, question: string, likely: boolean): boolean =>
  table.choose(null, question, likely ? { yes: 'Yes', no: 'No' } : { no: 'No', yes: 'Yes' }) === 'yes';

/** A servant of the party goes on the roster, so that it outlasts the fight. */
export function retain({ state }: Table, servant: Creature): void {
  if (servant.side === 'party') state.party.push(servant.id);
}

/** The same use, with its damage rolled afresh for one target. */
export const forOne = (use: Use, target: Creature): Use => ({
  ...use,
  rollOnce: (what, dice) => use.roll(what, dice, target),
});
