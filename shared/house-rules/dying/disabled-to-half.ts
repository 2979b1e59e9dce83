import { defineHouseRule } from '../../engine/house-rule';
import { replace, stage } from '../../engine/points';
import { formula, integer } from '../../engine/settings';
import { strain } from '../../rules/points/fight';
import { dyingThreshold } from '../../rules/points/injury';
import { partwayToDeath, shareOfTheWay } from './thresholds';

export const disabledToHalf = defineHouseRule({
  id: 'disabled-to-half',
  title: 'Disabled until halfway',
  kind: 'auto',
  presets: ['deaths-door'],
  book: 'A creature is disabled at exactly 0 hit points, and dying from −1.',
  says: ({ percent, exertion }) =>
    `Below 0 hit points you stay on your feet, disabled, and are dying only from ${shareOfTheWay(percent)} to death. While disabled you cannot take full-round actions, and a standard or strenuous action costs you ${exertion} hp.`,
  ruling: 'Fractions round towards 0: a creature that dies at −21 is dying from −10.',
  settings: {
    percent: integer('Dying starts this far towards death (%)', 50, { max: 100 }),
    exertion: formula('Hit points that acting costs', '1'),
  },
  changes: ({ percent, exertion }) => [
    replace(dyingThreshold, ({ stats }) => partwayToDeath(stats, percent)),
    stage(strain, 'amount', (effort) => {
      effort.loss = exertion;
    }),
  ],
});
