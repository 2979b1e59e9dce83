import { fasterInEveryWay } from '../../content/spells/every-speed';
import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import { featuresFrom } from '../../model/feature-text';
import { modifying } from '../../model/passive-features';
import type { EffectRecipe } from '../../model/power';
import { powerPrepared } from '../../rules/points/powers';

export const revisedHaste = defineHouseRule({
  id: 'revised-haste',
  title: 'Haste, by the table’s numbers',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Haste gives one more attack, +1 on attacks, AC and Reflex saves, and 30 feet of speed, up to double.',
  says: ({ extraAttack, attack, dodge, feet, percent }) =>
    `Haste gives ${extraAttack ? 'one more attack in a full attack, ' : ''}+${attack} to hit, a +${dodge} dodge bonus to AC and Reflex saves, and ${feet} feet of speed, up to ${percent}% of what it was.`,
  ruling: 'As it comes, this is the 3.5 spell.',
  settings: {
    extraAttack: toggle('One more attack in a full attack', true),
    attack: integer('Bonus to hit', 1),
    dodge: integer('Dodge bonus to AC and Reflex', 1),
    feet: integer('Feet of speed', 30),
    percent: integer('Speed is at most (%)', 200, { min: 100 }),
  },
  changes({ extraAttack, attack, dodge, feet, percent }) {
    const gives: Partial<EffectRecipe> = {
      features: [
        ...(extraAttack ? featuresFrom('extra attack') : []),
        fasterInEveryWay(feet, percent - 100),
        modifying([
          { stat: 'attack', type: 'untyped', amount: attack },
          { stat: 'ac', type: 'dodge', amount: dodge },
          { stat: 'ref', type: 'dodge', amount: dodge },
          { stat: 'speed', type: 'enhancement', amount: `min(${feet}, floor(speed * ${percent - 100} / 100))` },
        ]),
      ],
    };
    return [
      stage(powerPrepared, 'power', (use) => {
        if (use.power.key !== 'haste') return;
        const outcomes = use.power.outcomes.map((each) =>
          each.kind === 'effect' ? { ...each, effect: { ...each.effect, ...gives } } : each,
        );
        use.power = { ...use.power, outcomes };
      }),
    ];
  },
});
