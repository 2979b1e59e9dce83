import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { addTo, remember, when } from '../notation';

export const reservePoints = defineFromParts({
  id: 'reserve-points',
  title: 'Reserve points',
  kind: 'auto',
  presets: [],
  book: 'Between fights, hit points come back only by magic or a night’s rest.',
  says: ({ percent, rate }) =>
    `You have a reserve of ${percent === 100 ? 'as many points as your hit points' : `${percent}% of your hit points`}. Outside a fight ${rate} of them each minute turns into a hit point that you have lost, and heals as much nonlethal damage. As a standard action you can spend up to your level to be rid of as much nonlethal damage. The reserve heals by rest as hit points do, and takes any magical healing that you have no need of.`,
  ruling:
    'Every minute outside a fight counts as easy, so take back by hand what a hard climb should not have healed. A dying creature must become stable first. A fall in Constitution takes the reserve no lower than 0. These are left to the DM: what is over when it would go lower, long-term care for the reserve, and a move action for those with Endurance.',
  settings: {
    percent: integer('Size, as a percentage of hit points', 100, { max: 1000 }),
    rate: integer('Points each minute', 1, { min: 1, max: 100 }),
  },
  parts: ({ percent, rate }) => [
    {
      kind: 'pool',
      name: 'Reserve',
      size: percent === 100 ? 'max_hp' : `max_hp * ${percent} / 100`,
      condition: 'is_living',
    },
    when(
      'time-passed',
      [
        remember('Converted', `min(minutes${rate > 1 ? ` * ${rate}` : ''}, reserve, damage_taken)`),
        addTo('reserve', '-converted'),
        { kind: 'undo', what: 'nonlethal', amount: 'converted' },
        { kind: 'undo', what: 'damage', amount: 'converted' },
      ],
      'damage_taken > 0 and reserve > 0 and not(is_dying or is_dead or is_out)',
    ),
    when('healed/spare', [addTo('reserve', 'spare_healing')], 'is_magical'),
    when('rested', [addTo('reserve', 'level * if(bed_rest, 2, 1)')]),
    {
      kind: 'action',
      label: 'Shake off nonlethal damage',
      takes: 'standard',
      condition: 'nonlethal_taken > 0 and reserve > 0',
      steps: [
        { kind: 'remember', name: 'Points to spend', amount: 'level', most: 'min(level, reserve, nonlethal_taken)' },
        addTo('reserve', '-points_to_spend'),
        { kind: 'undo', what: 'nonlethal', amount: 'points_to_spend' },
      ],
    },
  ],
});
