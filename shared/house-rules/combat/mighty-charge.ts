import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { adjusting } from '../notation';

export const mightyCharge = defineFromParts({
  id: 'mighty-charge',
  title: 'Mighty charge',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A charge goes in a straight line, for +2 to hit and −2 AC.',
  says: ({ times, least }) =>
    `A charge adds ${times} × the Strength modifier to damage, and at least ${least}. Only its last half must be straight.`,
  ruling: 'This is on top of the book’s +2 to hit and −2 AC, and of the usual Strength damage.',
  settings: { times: integer('Times the Strength modifier', 2), least: integer('At least', 2) },
  parts: ({ times, least }) => [adjusting('damage-terms/bonus', `max(${least}, ${times} * str)`, 'using_charge')],
});
