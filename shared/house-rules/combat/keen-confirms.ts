import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { modifier, replacing } from '../notation';

export const keenConfirms = defineFromParts({
  id: 'keen-confirms',
  title: 'Keen weapons confirm',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'A keen weapon has twice the threat range, which does not add to Improved Critical.',
  says: ({ bonus }) =>
    `A keen weapon gives +${bonus} to confirm a critical hit and has its usual threat range. Improved Critical still doubles that.`,
  settings: { bonus: integer('Bonus to confirm', 5) },
  parts: ({ bonus }) => [
    replacing('keen-range', 'trained_range'),
    modifier('confirm', `${bonus}`, { when: ['keen'], label: 'Keen' }),
  ],
});
