import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { listed } from '../../model/words';
import { actions, badges } from '../../rules/points/offers';
import type { Stats } from '../../rules/creature/statistics/stats';

const ID = 'loose-alignment';
const mark = memory(ID, { strong: false as boolean });
const LEANINGS = ['lawful', 'chaotic', 'good', 'evil'];

function aura(stats: Stats): string | null {
  const { sheet, creature } = stats;
  const tied = sheet.type === 'Elemental' || mark.of(creature).strong;
  if (!tied && sheet.subtypes.length === 0) return null;
  const shown = LEANINGS.filter((leaning) =>
    tied ? stats.answersTo(`vs ${leaning}`) : sheet.subtypes.includes(leaning),
  );
  return tied || shown.length > 0 ? `Detects as ${listed(shown) || 'neutral'}` : null;
}

export const looseAlignment = defineHouseRule({
  id: ID,
  title: 'Loose alignment',
  kind: 'auto',
  presets: ['fair-multiclass'],
  book: 'Detect evil and its like register any creature of that alignment.',
  says: () =>
    'Alignment hardly binds you. Detect spells register only creatures with an alignment subtype, elementals, and those that the DM marks.',
  ruling: 'The tracker shows the DM who would register. Mark a creature from its actions.',
  settings: {},
  changes: () => [
    offer(badges, aura),
    ...[true, false].map((strong) =>
      offer(actions, {
        id: strong ? 'mark-aligned' : 'unmark-aligned',
        label: strong ? 'Mark as strongly aligned' : 'Unmark as strongly aligned',
        group: 'Alignment',
        when: ({ creature }) => mark.of(creature).strong !== strong,
        run: ({ table, creature }) => mark.set(table, creature, { strong }),
      }),
    ),
  ],
});
