import { pipeline } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Breakdown } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { Outcome, Power } from '../../model/power';
import { abilities, statNames, type Ability } from '../../model/vocabulary';
import { rollSave } from '../statistics/checks';
import { casterLevel } from '../statistics/numbers';
import { applyOutcome, type Use } from './outcomes';

/** A power about to be used by `creature`. A stage may put a changed copy in place of `power`, and never edits it. */
export const powerPrepared = pipeline<{ table: Table; creature: Creature | null; power: Power; casterLevel: number }>(
  'A power is about to be used',
)('power', 'caster level');

function beginUse(table: Table, user: Creature | null, offered: Power, critical: boolean): Use {
  const stats = user && table.stats(user);
  const { power, casterLevel: level } = table.rules.pipe(powerPrepared, {
    table,
    creature: user,
    power: offered,
    casterLevel: offered.casterLevel ?? (stats ? casterLevel(stats).total || stats.level : 1),
  });
  const value = (name: string) => {
    if (name === 'cl') return level;
    if (name === 'level') return stats?.level ?? level;
    return (abilities as readonly string[]).includes(name) ? (stats?.modifier(name as Ability) ?? 0) : undefined;
  };
  const roll = (what: string, formula: string) => table.rollFormula(user, `${power.name}: ${what}`, formula, value);
  const rolled = new Map<Outcome, Breakdown>();
  const rollOnce = (what: string, formula: string, outcome: Outcome) => {
    if (!rolled.has(outcome)) rolled.set(outcome, roll(what, formula));
    return rolled.get(outcome) as Breakdown;
  };
  return { table, user, power, casterLevel: level, critical, roll, rollOnce };
}

function isImmune({ table, power }: Use, target: Creature): boolean {
  const immunity = power.tags?.find((tag) => table.stats(target).immuneTo(tag));
  if (immunity) table.log?.('plain', `${target.name} is immune to ${immunity}.`);
  return immunity !== undefined;
}

/** Does what a power does to each target, asking for all their saves together. */
export function usePower(
  table: Table,
  user: Creature | null,
  power: Power,
  targets: Creature[],
  { critical = false } = {},
): void {
  const use = beginUse(table, user, power, critical);
  power = use.power;
  const { save } = power;
  const exposed = targets.filter((target) => !isImmune(use, target));
  const dc = save && use.roll('DC', `${save.dc ?? table.number(user, `${power.name}: save DC`, 15)}`).total;
  const saved = table.each(
    exposed,
    (target) => !!save && rollSave(table, target, save.kind, dc ?? 0, power.name.toLowerCase(), power.tags),
  );
  exposed.forEach((target, index) => {
    const halved = saved[index] && save?.half ? `${statNames[save.kind]} save for half` : undefined;
    const outcomes = !saved[index]
      ? power.outcomes
      : (power.onSave ?? (halved ? power.outcomes.filter(({ kind }) => kind === 'damage') : []));
    for (const outcome of outcomes) applyOutcome(use, target, outcome, halved);
  });
}
