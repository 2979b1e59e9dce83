import { defineHouseRule } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import { integer, text } from '../../engine/settings';
import { featuresFrom } from '../../model/feature-text';
import { plural } from '../../model/words';
import { attackDeclared } from '../../rules/points/attacks';
import { actions } from '../../rules/points/offers';
import { addEffect } from '../../rules/creature/effects';
import { after } from '../../rules/creature/agenda';

const KEY = 'one-round-full-attack';

export const oneRoundFullAttack = defineHouseRule({
  id: KEY,
  title: 'A round of full attacks',
  kind: 'tool',
  presets: ['high-stakes'],
  book: 'A full attack takes the whole round.',
  says: ({ name, rounds }) =>
    `The DM can grant “${name}”, which for ${plural(rounds, 'round')} allows a full attack where one blow would be allowed.`,
  ruling: 'The full attack costs a standard action, so it can follow a move or come in a surprise round.',
  settings: {
    name: text('What it is called', 'Burst of speed'),
    rounds: integer('Rounds that it lasts', 1, { min: 1 }),
  },
  changes(settings) {
    const name = settings.name.trim().slice(0, 200) || 'Full attack allowed';
    return [
      offer(actions, {
        id: KEY,
        label: name,
        group: 'Attacks',
        summary: 'Allows a full attack as a standard action.',
        run: ({ table, creature }) =>
          void addEffect(table, creature, {
            key: KEY,
            name,
            features: featuresFrom(KEY),
            ends: after(table, settings.rounds),
          }),
      }),
      stage(attackDeclared, 'stance', (declared) => {
        if (declared.cost === 'full-round' && declared.table.stats(declared.creature).features.has(KEY))
          declared.cost = 'standard';
      }),
    ];
  },
});
