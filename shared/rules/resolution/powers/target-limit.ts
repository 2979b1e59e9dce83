import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { atLevel, targetLimit } from '../../../model/power-extent';
import { listed, plural } from '../../../model/words';
import { targetsChosen } from '../../points/powers';
import { casterLevelOf, knownCasterLevel, userValue } from './use';

export interface Aim {
  power: Power;
  targets: Creature[];
}

function askWhom(table: Table, user: Creature | null, { name }: Power, selected: Creature[], most: number) {
  const groups = most === 1 ? selected.map((each) => [each]) : [selected.slice(0, most)];
  const options = {
    ...Object.fromEntries(groups.map((group, index) => [`#${index}`, listed(group.map((each) => each.name))])),
    all: `All ${selected.length} anyway`,
  };
  const question = `${name} takes ${plural(most, 'target')}, and ${selected.length} are selected. Who gets it?`;
  return groups[Number(table.choose(user, question, options).slice(1))] ?? selected;
}

function withinLimit(
  table: Table,
  user: Creature | null,
  offered: Power,
  selected: Creature[],
  casting?: Spellcasting,
): Aim {
  if (user && offered.aim === 'self') return { power: offered, targets: [user] };
  const limit = targetLimit(offered);
  if (limit === '0') return { power: offered, targets: [] };
  if (limit === undefined || selected.length < 2) return { power: offered, targets: selected };
  const asks = atLevel(limit) === undefined && knownCasterLevel(table, user, offered, casting) === undefined;
  const power = asks ? { ...offered, casterLevel: casterLevelOf(table, user, offered, casting) } : offered;
  const level = knownCasterLevel(table, user, power, casting) ?? 1;
  const { total } = table.rollFormula(user, `${power.name}: targets`, limit, (name) =>
    userValue(table, user, level, name),
  );
  const most = Math.max(1, total);
  return { power, targets: selected.length > most ? askWhom(table, user, power, selected, most) : selected };
}

/** Whom a power is used on, of those selected. If the caster level had to be asked for, the power comes back with it. */
export function chooseTargets(
  table: Table,
  user: Creature | null,
  offered: Power,
  ids: readonly string[],
  casting?: Spellcasting,
): Aim {
  const selected = [...new Set(ids)].map((id) => table.creature(id));
  const aim = withinLimit(table, user, offered, selected, casting);
  return user ? table.rules.pipe(targetsChosen, { table, creature: user, selected, ...aim }) : aim;
}
