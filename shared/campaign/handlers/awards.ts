import { count, id, name, z } from '../../model/zod';
import { aftermathOf } from '../../rules/character/experience/aftermath';
import { proposeForFight, proposeForStory } from '../../rules/character/experience/awards';
import { storyAwards } from '../../rules/points/experience';
import { query } from '../handler';

const foes = z.array(z.object({ name, cr: z.number().min(0).nullable(), count }));

export const awardHandlers = {
  aftermath: query({ fight: id.optional() }, (table, { fight }) => aftermathOf(table, fight)),
  storyAwards: query({}, ({ rules }) => rules.list(storyAwards).map(({ item }) => item.label)),
  /** What the rules would give each character: for foes overcome, for a story award by name, or for an amount. */
  proposeAwards: query({ characters: z.array(id), earned: z.union([foes, name, z.int()]) }, (table, params) => {
    const { earned } = params;
    const characters = params.characters.map((each) => table.creature(each));
    return Object.fromEntries(
      characters.map((creature) => [
        creature.id,
        Array.isArray(earned)
          ? proposeForFight(table, creature, characters, earned)
          : proposeForStory(table, creature, earned),
      ]),
    );
  }),
};
