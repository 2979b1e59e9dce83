import type { NegativeLevel, Timer } from '#shared/model/creature';
import { formatSpan } from '#shared/model/time';
import { abilities, statNames } from '#shared/model/vocabulary';
import { plural, sentenceCase } from '#shared/model/words';
import type { CreatureView } from '#shared/views/creature-view';
import type { Command } from '../../client/client.svelte';

export interface Ailment {
  key: string;
  name: string;
  /** When or how it ends. */
  outlook: string;
  /** Takes it away, by the DM's ruling. */
  removal?: Command;
}

const fromNow = (at: number, now: number): string => (at > now ? `in ${formatSpan(at - now)}` : 'this round');

function levelOutlook({ kind, dc, source }: NegativeLevel, timer: Timer | undefined, now: number): string {
  const next = timer
    ? `${kind === 'drain' ? `Fortitude DC ${dc}` : 'Fades'} ${fromNow(timer.due.at, now)}`
    : 'Until restored';
  return `${next} · ${sentenceCase(source)}`;
}

/** What ails a creature beyond its wounds, and whatever else is on the clock for it. */
export function ailmentsOf(creature: CreatureView, now: number): Ailment[] {
  const { id, timers } = creature;
  const levels = creature.negativeLevels.map((level): Ailment => ({
    key: level.id,
    name: level.kind === 'permanent' ? 'Permanent negative level' : 'Negative level',
    outlook: levelOutlook(
      level,
      timers.find(({ data }) => data === level.id),
      now,
    ),
    removal: { type: 'drain.remove', creature: id, level: level.id },
  }));
  const restorable = creature.lostLevels.filter(({ forGood }) => !forGood);
  const lostLevels = restorable.map(({ at, className }, index): Ailment => ({
    key: `level-${index}`,
    name: className ? `Lost level of ${className.toLowerCase()}` : 'Lost Hit Die',
    outlook:
      at < now ? `Drained ${formatSpan(now - at)} ago; restoration can give it back` : 'Restoration can give it back',
  }));
  const losses = abilities.flatMap((ability) => {
    const loss = (kind: string, points = 0, outlook: string, drain?: boolean): Ailment[] =>
      points === 0
        ? []
        : [
            {
              key: ability + kind,
              name: `${points} ${statNames[ability]} ${kind}`,
              outlook,
              removal: drain === undefined ? undefined : { type: 'ability.clear', creature: id, ability, drain },
            },
          ];
    const damage = creature.abilityDamage[ability] ?? 0;
    return [
      ...loss('damage', damage, `Heals in ${plural(damage, 'night')} of rest`, false),
      ...loss('drain', creature.abilityDrain[ability], 'Until restored', true),
      ...loss('lost', creature.abilityLost[ability], 'The price of coming back'),
    ];
  });
  const coming = timers
    .filter(({ kind, posthumous }) => kind !== 'negative-level' && (creature.life !== 'dead' || posthumous))
    .map(({ id: key, label, due }): Ailment => ({ key, name: label, outlook: sentenceCase(fromNow(due.at, now)) }));
  return [...levels, ...lostLevels, ...losses, ...coming];
}
