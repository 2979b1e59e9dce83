import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { opposition } from '#shared/rules/fight/encounters/opposition';
import { proposeForFight, proposeForStory } from '#shared/rules/character/experience/awards';

export const fighter = (level, more = {}) => ({ classes: [{ name: 'Fighter', level }], ...more });

function propose({ state }, each) {
  const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
  const party = state.party.map((id) => table.creature(id));
  return party.map((creature) => each(table, creature, party).total);
}

/** What a scene's party is offered for foes of these Challenge Ratings. */
export const fightAwards = (scene, ...ratings) =>
  propose(scene, (table, creature, party) =>
    proposeForFight(
      table,
      creature,
      party,
      ratings.map((cr) => ({ name: 'Foe', cr, count: 1 })),
    ),
  );

export const storyAwards = (scene, story) =>
  propose(scene, (table, creature) => proposeForStory(table, creature, story));

export const foesMet = ({ state }) => opposition(state.fight, state.creatures);

export const give = (scene, key, amount, reason = 'Deeds') =>
  scene.run('experience.award', { awards: [{ creature: scene.id(key), amount }], reason });
