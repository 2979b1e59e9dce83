import { defineHouseRule } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { integer } from '../../engine/settings';
import { grouped } from '../../model/words';
import { pick } from '../../rules/resolution/attacks/arms';
import { actions } from '../../rules/points/offers';
import { setXp } from '../../rules/character/experience/progress';
import { pay } from '../../rules/character/treasure/purse';

const less = (amount: number, percent: number) => Math.floor((amount * (100 - percent)) / 100);

export const jointCrafting = defineHouseRule({
  id: 'joint-crafting',
  title: 'Making magic items together',
  kind: 'tool',
  presets: ['second-chances'],
  book: 'One creator pays all the gold and experience for a magic item.',
  says: ({ goldForOne, goldForBoth, xpForBoth }) =>
    `Two characters can make an item together. It costs ${goldForOne}% less gold if one has the feat, and ${goldForBoth}% less gold and ${xpForBoth}% less XP if both do. They share the XP by the feats and spells that each brings, and special materials can take off more.`,
  ruling: 'The gold comes from the party’s purse. An odd point of XP is paid by whoever leads the work.',
  settings: {
    goldForOne: integer('Gold saved if one has the feat (%)', 5, { max: 100 }),
    goldForBoth: integer('Gold saved if both do (%)', 10, { max: 100 }),
    xpForBoth: integer('XP saved if both do (%)', 10, { max: 100 }),
  },
  changes: ({ goldForOne, goldForBoth, xpForBoth }) => [
    offer(actions, {
      id: 'craft-together',
      label: 'Make an item together',
      group: 'Magic',
      when: ({ table: { state }, creature }) =>
        !state.fight?.active && state.party.length > 1 && state.party.includes(creature.id),
      run({ table, creature }) {
        const others = table.state.party.filter((id) => id !== creature.id).map((id) => table.creature(id));
        const partner =
          pick(table, creature, 'With whom?', others, ({ name }) => name) ?? refuse('There is nobody to help.');
        const both =
          table.choose(null, 'Who has the item creation feat?', { one: 'One of them', both: 'Both' }) === 'both';
        const questions: [string, number][] = [
          ['Gold to make it alone', 0],
          ['XP to make it alone', 0],
          [`Feats and spells that ${creature.name} brings`, 1],
          [`Feats and spells that ${partner.name} brings`, 1],
          ['XP that special materials take off', 0],
        ];
        const [gold = 0, xp = 0, mine = 0, theirs = 0, materials = 0] = table.each(questions, (each) =>
          table.number(null, ...each),
        );
        if (mine + theirs === 0) refuse('One of them must bring a feat or a spell.');
        const total = Math.max(0, less(xp, both ? xpForBoth : 0) - materials);
        const share = Math.floor((total * theirs) / (mine + theirs));
        pay(table, less(gold * 100, both ? goldForBoth : goldForOne) / 100, 'making of an item');
        for (const [crafter, cost] of [
          [creature, total - share],
          [partner, share],
        ] as const) {
          if (crafter.xp < cost) refuse(`${crafter.name} has ${grouped(crafter.xp)} XP, short of ${grouped(cost)}.`);
          setXp(table, crafter, crafter.xp - cost, 'Making a magic item');
          table.log?.('plain', `${crafter.name} pays ${grouped(cost)} XP.`);
        }
      },
    }),
  ],
});
