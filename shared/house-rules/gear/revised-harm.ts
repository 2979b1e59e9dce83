import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import type { Outcome } from '../../model/power';
import { powerPrepared } from '../../rules/points/powers';

export const revisedHarm = defineHouseRule({
  id: 'revised-harm',
  title: 'Harm never kills',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Harm deals 10 a caster level, up to 150. Only a creature that saves is sure to keep 1 hit point.',
  says: ({ perLevel, most }) =>
    `Harm deals ${perLevel} damage for each caster level, up to ${most}, or half on a Will save. It leaves at least 1 hit point.`,
  ruling: 'It never takes a creature below 1 hp, whether or not the save is made.',
  settings: { perLevel: integer('Damage for each caster level', 10), most: integer('At most', 150) },
  changes: ({ perLevel, most }) => [
    stage(powerPrepared, 'power', (use) => {
      if (use.power.key !== 'harm') return;
      const outcomes: Outcome[] = [
        { kind: 'damage', type: 'negative', amount: `min(${perLevel} * cl, ${most})`, spares: true },
      ];
      use.power = { ...use.power, outcomes, onSave: outcomes };
    }),
  ],
});
