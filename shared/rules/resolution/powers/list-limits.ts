import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, SummonOption } from '../../../model/power';
import { listLimits } from '../../points/spell-lists';
import { comesFromDomainSlot } from './domain-slot';
import { domainsOf, listOf } from './repertoire';
import type { Source } from './spending';
import { naturesOf } from './summoning';

/** The power with only those versions and creatures that the list which it is cast from allows. */
export function withinListLimits(
  table: Table,
  user: Creature,
  power: Power,
  { casting, spell, swapped }: Source,
): Power {
  const limits = table.rules.list(listLimits).flatMap(({ item }) => (item.spell === power.key ? item : []));
  if (limits.length === 0) return power;
  const stats = table.stats(user);
  const lists =
    !swapped && comesFromDomainSlot(stats, user, casting, spell)
      ? domainsOf(stats, casting.className)
      : [listOf(stats, casting.className)];
  const kinds = limits.flatMap((limit) => (lists.includes(limit.list) ? limit.kinds : []));
  if (kinds.length === 0) return power;
  const fits = (option: SummonOption) => naturesOf(table, option).some((nature) => kinds.includes(nature));
  return {
    ...power,
    ...(power.versions && { versions: power.versions.filter(({ name }) => kinds.includes(name.toLowerCase())) }),
    outcomes: power.outcomes.map((each) =>
      each.kind === 'summon' ? { ...each, options: each.options.filter(fits) } : each,
    ),
  };
}
