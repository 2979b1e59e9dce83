import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { DAY, formatSpan } from '../../../model/time';
import { deathRecorded } from '../../../rules/points/death';
import { isLiving } from '../../../rules/creature/injury/thresholds';
import { lifeChanged } from '../../../rules/points/injury';
import { schedule, unschedule } from '../../../rules/creature/agenda';
import { classesOf } from '../../../rules/creature/classes';
import { deathOf, timeLeft } from '../../../rules/downtime/return/time-dead';
import { returnSpells } from './spells';

/** Keeps the last moment for *raise dead* on the agenda, at the lowest caster level or the party's best cleric's. */
function markLastDay(table: Table, creature: Creature): void {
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

export const lastDay: Chapter = {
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
