import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { takeAction } from '../../fight/acting';
import { canTend } from '../../fight/heal-skill';
import { giveFirstAid, needsFirstAid } from '../../fight/recovery';
import { actions } from '../../points/offers';
import { isStopped, provokeFoes } from '../attacks/provoking';

export const tending: Chapter = {
  changes: [
    offer(actions, {
      id: 'first-aid',
      label: 'First aid',
      group: 'Heal skill',
      summary: 'A standard action and a Heal check stop the loss of hit points.',
      targets: 'one',
      when: ({ table, creature }) =>
        canTend(table, creature) && Object.values(table.state.creatures).some(needsFirstAid),
      run({ table, creature, targets }) {
        for (const patient of targets) {
          if (!needsFirstAid(patient)) refuse(`${patient.name} is not losing hit points.`);
          takeAction(table, creature, 'standard', () => {
            provokeFoes(table, creature, 'gives first aid');
            if (!isStopped(table, creature)) giveFirstAid(table, creature, patient);
          });
        }
      },
    }),
  ],
};
