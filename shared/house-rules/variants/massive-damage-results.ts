import { choice, integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { instead, replacing } from '../notation';

const thresholds = {
  book: ['50', '50'],
  constitution: ['con_score', 'your Constitution score'],
  'hit-dice': ['25 + 2 * level', '25 + 2 for each Hit Die'],
  size: ['50 + 10 * size', '50, and 10 more or less for each size above or below Medium'],
  'constitution-and-hit-dice': ['con_score + 2 * level', 'your Constitution score + 2 for each Hit Die'],
  'size-and-hit-dice': [
    '25 + 5 * size + 2 * level',
    '25, 5 more or less for each size above or below Medium, + 2 for each Hit Die',
  ],
} as const;

const results = {
  dying: ['-1', 'drops you to −1 hp'],
  'near-death': ['-8', 'drops you to −8 hp'],
  variable: ['-1d10', 'drops you to −1d10 hp'],
  death: ['', 'kills'],
} as const;

export const massiveDamageResults = defineFromParts({
  id: 'massive-damage-results',
  title: 'Massive damage thresholds and results',
  kind: 'auto',
  presets: [],
  book: 'A blow of 50 or more calls for a DC 15 Fortitude save, and a failure kills.',
  says: ({ threshold, result, dc, scaling }) =>
    `A blow is massive damage from ${thresholds[threshold][1]}. The Fortitude save is DC ${dc}${scaling > 0 ? `, and ${scaling} higher for every 10 damage over the threshold` : ''}. A failure ${results[result][1]}.`,
  ruling:
    'A failure never raises hit points. The threshold is judged as the damage lands, so a poison that lowers Constitution with the same blow is left to the DM.',
  settings: {
    threshold: choice('Threshold', 'book', {
      book: '50',
      constitution: 'Constitution score',
      'hit-dice': 'By Hit Dice',
      size: 'By size',
      'constitution-and-hit-dice': 'By Constitution and Hit Dice',
      'size-and-hit-dice': 'By size and Hit Dice',
    }),
    result: choice('A failed save', 'dying', {
      dying: 'Dying at −1',
      'near-death': 'Near death at −8',
      variable: 'At −1d10',
      death: 'Dead',
    }),
    dc: integer('DC', 15),
    scaling: integer('More for every 10 damage over the threshold', 0),
  },
  parts: ({ threshold, result, dc, scaling }) => [
    replacing('massive-threshold', thresholds[threshold][0]),
    replacing('massive-dc', scaling > 0 ? `${dc} + ${scaling} * floor((damage - threshold) / 10)` : `${dc}`),
    ...(result === 'death'
      ? []
      : [instead('massive-failure', [{ kind: 'hp', amount: `min(hp, ${results[result][0]})` }])]),
  ],
});
