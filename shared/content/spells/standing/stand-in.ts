import type { Table } from '../../../engine/table';
import type { Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { defaultAttack, defaultSheet } from '../../../model/defaults';
import { flagged } from '../../../model/flags';
import type { Attack } from '../../../model/sheet';
import { freshCreature } from '../../../rules/creature/new-creature';
import type { Strike } from '../../../rules/points/attacks';
import { unlistedBlow, withTerm } from '../../../rules/resolution/attacks/blows';
import { strikeAt } from '../../../rules/resolution/attacks/strike';

const SIGHT = ['sees-invisible', 'sees-through-illusions'] as const;

/**
 * A thing that a spell has made, as a creature that is in no fight. Its rolls go through the table's rules of attacks and
 * are made by whoever rolls for `owner`, but they have none of the owner's feats, scores or conditions.
 */
export function standIn(table: Table, owner: Creature, name = owner.name): Creature {
  const sight = SIGHT.filter((flag) => table.stats(owner).hasFlag(flag));
  const sheet = {
    ...defaultSheet(),
    hp: 1000,
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    features: [{ parts: flagged('cannot-fall', ...sight) }],
  };
  return freshCreature(owner.id, { name, role: owner.role, side: owner.side, player: owner.player, sheet });
}

/** One attack roll at the sum of `terms`. It comes from beyond the reach of whatever punishes a touch. */
export function strikeWith(
  table: Table,
  striker: Creature,
  target: Creature,
  attack: Partial<Attack> & { name: string },
  terms: Term[],
): Strike {
  const weapon = { kind: '', traits: ['reach' as const] };
  const blow = unlistedBlow(table.stats(striker), { ...defaultAttack(), damage: null, weapon, ...attack });
  return strikeAt(table, striker, target, terms.reduce(withTerm, blow));
}
