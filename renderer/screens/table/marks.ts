import type { Combatant } from '#shared/model/state';
import { plural, sentenceCase } from '#shared/model/words';
import type { CreatureView } from '#shared/views/creature-view';
import { client } from '../../client/client.svelte';

export interface Mark {
  text: string;
  tone?: 'harm' | 'faint';
}

const mark = (holds: unknown, text: string, tone?: Mark['tone']): Mark[] => (holds ? [{ text, tone }] : []);

/** How a creature stands in the fight, apart from its effects. */
export const standingOf = (
  { life, nonlethal, sheet, alias }: CreatureView,
  { hidden, waiting, unaware, lastRound, arrival }: Combatant,
): Mark[] => [
  ...mark(life !== 'up', sentenceCase(life), life === 'out' ? undefined : 'harm'),
  ...mark(nonlethal > 0, `${nonlethal} nonlethal`),
  ...mark(waiting?.kind === 'delay', 'Delaying'),
  ...mark(waiting?.kind === 'ready', waiting?.trigger ? `Ready: ${waiting.trigger}` : 'Ready'),
  ...mark(unaware && lastRound === null && client.campaign?.fight?.round === 0, 'Unaware'),
  ...mark(arrival, `Arrives in round ${arrival?.round}`),
  ...mark(arrival?.hidden ?? hidden, 'Hidden', 'faint'),
  ...mark(alias !== undefined, `Seen as “${alias}”`, 'faint'),
  ...mark(sheet.assumed, 'Numbers assumed', 'faint'),
];

/** All that a row says of a creature before its effects. */
export const marksOf = (creature: CreatureView, combatant: Combatant): Mark[] => [
  ...standingOf(creature, combatant),
  ...mark(creature.negativeLevels.length > 0, plural(creature.negativeLevels.length, 'negative level'), 'harm'),
  ...creature.badges.map((text) => ({ text })),
];
