import { lowerFirst } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Outcome, Power, SummonOption } from '../../../model/power';
import type { Sheet } from '../../../model/sheet';
import { after } from '../../creature/agenda';
import { addCreature } from '../../creature/new-creature';
import { overrule } from '../../fight/acting';
import { holdBack } from '../../fight/arrivals';
import { joinFight } from '../../fight/lifecycle';
import { currentFight } from '../../fight/order';
import { bindSummoned, isSummoning, seatWith } from '../../fight/summons';
import { creatureSummoned, summonedSheet } from '../../points/powers';
import { pick } from '../attacks/arms';
import { provenanceOf, type Use } from './use';

type Summons = Extract<Outcome, { kind: 'summon' }>;

const isSummons = (outcome: Outcome): outcome is Summons => outcome.kind === 'summon';

/** The descriptors that a spell takes from what it summons. */
const KINDS = ['air', 'chaotic', 'earth', 'evil', 'fire', 'good', 'lawful', 'water'];

function labelOf({ creature, template, count, chance, note }: SummonOption): string {
  const name = template ? `${template} ${creature}` : creature;
  const remarks = [chance !== undefined && `${chance}%`, note].filter(Boolean).join(', ');
  // A number that goes by caster level is put in words by the note.
  return `${count && !/\bcl\b/.test(count) ? `${count} × ` : ''}${name}${remarks && ` (${remarks})`}`;
}

const choose = (table: Table, user: Creature | null, { name }: Power, { options }: Summons) =>
  pick(table, user, `${name}: which creature?`, options, labelOf) as SummonOption;

const sheetOf = (table: Table, option: SummonOption) =>
  table.rules.decide(summonedSheet, { table, creature: null, option }) ??
  refuse(`The bestiary has no ${option.creature.toLowerCase()}.`);

/** The type, the subtypes and the two halves of the alignment of what would be summoned. */
export function naturesOf(table: Table, option: SummonOption): string[] {
  const { sheet } = table.rules.decide(summonedSheet, { table, creature: null, option }) ?? {};
  return sheet ? [sheet.type.toLowerCase(), ...sheet.subtypes, ...sheet.alignment.toLowerCase().split(' ')] : [];
}

/** The power with one creature left to summon, and the descriptors that this gives it. */
export function withCreatureChosen(table: Table, user: Creature | null, power: Power): Power {
  const summons = power.outcomes.find(isSummons);
  if (!summons) return power;
  const option = choose(table, user, power, summons);
  const natures = naturesOf(table, option);
  const { tags = [] } = power;
  return {
    ...power,
    tags: [...new Set([...tags, ...KINDS.filter((kind) => tags.includes('summoning') && natures.includes(kind))])],
    outcomes: power.outcomes.map((each) => (each === summons ? { ...summons, options: [option] } : each)),
  };
}

export function objectToSummoned(table: Table, user: Creature, { outcomes, tags, cost, name }: Power): void {
  if (!user.effects.some(isSummoning)) return;
  if (outcomes.some(isSummons) || tags?.includes('calling') || tags?.includes('teleportation') || cost?.xp)
    overrule(table, user, `${user.name} was summoned, and so cannot use ${lowerFirst(name)}.`);
}

interface Terms {
  /** Absent: until the spell is ended. */
  rounds?: number;
  /** It was called or made, so no spell keeps it here. */
  stays?: boolean;
  /** The rounds until the spell is finished, for which it waits out of sight. */
  delay?: number;
}

/** Adds creatures on the side and the count of a power's user. */
export function bringIn(use: Use, seed: { name: string; sheet: Sheet }, count: number, terms: Terms = {}): Creature[] {
  const { table } = use;
  const { rounds, stays, delay = 0 } = terms;
  if (!use.provenance) use.castingId ??= table.newId('s');
  const spell = provenanceOf(use);
  const user = table.state.creatures[spell.source ?? ''];
  const side =
    user?.side ?? table.choose(null, `${seed.name}: on whose side?`, { foe: 'The foes’', party: 'The party’s' });
  const creatures = Array.from({ length: count }, () => addCreature(table, { ...seed, role: 'monster', side }));
  joinFight(table, creatures, false, () => {
    seatWith(table, creatures, user);
    if (stays) return;
    bindSummoned(table, creatures, spell, rounds === undefined ? null : after(table, delay + rounds));
    for (const target of creatures) {
      if (delay > 0) holdBack(table, target, currentFight(table).round + delay);
      if (user) table.rules.fire(creatureSummoned, { table, creature: user, target, use });
    }
  });
  return creatures;
}

export function summonBy(use: Use, summons: Summons, delay?: number): void {
  const { table, user, power } = use;
  const option = choose(table, user, power, summons);
  if (option.chance !== undefined) {
    const roll = use.roll(`${option.chance}% chance`, '1d100');
    const answered = roll.total <= option.chance;
    table.log?.(
      'plain',
      `${power.name}, ${option.chance}%: `,
      roll,
      answered ? '. It is answered.' : '. Nothing comes.',
    );
    if (!answered) return;
  }
  const count = option.count ? use.roll('how many', option.count) : undefined;
  if (count?.total === 0 && user)
    overrule(table, user, `Caster level ${use.casterLevel} is too low for a ${option.creature.toLowerCase()}.`);
  if (count && count.terms.length > 0) table.log?.('plain', `${power.name} brings `, count, '.');
  const rounds = summons.rounds === undefined ? undefined : Math.max(1, use.duration(summons.rounds));
  bringIn(use, sheetOf(table, option), Math.max(1, count?.total ?? 1), { rounds, stays: summons.stays, delay });
}

/**
 * Does the summons among a power's own outcomes, and takes them out of it. With a `delay`, what is summoned has its place
 * in the order at once, and whatever is called or made is left for when the spell is finished.
 */
export function summonOnce(use: Use, delay?: number): void {
  if (!use.power.outcomes.some(isSummons)) return;
  const now = use.power.outcomes.filter(isSummons).filter(({ stays }) => !(stays && delay));
  for (const summons of now) summonBy(use, summons, delay);
  use.power = { ...use.power, outcomes: use.power.outcomes.filter((each) => !now.includes(each as Summons)) };
}
