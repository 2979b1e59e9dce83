import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { buildProblems, featStanding } from '../../rules/points/building';

export const openFeatSlots = defineHouseRule({
  id: 'open-feat-slots',
  title: 'Feats can wait',
  kind: 'auto',
  presets: ['fair-multiclass'],
  book: 'A feat is chosen when its slot is gained, and needs its prerequisites then.',
  says: () =>
    'You may leave a feat slot empty and fill it later. You may take any feat early, and it lies dormant until you meet its prerequisites.',
  ruling: 'A dormant feat does not count as a prerequisite.',
  settings: {},
  changes: () => [
    stage(featStanding, 'change', ({ standing }) => {
      standing.early = true;
      standing.dormant = standing.unmetNow.length > 0;
    }),
    stage(buildProblems, 'remove', (build) => {
      build.problems = build.problems.map((each) =>
        each.id.startsWith('empty-slot:') ? { ...each, kind: 'note', text: `${each.text} It can wait.` } : each,
      );
    }),
  ],
});
