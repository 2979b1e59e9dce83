import { defineHouseRule } from '../../engine/house-rule';
import { replace, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { stack, term } from '../../engine/stacking';
import { dyingRound, firstAid, stabilizationRoll } from '../../rules/points/injury';
import { hitPoints } from '../../rules/creature/injury/thresholds';
import { rollSave } from '../../rules/creature/statistics/checks';

export const fortitudeStabilize = defineHouseRule({
  id: 'fortitude-stabilize',
  title: 'Stabilize by Fortitude',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A dying creature has a 10% chance each round to become stable, and otherwise loses 1 hp.',
  says: ({ dc, loss, healDc }) =>
    `While dying you make a Fortitude save each round, at DC ${dc} + your hit points below 0. Success makes you stable, and failure costs ${loss} hp. A DC ${healDc} Heal check or any magical healing also makes you stable.`,
  ruling: 'What a failed save costs is the round’s only loss.',
  settings: {
    dc: integer('Fortitude DC, before hit points below 0', 10),
    loss: integer('Hit points lost on a failure', 1),
    healDc: integer('Heal DC', 15),
  },
  changes: ({ dc, loss, healDc }) => [
    replace(stabilizationRoll, ({ table, creature }) => {
      const needs = stack([term(dc, 'Base'), term(-hitPoints(table, creature), 'Hit points below 0')]);
      return rollSave(table, creature, 'fort', needs, 'bleeding');
    }),
    stage(dyingRound, 'timing', (round) => {
      if (round.loss > 0) round.loss = loss;
    }),
    stage(firstAid, 'alter', (aid) => {
      aid.dc = healDc;
    }),
  ],
});
