import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import type { Power } from '../../../model/power';
import type { Switches } from '../../points/attacks';
import { overrule } from '../../fight/acting';
import { itemUsesLeft, markUsed, ROD_USES } from '../../../model/item-uses';
import { rodKey } from './resources';

/** The metamagic rod that is switched on for a spell. It does nothing for a spell-like ability or an item. */
export function rodIn({ gear }: Creature, { origin }: Power, switches: Switches): Owned | undefined {
  if (origin !== 'spell' || !gear) return undefined;
  const [rod, another] = gear.filter((item) => item.rod && switches[rodKey(item)]);
  return another ? refuse('Only one metamagic rod can be used on a spell.') : rod;
}

export function spendRod(table: Table, user: Creature, item: Owned, { level = 0 }: Power): void {
  const title = `${user.name}’s ${item.name.toLowerCase()}`;
  const highest = item.rod?.level ?? 0;
  if (level > highest) overrule(table, user, `${title} alters spells of up to level ${highest}, not ${level}.`);
  const left = () => itemUsesLeft(item, ROD_USES, table.state.now);
  if (left() === 0) overrule(table, user, `${title} has no use left today.`);
  markUsed(item, ROD_USES, table.state.now);
  table.log?.('plain', `${title} has ${left()} left today.`);
}
