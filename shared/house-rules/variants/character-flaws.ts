import { integer } from '../../engine/settings';
import type { FeaturePart, Part } from '../../model/part';
import { abilities, physicalAbilities, statNames, type Modifiable } from '../../model/vocabulary';
import { plural } from '../../model/words';
import { defineFromParts } from '../from-parts';
import { adjusting, modifier } from '../notation';

const flaw = (name: string, parts: FeaturePart[], prerequisite?: string): Part => ({
  kind: 'feat',
  name,
  group: 'flaw',
  parts,
  ...(prerequisite && { prerequisite }),
});

const less = (amount: number | string, stat: Modifiable, only?: string) =>
  modifier(stat, `-${amount}`, only ? { when: [only] } : {});

const flaws = (): Part[] => [
  flaw('Feeble', [
    ...physicalAbilities.flatMap((ability) => [less(2, 'checks', ability), less(2, 'skills', ability)]),
    less(2, 'initiative'),
  ]),
  flaw('Frail', [less('level', 'hp')], 'con >= -3'),
  flaw('Inattentive', [less(4, 'skills', 'listen'), less(4, 'skills', 'spot')]),
  flaw('Meager Fortitude', [less(3, 'fort')]),
  flaw('Murky-Eyed', [
    adjusting('miss-chance-rolled/miss-chance', '100 - (100 - miss_chance) * (100 - miss_chance) / 100'),
  ]),
  flaw('Noncombatant', [less(2, 'attack', 'melee')]),
  ...abilities.map((ability) =>
    flaw(`Pathetic ${statNames[ability]}`, [less(2, ability)], `${abilities.join(' + ')} < 8`),
  ),
  flaw('Poor Reflexes', [less(3, 'ref')]),
  flaw('Shaky', [less(2, 'attack', 'ranged')]),
  flaw('Slow', [less('(base_speed - 5 * floor(base_speed / 10))', 'speed')]),
  flaw('Unreactive', [less(6, 'initiative')]),
  flaw('Vulnerable', [less(1, 'ac')]),
  flaw('Weak Will', [less(3, 'will')]),
];

export const characterFlaws = defineFromParts({
  id: 'character-flaws',
  title: 'Character flaws',
  kind: 'auto',
  presets: [],
  book: 'A character has only the feats that its levels, race and classes bring.',
  says: ({ most }) =>
    `At 1st level you may take up to ${plural(most, 'flaw')}, and gain a feat for each. The flaws are Feeble, Frail, Inattentive, Meager Fortitude, Murky-Eyed, Noncombatant, Pathetic, Poor Reflexes, Shaky, Slow, Unreactive, Vulnerable and Weak Will.`,
  ruling:
    'Flaws are chosen among the feats. Murky-Eyed rolls once, at the odds of two rolls. Feeble counts against initiative, which is a Dexterity check. That Slow needs a speed of 20 feet is left to the DM.',
  settings: { most: integer('Most flaws', 2, { max: 10 }) },
  parts: ({ most }) => [
    adjusting('level-gives/optional-feats', `${most}`, 'level = 1', 'flaw'),
    adjusting('level-gives/feats', `feats + min(${most}, taken_flaw)`, 'level = 1'),
    adjusting(
      'build-problems/objection',
      'illegal',
      `taken_flaw > ${most} or taken_later_flaw > 0`,
      `A character has at most ${plural(most, 'flaw')}, taken at 1st level.`,
    ),
    ...flaws(),
  ],
});
