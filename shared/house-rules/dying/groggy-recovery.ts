import { defineHouseRule } from '../../engine/house-rule';
import { on, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { adjusted } from '../../engine/stacking';
import { figure, plural } from '../../model/words';
import { modifying } from '../../model/passive-features';
import { addEffect, detach } from '../../rules/creature/effects';
import { lifeChanged } from '../../rules/points/injury';
import { d20Rolled } from '../../rules/points/statistics';
import { after } from '../../rules/creature/agenda';

const ID = 'groggy-recovery';

export const groggyRecovery = defineHouseRule({
  id: ID,
  title: 'Groggy on getting up',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A creature that is healed above 0 hit points acts normally at once.',
  says: ({ rounds, penalty }) =>
    `When you get up from dying or defeat you are staggered for ${plural(rounds, 'round')}, with one standard or move action in each, and take ${figure(-penalty)} on attacks and spell checks.`,
  ruling:
    'It follows any return to consciousness, from stable too, but not a return from death. Spell checks are Concentration, Spellcraft and caster level checks.',
  settings: {
    rounds: integer('Rounds that it lasts', 2, { min: 1 }),
    penalty: integer('Penalty on attacks and spell checks', 2),
  },
  changes: ({ rounds, penalty }) => [
    on(lifeChanged, ({ table, creature, from }) => {
      if (from !== 'dying' && from !== 'stable' && from !== 'defeated') return;
      if (creature.life !== 'up' && creature.life !== 'disabled') return;
      detach(table, creature, ({ key }) => key === ID);
      addEffect(table, creature, {
        key: ID,
        name: 'Groggy',
        summary: `Staggered, and ${figure(-penalty)} on attacks and spell checks.`,
        conditions: ['staggered'],
        features: [
          modifying([
            { stat: 'attack', amount: -penalty },
            { stat: 'skills', amount: -penalty, when: ['concentration'] },
            { stat: 'skills', amount: -penalty, when: ['spellcraft'] },
          ]),
        ],
        ends: after(table, rounds),
      });
    }),
    stage(d20Rolled, 'bonus', (roll) => {
      const { table, creature, kind, label, result } = roll;
      if (
        kind === 'check' &&
        /^(caster level|dispel) check/i.test(label) &&
        creature.effects.some(({ key }) => key === ID)
      )
        roll.result = adjusted(result, result.total - penalty, 'Groggy', table.rule);
    }),
  ],
});
