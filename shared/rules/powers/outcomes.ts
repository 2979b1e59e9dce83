import { adjusted } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Breakdown } from '../../model/breakdown';
import type { Creature, Moment } from '../../model/creature';
import type { Outcome, Power } from '../../model/power';
import { HOUR } from '../../model/time';
import { afflict } from '../afflictions/afflictions';
import { gainNegativeLevels } from '../drain/negative-levels';
import { addCondition, addEffect, detach, endEffects } from '../effects/effects';
import { harmAbility } from '../injury/abilities';
import { dealDamage, harmOf } from '../injury/damage';
import { slay } from '../injury/death-effects';
import { heal } from '../injury/healing';
import { after } from '../time/agenda';

/** One use of a power. */
export interface Use {
  table: Table;
  user: Creature | null;
  power: Power;
  casterLevel: number;
  critical: boolean;
  /** Works a formula out with the user's values. */
  roll(what: string, formula: string): Breakdown;
  /** The same, once for all the targets, as for a fireball's damage. */
  rollOnce(what: string, formula: string, outcome: Outcome): Breakdown;
}

type Apply<Kind extends Outcome['kind']> = (
  use: Use,
  target: Creature,
  outcome: Extract<Outcome, { kind: Kind }>,
  halved?: string,
) => void;

export const causeOf = ({ user, power }: Use): string =>
  user ? `${user.name}’s ${power.name.toLowerCase()}` : power.name.toLowerCase();

const ending = (use: Use, rounds?: string): Moment | null =>
  rounds === undefined ? null : after(use.table, Math.max(1, use.roll('duration', rounds).total));

/** Temporary hit points from one source overlap: the larger amount stands. */
function grantTemporaryHp(use: Use, creature: Creature, amount: number, ends: Moment | null): void {
  const key = `${use.power.key}-hp`;
  const held = creature.effects.find((effect) => effect.key === key)?.temporaryHp ?? 0;
  if (amount < held) return;
  detach(use.table, creature, (effect) => effect.key === key);
  addEffect(use.table, creature, {
    key,
    name: `Temporary hp (${use.power.name.toLowerCase()})`,
    temporaryHp: amount,
    ends,
  });
}

const doubled = (use: Use, amount: Breakdown) =>
  adjusted(amount, amount.total * (use.critical ? 2 : 1), 'Doubled by the critical');

const outcomes: { [Kind in Outcome['kind']]?: Apply<Kind> } = {
  damage(use, target, outcome, halved) {
    const harm = harmOf(
      use.table,
      target,
      causeOf(use),
      use.rollOnce('damage', outcome.amount, outcome),
      outcome.type,
      outcome.nonlethal,
    );
    dealDamage({ ...harm, source: use.user, properties: ['magic', 'spell', ...(use.power.tags ?? [])], halved });
  },
  heal: (use, target, outcome) => heal(use.table, target, use.rollOnce('healing', outcome.amount, outcome)),
  'temporary-hp': (use, target, { amount, rounds }) =>
    grantTemporaryHp(use, target, use.roll('temporary hit points', amount).total, ending(use, rounds)),
  effect(use, target, { effect, rounds }) {
    const { modifiers, ...traits } = structuredClone(effect);
    addEffect(use.table, target, {
      ...traits,
      ...(modifiers && {
        modifiers: modifiers.map(({ amount, ...modifier }) => ({
          ...modifier,
          amount: typeof amount === 'number' ? amount : use.roll('strength', amount).total,
        })),
      }),
      ...(use.user && { source: use.user.id }),
      casterLevel: use.casterLevel,
      ends: ending(use, rounds),
    });
  },
  condition: (use, target, { condition, rounds }) =>
    void addCondition(use.table, target, condition, ending(use, rounds)),
  ability: (use, target, { ability, amount, drain }) =>
    harmAbility(use.table, target, ability, use.roll('ability loss', amount), drain),
  'negative-levels'(use, target, { amount, dc, rounds, feeds }) {
    const { table, user } = use;
    const { total } = doubled(use, use.roll('negative levels', amount));
    const source = causeOf(use);
    const gained =
      rounds === undefined
        ? gainNegativeLevels(table, target, total, {
            source,
            kind: 'drain',
            dc: use.roll('DC', dc ?? '10 + floor(level / 2) + cha').total,
          })
        : gainNegativeLevels(
            table,
            target,
            total,
            { source, kind: 'fading', dc: null },
            use.roll('duration', rounds).total,
          );
    if (user && feeds && gained > 0) grantTemporaryHp(use, user, feeds * gained, after(table, HOUR));
  },
  affliction: (use, target, { affliction }) => afflict(use.table, target, affliction),
  death: (use, target) => slay(use.table, target, causeOf(use), use.casterLevel),
  remove: (use, target, { what }) => endEffects(use.table, target, what),
  cue: (use, target, { text }) => use.table.log?.('cue', `${use.power.name} on ${target.name}: ${text}`),
};

export function applyOutcome(use: Use, target: Creature, outcome: Outcome, halved?: string): void {
  (outcomes[outcome.kind] as Apply<Outcome['kind']> | undefined)?.(use, target, outcome, halved);
}
