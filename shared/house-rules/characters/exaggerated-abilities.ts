import { defineHouseRule, memory } from '../../engine/house-rule';
import { add, offer, stage } from '../../engine/points';
import { choice, integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Creature } from '../../model/creature';
import { abilities, statNames } from '../../model/vocabulary';
import { abilityAdjustments, buildProblems } from '../../rules/points/building';
import { racialAdjustment } from '../../rules/character/building/steps';
import { rosterFields } from '../../rules/points/offers';
import { problem } from './builds';

const ID = 'exaggerated-abilities';
const picks = memory(ID, { raised: 'none', alsoRaised: 'none', lowered: 'none', alsoLowered: 'none' });
const labels = {
  raised: 'Exaggerate: raise',
  alsoRaised: 'Also raise (the other four fall)',
  lowered: 'Or lower',
  alsoLowered: 'And lower',
};
const options = { none: 'None', ...Object.fromEntries(abilities.map((ability) => [ability, statNames[ability]])) };

/** Null while the picks are not one of the two bargains. */
function bargainOf(creature: Creature): { up: string[]; down: string[] } | null {
  const { raised, alsoRaised, lowered, alsoLowered } = picks.of(creature);
  const up: string[] = abilities.filter((ability) => ability === raised || ability === alsoRaised);
  const others = abilities.filter((ability) => !up.includes(ability));
  const down = up.length === 2 ? others : others.filter((ability) => ability === lowered || ability === alsoLowered);
  return down.length === 2 * up.length ? { up, down } : null;
}

export const exaggeratedAbilities = defineHouseRule({
  id: ID,
  title: 'Exaggerated abilities',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'Only race adjusts a starting score.',
  says: ({ bonus, penalty, least, leastInt }) =>
    `You may take +${bonus} on one score for −${penalty} on two others, or +${bonus} on two for −${penalty} on the other four. No score falls under ${least}, nor Intelligence under ${leastInt}.`,
  ruling: 'It comes after buying scores. A sheet of totals is taken to hold it already.',
  settings: {
    bonus: integer('Bonus', 2),
    penalty: integer('Penalty', 2),
    least: integer('Lowest score', 1, { min: 1 }),
    leastInt: integer('Lowest Intelligence', 3, { min: 3 }),
  },
  changes: ({ bonus, penalty, least, leastInt }) => [
    ...Object.entries(labels).map(([key, label]) =>
      offer(rosterFields, { ruleId: ID, key, setting: choice(label, 'none', options) }),
    ),
    add(abilityAdjustments, (building) => {
      const { creature, build, ability } = building;
      const bargain = bargainOf(creature);
      if (bargain?.up.includes(ability)) return term(bonus, 'Exaggerated');
      const spare =
        build.scores[ability] + racialAdjustment(building, ability) - (ability === 'int' ? leastInt : least);
      return bargain?.down.includes(ability) && term(-Math.max(0, Math.min(penalty, spare)), 'Exaggerated');
    }),
    stage(buildProblems, 'add', ({ creature, problems }) => {
      if (bargainOf(creature)) return;
      problems.push(problem('open', 0, ID, 'To exaggerate, raise one score and lower two others, or raise two.'));
    }),
  ],
});
