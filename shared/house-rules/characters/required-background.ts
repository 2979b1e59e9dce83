import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { text } from '../../engine/settings';
import { badges, rosterFields } from '../../rules/points/offers';

const ID = 'required-background';
const story = memory(ID, { background: '' });

export const requiredBackground = defineHouseRule({
  id: ID,
  title: 'Backgrounds',
  kind: 'cue',
  presets: ['second-chances'],
  book: 'A character’s background is optional.',
  says: () => 'Every player character needs a short written background.',
  ruling: 'The roster flags a character until its sheet has one.',
  settings: {},
  changes: () => [
    offer(rosterFields, { ruleId: ID, key: 'background', setting: text('Background', '') }),
    offer(badges, ({ creature }) =>
      creature.role === 'pc' && !story.of(creature).background.trim() ? 'No background' : null,
    ),
  ],
});
