import { defineHouseRule } from '../../engine/house-rule';
import { offer, on } from '../../engine/points';
import { integer } from '../../engine/settings';
import { stanceChosen, attackSwitches } from '../../rules/points/attacks';
import { takeStance } from '../../rules/resolution/attacks/stances';

export const fightOffensively = defineHouseRule({
  id: 'fight-offensively',
  title: 'Fighting offensively',
  kind: 'tool',
  presets: ['deaths-door', 'death-number'],
  book: 'A creature can fight defensively, but only Power Attack trades accuracy for damage.',
  says: ({ penalty, damage }) =>
    `Anyone can take −${penalty} on all attacks for a round to deal +${damage} damage in melee.`,
  settings: { penalty: integer('Penalty on attacks', 4), damage: integer('Bonus to melee damage', 2) },
  changes: ({ penalty, damage }) => [
    offer(attackSwitches, { id: 'offensively', label: 'Fight offensively', range: 'melee' }),
    on(stanceChosen, ({ table, creature, switches }) => {
      if (!switches.offensively) return;
      takeStance(table, creature, 'offensively', 'Fighting offensively', [
        { stat: 'attack', amount: -penalty },
        { stat: 'damage', amount: damage, when: ['melee'] },
      ]);
    }),
  ],
});
