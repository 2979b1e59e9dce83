import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { formatSpan } from '../../../model/time';
import { pick } from '../attacks/arms';
import { overrule } from '../../fight/acting';
import { runningShort } from '../../points/powers';
import { after, schedule, unschedule } from '../../creature/agenda';
import {
  castingsLeft,
  preparedKey,
  preparedLeft,
  rechargedAt,
  slotKey,
  spend,
  usesKey,
  usesLeft,
  type ListedSpell,
} from './resources';
import { tradeableSpells, tradedKey } from './domain-slot';
import type { UseOptions } from './use';
import { slotDue, spellsAfforded } from '../../points/costs';
import type { Stats } from '../../creature/statistics/stats';

/** Which entry of a creature's spell lists is cast. */
export interface Listing {
  className: string;
  name: string;
  level: number;
  /** It is a cleric's or a druid's spontaneous spell, cast in place of a prepared one. */
  swapped?: boolean;
}

/** True if a rule supplies one more, which is then not counted. */
function goWithout(table: Table, creature: Creature, power: Power, slot: number | null): boolean {
  const { supplied } = table.rules.pipe(runningShort, { table, creature, power, slot, supplied: false as boolean });
  if (!supplied) overrule(table, creature, `${creature.name} has no ${power.name.toLowerCase()} left today.`);
  return supplied;
}

/** A prepared spell of at least this level makes way for the one that is cast. */
function giveUpPrepared(table: Table, user: Creature, power: Power, casting: Spellcasting, least: number): void {
  const held = tradeableSpells(table.stats(user), user, casting)
    .filter((spell) => spell.level >= least)
    .sort((one, other) => one.level - other.level);
  const lost = pick(table, user, 'In place of which spell?', held, ({ name, level }) => `${name} (level ${level})`);
  const inDomainSlot = (spell: ListedSpell) => spell.level >= least && castingsLeft(user, casting, spell).left > 0;
  const barred = !lost && casting.spells.find(inDomainSlot);
  if (barred) overrule(table, user, `${barred.name} is in a domain slot, and cannot be given up for another spell.`);
  const given = lost ?? barred;
  if (!given) return void goWithout(table, user, power, least);
  spend(user, tradedKey(casting, given));
  spend(user, slotKey(casting, given.level));
  spend(user, preparedKey(casting, given), given.castings);
  table.log?.('plain', `${user.name} gives up ${given.name.toLowerCase()} for it.`);
}

export function castingOf(table: Table, user: Creature, { className, name, level, swapped }: Listing) {
  const casting = table.snapshot(user.sheet).spellcasting.find((each) => each.className === className);
  const listed = casting?.spells.find((each) => each.name === name && each.level === level);
  const spell: ListedSpell | undefined = listed ?? (swapped || casting?.open === 'class' ? { name, level } : undefined);
  if (!casting || !spell) refuse(`${name} is not among ${user.name}’s spells.`);
  return { casting, spell, swapped, spontaneous: swapped || (spell.prepared === undefined && !casting.open) };
}
export type Source = ReturnType<typeof castingOf>;

/** `added` is the slot levels of the metamagic that is applied on the spot. */
export function spendSlot(table: Table, user: Creature, power: Power, source: Source, added: number): UseOptions {
  const { casting } = source;
  const spell = added > 0 ? { name: source.spell.name, level: source.spell.level + added } : source.spell;
  const due = { table, creature: user, power, casting, level: spell.level, paid: false as boolean };
  if (table.rules.pipe(slotDue, due).paid) return { casting, prepared: source.spell.prepared !== undefined };
  if (source.swapped || (added > 0 && !source.spontaneous && !casting.open)) {
    giveUpPrepared(table, user, power, casting, spell.level);
    return { casting, prepared: false };
  }
  const { left, slot, prepared } = castingsLeft(user, casting, spell);
  if (left === 0 && goWithout(table, user, power, slot)) return { casting, prepared };
  const begun = prepared && preparedLeft(user, casting, spell) % (spell.castings ?? 1) > 0;
  if (!begun) spend(user, slotKey(casting, slot));
  if (prepared) spend(user, preparedKey(casting, spell));
  if (added > 0) table.log?.('plain', `It takes a slot of level ${slot}.`);
  return { casting, prepared };
}

export function spendUse(table: Table, user: Creature, power: Power, count = power.takes ?? 1): void {
  const name = power.name.toLowerCase();
  const supplied = usesLeft(user, power) === 0 && goWithout(table, user, power, null);
  if (power.uses !== undefined && !supplied) spend(user, usesKey(power), count);
  const ready = rechargedAt(user, power);
  if (ready === null) return;
  overrule(table, user, `${user.name}’s ${name} needs ${formatSpan(Math.max(1, ready - table.state.now))} more.`);
  unschedule(user, ({ kind, data }) => kind === 'recharge' && data === usesKey(power));
}

export function startRecharge(table: Table, user: Creature, power: Power, recharge: string): void {
  const rounds = table.rollFormula(user, `${power.name}: recharge`, recharge);
  schedule(table, user, {
    kind: 'recharge',
    label: `${power.name} is ready again`,
    due: after(table, rounds.total),
    data: usesKey(power),
  });
  table.log?.('plain', `Rounds until ${user.name}’s ${power.name.toLowerCase()} is ready again: `, rounds, '.');
}

/** Null where the slots decide. */
export function castingsAfforded(stats: Stats, casting: Spellcasting, level: number): number | null {
  const { rules, creature } = stats;
  return rules.reaches(spellsAfforded, stats)
    ? rules.pipe(spellsAfforded, { creature, stats, casting, level, count: null }).count
    : null;
}
