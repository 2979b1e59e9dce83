import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { text } from '../../engine/settings';
import { modifiersIn } from '../../model/passive-features';
import { featTitle } from '../../rules/character/building/feats';
import { buildProblems, featStanding } from '../../rules/points/building';
import { listHolds, problem } from './builds';

export const stackingFeats = defineHouseRule({
  id: 'stacking-feats',
  title: 'Feats stack',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Taking a feat twice gives nothing, unless the feat says so.',
  says: () =>
    'You can take a feat that gives a bonus again, and the bonuses add up. If it has prerequisites, the DM raises them each time.',
  ruling: 'The raised prerequisite is recorded in the feat’s note.',
  settings: {
    others: text(
      'Feats that stack, besides those with a standing bonus',
      'Dodge, Greater Spell Focus, Greater Spell Penetration, Improved Bull Rush, Improved Disarm, Improved Overrun, Improved Sunder, Improved Trip, Mobility, Point Blank Shot, Spell Focus, Spell Penetration',
    ),
  },
  changes: ({ others }) => [
    stage(featStanding, 'change', ({ standing }) => {
      standing.stacks ||= modifiersIn(standing.feat?.features).length > 0 || listHolds(others, standing.taken.name);
    }),
    stage(buildProblems, 'add', ({ feats, problems }) => {
      for (const { feat, taken, repeats, stacks, level } of feats) {
        if (repeats === 0 || !stacks || feat?.stacks || !feat?.prerequisites || taken.note) continue;
        const title = featTitle(taken);
        problems.push(
          problem('open', level, `raised:${title}`, `A raised prerequisite to note for taking ${title} again.`),
        );
      }
    }),
  ],
});
