import { pipeline } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Power } from '../../model/power';
import { formatSpan } from '../../model/time';
import { named } from '../creatures/selection';
import { overrule, takeAction } from '../fight/acting';
import { after, schedule, unschedule } from '../time/agenda';
import { usePower } from './powers';
import {
  castingsLeft,
  preparedKey,
  preparedLeft,
  rechargedAt,
  slotKey,
  spentOf,
  usesKey,
  usesLeft,
  type ListedSpell,
} from './resources';
import { choosePortion, type UseOptions } from './use';

/** Which entry of a creature's spell lists is cast. */
export interface Listing {
  className: string;
  name: string;
  level: number;
}

/** A use or, at the level `slot`, a spell is wanted and none is left. A stage that finds one more sets `supplied`. */
export const runningShort = pipeline<{
  table: Table;
  creature: Creature;
  power: Power;
  slot: number | null;
  supplied: boolean;
}>('No use or spell is left')('supply');

/** True if a rule supplies one more, which is then not counted. */
function goWithout(table: Table, creature: Creature, power: Power, slot: number | null): boolean {
  const { supplied } = table.rules.pipe(runningShort, { table, creature, power, slot, supplied: false as boolean });
  if (!supplied) overrule(table, creature, `${creature.name} has no ${power.name.toLowerCase()} left today.`);
  return supplied;
}

export function spend(creature: Creature, key: string, count = 1): void {
  creature.spent = { ...creature.spent, [key]: spentOf(creature, key) + count };
}

function spendSlot(table: Table, user: Creature, power: Power, { className, name, level }: Listing): UseOptions {
  const casting = table.snapshot(user.sheet).spellcasting.find((each) => each.className === className);
  const listed = casting?.spells.find((each) => each.name === name && each.level === level);
  const spell: ListedSpell | undefined = listed ?? (casting?.open === 'class' ? { name, level } : undefined);
  if (!casting || !spell) refuse(`${name} is not among ${user.name}’s spells.`);
  const { left, slot, prepared } = castingsLeft(user, casting, spell);
  if (left === 0 && goWithout(table, user, power, slot)) return { casting, prepared };
  const begun = prepared && preparedLeft(user, casting, spell) % (spell.castings ?? 1) > 0;
  if (!begun) spend(user, slotKey(casting, slot));
  if (prepared) spend(user, preparedKey(casting, spell));
  return { casting, prepared };
}

/** Arcane spells with no somatic component, which armour cannot spoil. */
const NO_GESTURES =
  /^(blindness-deafness|blur|contact-other-plane|dimension-door|displacement|feather-fall|flare|hold-portal|irresistible-dance|knock|light|shout|time-stop|true-strike|wail-of-the-banshee|wish|power-word-.*|(mass-)?suggestion|(greater-)?teleport)$/;

function armorSpoils(table: Table, user: Creature, power: Power, chance = 0): boolean {
  if (chance === 0 || NO_GESTURES.test(power.key)) return false;
  const roll = table.rollFormula(user, `Arcane spell failure (${chance}%)`, '1d100');
  const spoiled = roll.total <= chance;
  table.log?.('plain', `Arcane spell failure, ${chance}%: `, roll, spoiled ? '. The spell is lost.' : '. It works.');
  return spoiled;
}

function spendUse(table: Table, user: Creature, power: Power, count = 1): void {
  const name = power.name.toLowerCase();
  const supplied = usesLeft(user, power) === 0 && goWithout(table, user, power, null);
  if (power.uses !== undefined && !supplied) spend(user, usesKey(power), count);
  const ready = rechargedAt(user, power);
  if (ready === null) return;
  overrule(table, user, `${user.name}’s ${name} needs ${formatSpan(Math.max(1, ready - table.state.now))} more.`);
  unschedule(user, ({ kind, data }) => kind === 'recharge' && data === usesKey(power));
}

function startRecharge(table: Table, user: Creature, power: Power, recharge: string): void {
  const rounds = table.rollFormula(user, `${power.name}: recharge`, recharge);
  schedule(table, user, {
    kind: 'recharge',
    label: `${power.name} is ready again`,
    due: after(table, rounds.total),
    data: usesKey(power),
  });
  table.log?.('plain', `Rounds until ${user.name}’s ${power.name.toLowerCase()} is ready again: `, rounds, '.');
}

export const useLabel = ({ name }: Power, targets: Creature[]): string =>
  targets.length > 0 ? `${name} on ${named(targets)}` : name;

export const announcePower = (table: Table, user: Creature | null, power: Power, targets: Creature[]): void =>
  table.log?.('plain', `${user ? `${user.name}: ` : ''}${useLabel(power, targets)}.`);

/** Uses a power as a creature's action, and spends the use or the slot that it takes. */
export function activate(
  table: Table,
  user: Creature,
  power: Power,
  targets: Creature[],
  { listing, form }: { listing?: Listing } & Pick<UseOptions, 'form'> = {},
): void {
  if (power.passive) return usePower(table, user, power, targets);
  takeAction(table, user, power.action ?? 'standard', () => {
    if (power.origin === 'spell' && table.stats(user).has('no spellcasting'))
      overrule(table, user, `${user.name} is in no state to cast spells.`);
    const slot = listing && spendSlot(table, user, power, listing);
    if (armorSpoils(table, user, power, slot?.casting?.failure)) return;
    const points = power.portioned ? choosePortion(table, user, power, targets) : undefined;
    spendUse(table, user, power, points);
    usePower(table, user, power, targets, { ...slot, form, points });
    if (power.recharge) startRecharge(table, user, power, power.recharge);
  });
}
