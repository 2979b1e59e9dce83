import { abilities, statNames } from '#shared/model/vocabulary';
import { figure, listed, plural } from '#shared/model/words';
import type { CreatureView } from '#shared/views/creature-view';

/** What is different about a creature after a rest, in short phrases. */
export function restReport(before: CreatureView, after: CreatureView): string[] {
  const moved = (label: string, of: (creature: CreatureView) => number | null) =>
    of(before) === of(after) ? [] : `${label} ${figure(of(before) ?? 0)} → ${figure(of(after) ?? 0)}`;
  const only = (one: CreatureView, other: CreatureView) =>
    one.effects.filter(({ id }) => !other.effects.some((effect) => effect.id === id));
  const ended = only(before, after).map(({ name }) => name);
  const levelsGone = before.negativeLevels.length - after.negativeLevels.length;
  return [
    before.life === after.life ? [] : `Now ${after.life === 'up' ? 'in action' : after.life}`,
    moved('Hit points', ({ hp }) => hp),
    moved('Nonlethal damage', ({ nonlethal }) => nonlethal),
    moved('Level', ({ level }) => level),
    levelsGone > 0 ? `${plural(levelsGone, 'negative level')} gone` : [],
    abilities.flatMap((ability) => moved(statNames[ability], ({ figures }) => figures[ability])),
    ended.length > 0 ? `${listed(ended)} ended` : [],
    only(after, before).map(({ name }) => name),
    before.spent && !after.spent ? 'Spells and daily uses are back' : [],
    after.badges.filter((badge) => !before.badges.includes(badge)),
  ].flat();
}
