// What two variants share: hit points stop at 0, where Fortitude saves decide between life and death.
import type { Part } from '../../model/part';
import type { Step } from '../../model/step';
import { addTo, becomes, fortitude, hiddenCounter, instead, onlyIf, replacing, setTo, when } from '../notation';

/** `wakes` is what a stable creature's good save brings, and `care` what being tended adds to it. */
export const dyingBySaves = (dc: number, wakes: Step, care: number): Part[] => [
  replacing('lowest-hit-points', '0'),
  replacing('earliest-dying', 'yes'),
  replacing('dying-threshold', '0'),
  replacing('death-threshold', '-1'),
  hiddenCounter('Saves so far'),
  when('rules-adopted', [{ kind: 'hp', amount: '0' }], 'hp < 0'),
  ...(['disabled', 'dying', 'stable'] as const).map((life) => when('rules-dropped', [becomes(life)], `is_${life}`)),
  when('life-changed/dying', [setTo('saves_so_far', '0')]),
  when('life-changed/stable', [setTo('saves_so_far', '0')]),
  { kind: 'stage', point: 'dying-round', case: 'loss', formula: '0' },
  instead('stabilization-roll', [
    fortitude(
      `${dc} + saves_so_far`,
      [
        onlyIf(
          'margin >= 10',
          [becomes('disabled')],
          [onlyIf('margin >= 5', [becomes('stable')], [addTo('saves_so_far', '1')])],
        ),
      ],
      [becomes('dead')],
    ),
  ]),
  instead('stable-hour', [
    fortitude(
      `${dc} + saves_so_far${care > 0 ? ` - if(is_tended, ${care}, 0)` : ''}`,
      [onlyIf('margin >= 5', [wakes], [addTo('saves_so_far', '1')])],
      [becomes('dying')],
    ),
  ]),
];

export const dyingInWords = (dc: number): string =>
  `A dying creature saves each round, Fortitude DC ${dc} and 1 higher each time: a failure kills, a success by 5 makes it stable, and one by 10 leaves it conscious and disabled. A stable one saves likewise each hour, is dying again on a failure, and wakes on a success by 5.`;
