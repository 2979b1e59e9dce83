import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { becomes, fortitude, hiddenCounter, instead, onlyIf, setTo, when } from '../notation';
import { dyingBySaves, dyingInWords } from './dying-saves';

export const deathAndDyingSaves = defineFromParts({
  id: 'death-and-dying-saves',
  title: 'Death and dying by saves',
  kind: 'auto',
  presets: [],
  book: 'A creature is dying from −1 hp, loses 1 hp each round, and dies at −10.',
  says: ({ dc, step }) =>
    `Hit points stop at 0. Whoever is brought there saves, Fortitude DC ${dc} + ${step} for every 10 damage: a success leaves it disabled, a failure dying, and a failure by 10 dead. A failed save against massive damage does the same. ${dyingInWords(dc)} A disabled creature that exerts itself repeats its save or is dying, and one that is hurt again is dying at best.`,
  ruling:
    'A stable creature wakes with 1 hp. One that was made stable by first aid counts as tended, which lowers the hourly DC by 2.',
  settings: { dc: integer('Base DC', 10), step: integer('More for every 10 damage', 2) },
  parts({ dc, step }) {
    const fall = [
      setTo('dc_of_the_fall', `${dc} + ${step} * floor(damage / 10)`),
      fortitude(
        'dc_of_the_fall',
        [onlyIf('is_up', [becomes('disabled')], [becomes('dying')])],
        [onlyIf('margin <= -10', [becomes('dead')], [becomes('dying')])],
      ),
    ];
    return [
      hiddenCounter('DC of the fall'),
      when('brought-down', fall),
      instead('massive-failure', [onlyIf('hp > 0', [{ kind: 'hp', amount: '0' }, ...fall])]),
      instead('strain', [fortitude(`max(${dc}, dc_of_the_fall)`, [], [becomes('dying')])]),
      ...dyingBySaves(dc, { kind: 'hp', amount: '1' }, 2),
    ];
  },
});
