// The claws, bites and tentacles that powers give, and what other powers do with claws.
import { offer, type Change } from '../../engine/points';
import type { Table } from '../../engine/table';
import { splitDice } from '../../formula/evaluate';
import type { Creature } from '../../model/creature';
import { defaultAttack } from '../../model/defaults';
import { strengthDamage, weaponTypes } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import type { Stats } from '../../rules/creature/statistics/stats';
import { actionOnOne } from '../../rules/fight/offers';
import type { Swing, Switches } from '../../rules/points/attacks';
import { actions } from '../../rules/points/offers';
import { unlistedBlow, type ReadyBlow } from '../../rules/resolution/attacks/blows';
import { attack } from '../../rules/resolution/attacks/strike';

export const isClaw = ({ blow }: Pick<Swing, 'blow'>): boolean => blow.weapon.kind === 'claw';

/** A change to a point about a blow, which then runs only for claws. */
export const onClaws = (change: Change): Change => ({
  ...change,
  handler: (swing: Swing) => (isClaw(swing) ? (change.handler as (swing: Swing) => unknown)(swing) : undefined),
});

interface Growth {
  /** The share of its Strength bonus. */
  strength?: number;
  extra?: string;
  /** It is the other of a pair. */
  second?: boolean;
}

/** `dice` are for its present size. */
export function grownBlow(
  stats: Stats,
  kind: string,
  dice: string,
  { strength = 1, extra, second }: Growth,
): ReadyBlow {
  const fixed = strengthDamage(stats.printed.modifier('str'), strength) + stats.printed.declared('damage');
  const blow = unlistedBlow(stats, {
    ...defaultAttack(),
    id: `grown ${kind} ${second ? 2 : 1}`,
    name: second ? `Second ${kind}` : sentenceCase(kind),
    weapon: { kind },
    natural: true,
    types: kind === 'claw' ? ['piercing', 'slashing'] : kind === 'bite' ? [...weaponTypes] : ['bludgeoning'],
    damage: `${dice} + ${fixed}`,
    strength,
    extra: extra ? [{ name: 'ferocity', dice: extra }] : [],
  });
  return { ...blow, dice: splitDice(dice).dice };
}

interface Grown {
  id: string;
  label: string;
  summary: string;
  /** They are added to a full attack that has been made, and so take no action of their own. */
  added?: true;
}

/** An action that attacks with what a power has grown. */
export const grownAttack = ({ added, ...about }: Grown, blowsOf: (stats: Stats) => ReadyBlow[]): Change =>
  offer(
    actions,
    actionOnOne(
      { ...about, group: 'Attacks', attacks: true },
      (table: Table, creature: Creature, target: Creature, switches?: Switches) => {
        const blows = blowsOf(table.stats(creature));
        // Carrying on after a first blow is what makes them free.
        if (added)
          attack(table, creature, target, [blows[0] as ReadyBlow, ...blows], switches, { full: true, from: 1 });
        else attack(table, creature, target, blows, switches);
      },
    ),
  );
