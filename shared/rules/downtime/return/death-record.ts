import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature, Death } from '../../../model/creature';
import { DAY, formatSpan } from '../../../model/time';
import { deathRecorded } from '../../points/death';
import { isLiving } from '../../creature/injury/thresholds';
import { lifeChanged } from '../../points/injury';
import { schedule, unschedule } from '../../creature/agenda';
import { classesOf } from '../../creature/classes';
import { returnSpells, type ReturnSpell } from './spells';

export const deathOf = (creature: Creature): Death => creature.death ?? refuse(`${creature.name} is not dead.`);

/** How long dead a creature may be for a spell to work. */
export const reachOf = (spell: ReturnSpell, casterLevel: number): number =>
  (spell.days ?? casterLevel * (spell.daysPerLevel ?? 0)) * DAY;

/** The time since death that counts against a spell: days under *gentle repose* do not, unless it makes a new body. */
export function timeDead(now: number, { at, repose }: Death, spell: ReturnSpell): number {
  const preserved = repose && !spell.newBody ? repose.rounds - Math.max(0, repose.until - now) : 0;
  return now - at - preserved;
}

/** Rounds until it is too late, counting what is left of a *gentle repose*. Below 0 it already is. */
export function timeLeft(now: number, death: Death, spell: ReturnSpell, casterLevel: number): number {
  const left = reachOf(spell, casterLevel) - timeDead(now, death, spell);
  return left < 0 || spell.newBody ? left : left + Math.max(0, (death.repose?.until ?? 0) - now);
}

/** Keeps the last moment for *raise dead* on the agenda, at the lowest caster level or the party's best cleric's. */
export function markLastDay(table: Table, creature: Creature): void {
  const { death } = creature;
  const { now, party, creatures } = table.state;
  unschedule(creature, ({ kind }) => kind === 'last-day');
  if (!death || death.deathEffect || death.body || death.oldAge || death.undead) return;
  const spell = returnSpells['raise-dead'];
  const clerics = party.flatMap((id) => {
    const member = creatures[id] as Creature;
    const raises = classesOf({ creature: member, rules: table.rules }).some(
      ({ characterClass }) => characterClass.spellList === 'Cleric',
    );
    return member.life !== 'dead' && raises ? member.sheet.casterLevel : [];
  });
  const casterLevel = Math.max(spell.lowestCasterLevel, ...clerics);
  const left = timeLeft(now, death, spell, casterLevel);
  if (left <= 0) return;
  const label = `Last chance for raise dead at caster level ${casterLevel}`;
  schedule(table, creature, { kind: 'last-day', label, due: { at: now + left }, posthumous: true });
}

export function castGentleRepose(table: Table, creature: Creature, casterLevel: number): void {
  const death = deathOf(creature);
  if (death.body === 'destroyed') refuse(`Nothing is left of ${creature.name} to preserve.`);
  const { now } = table.state;
  const from = Math.max(now, death.repose?.until ?? 0);
  const until = Math.max(from, now + casterLevel * DAY);
  death.repose = { until, rounds: (death.repose?.rounds ?? 0) + until - from };
  table.log?.('plain', `Gentle repose keeps ${creature.name}’s body for ${formatSpan(until - now)}.`);
  unschedule(creature, ({ kind }) => kind === 'repose');
  schedule(table, creature, { kind: 'repose', label: 'Gentle repose ends', due: { at: until }, posthumous: true });
  markLastDay(table, creature);
}

export const deathRecord: Chapter = {
  changes: [
    on(deathRecorded, ({ table, creature }) => {
      if (creature.side === 'party') markLastDay(table, creature);
    }),
    on(lifeChanged, ({ table, creature, from }) => {
      if (from === 'dead') unschedule(creature, ({ kind }) => ['last-day', 'repose', 'rising'].includes(kind));
      else if (creature.life === 'dead' && creature.side === 'party' && isLiving(table.stats(creature)))
        markLastDay(table, creature);
    }),
  ],
  timers: {
    'last-day'({ table, creature, timer }) {
      table.choose(creature, `${timer.label}. Cancel to stop the clock here.`, { pass: 'Let it pass' });
      table.log?.('cue', `${creature.name}: ${timer.label.toLowerCase()}.`);
    },
    repose: ({ table, creature }) => table.log?.('cue', `Gentle repose ends on ${creature.name}’s body.`),
  },
};
