// Four variants that change which dice are rolled, or by whom.
import { choice, integer, toggle } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { adjusting } from '../notation';

export const bellCurveRolls = defineFromParts({
  id: 'bell-curve-rolls',
  title: 'Bell curve rolls',
  kind: 'auto',
  presets: [],
  book: 'Attacks, saves and checks roll a d20.',
  says: () =>
    'Roll 3d6 wherever you would roll a d20. An 18 counts as a natural 20 and a 3 as a natural 1. A threat range of 20 becomes 16–18, 19–20 becomes 15–18, 18–20 and 17–20 become 14–18, and any wider 13–18. In place of taking 20, take 16 in ten times as long or 18 in a hundred.',
  ruling:
    'Tables still roll their own dice. These are left to the DM: taking 16 or 18, the lower Challenge Rating of four or more foes, and the changes to the Luck domain.',
  settings: {},
  parts: () => [
    adjusting('dice-rolled/d20', '3d6'),
    adjusting('d20-rolled/natural', 'if(natural = 18, 20, 1)', 'natural = 18 or natural = 3'),
    adjusting('threat-figured/threat', 'min(threat, pick(21 - threat, 16, 15, 14, 14, 13))'),
  ],
});

export const playersRollAllDice = defineFromParts({
  id: 'players-roll-all-dice',
  title: 'Players roll all the dice',
  kind: 'auto',
  presets: [],
  scoped: false,
  book: 'The DM rolls the attacks, saves and caster level checks of the party’s foes.',
  says: ({ base }) =>
    `Foes do not roll against you. When one attacks, you roll d20 + your Armor Class − 10 against ${base} + its attack bonus, and a natural 1 is a threat. When one would save against you, you roll d20 + your DC − 10 against ${base} + its save bonus. You roll your own spell resistance in the same way.`,
  ruling:
    'A score that starts from 11 favors the players by 1, and one from 12 keeps the book’s odds. A foe’s wider threat range is counted up from 1.',
  settings: { base: integer('A foe’s scores start from', 11) },
  parts: ({ base }) => [adjusting('dice-rolled/score', `${base}`, 'opponent_is_pc and not(is_pc)')],
});

export const maximumCriticals = defineFromParts({
  id: 'maximum-criticals',
  title: 'Maximum criticals',
  kind: 'auto',
  presets: [],
  book: 'A critical hit rolls its damage two or more times.',
  says: ({ dice }) =>
    ({
      all: 'On a critical hit the weapon’s dice are not rolled: each counts as its highest face, and is multiplied as usual.',
      first: 'On a critical hit the first of the weapon’s rolls counts as its highest, and the others are rolled.',
      once: 'A critical hit is not multiplied. The weapon’s dice count as their highest faces instead.',
    })[dice],
  ruling: 'Extra dice, as from a sneak attack or a flaming weapon, are rolled as usual.',
  settings: {
    dice: choice('What is at its highest', 'all', {
      all: 'Every roll',
      first: 'The first roll',
      once: 'One roll, with no multiplier',
    }),
  },
  parts: ({ dice }) => [
    adjusting(
      'dice-rolled/damage',
      dice === 'first'
        ? 'maximum(dice_of(dice / multiplier, sides)) + dice_of(dice - floor(dice / multiplier), sides)'
        : 'maximum(roll)',
      'is_critical and not(is_extra)',
    ),
    ...(dice === 'once' ? [adjusting('swing-prepared/critical-rolls', '1')] : []),
  ],
});

export const explodingDamage = defineFromParts({
  id: 'exploding-damage',
  title: 'Exploding damage',
  kind: 'auto',
  presets: [],
  book: 'Each die of damage is rolled once.',
  says: ({ spells }) =>
    `A die of ${spells ? '' : 'weapon '}damage that shows its highest face is rolled again and added, for as long as that face comes.`,
  ruling: 'The extra dice of a blow explode too. A d2 does not, and neither does damage that the DM types.',
  settings: { spells: toggle('Spells and other powers explode too', true) },
  parts: ({ spells }) => [
    adjusting('dice-rolled/damage', 'explode(roll)', `sides > 2${spells ? '' : ' and is_weapon'}`),
  ],
});
