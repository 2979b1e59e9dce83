import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { actions, badges, type Action } from '../../rules/points/offers';
import { award } from '../../rules/character/experience/awards';
import { fightAward, levelTable, storyAwards, type LevelTable } from '../../rules/points/experience';

const ID = 'roleplay-points';
const record = memory(ID, { wonLastVote: false as boolean, standIn: '' as string });

/** Reaching level n costs one step for each started band of levels up to n: with bands of 10, two from the 10th. */
const rpLevels = (step: number, band: number): LevelTable => ({
  unit: 'RP',
  at(level) {
    const bands = Math.floor(level / band);
    return step * (level - 1 + (band * bands * (bands - 1)) / 2 + bands * ((level % band) + 1));
  },
});

const forCharacters = ({ when, ...action }: Omit<Action, 'group'>) =>
  offer(actions, {
    ...action,
    group: 'Roleplay points',
    when: (context) => context.creature.role === 'pc' && (when?.(context) ?? true),
  });

export const roleplayPoints = defineHouseRule({
  id: ID,
  title: 'Roleplay points',
  kind: 'auto',
  scoped: false,
  presets: ['high-stakes'],
  book: 'Characters advance by XP, most of it from fights: 1,000 × their level to reach the next.',
  says: ({ step, band, adventure, inCharacter, vote }) =>
    `Roleplay points (RP) replace XP. A level costs ${step} RP, and ${step} more from level ${band} and every ${band} levels after. You gain ${adventure} for finishing an adventure, up to ${inCharacter} for playing in character, and ${vote} for winning the table’s blind vote, which you cannot win twice running. An absent player’s character sits out, or has a stand-in if the adventure carries on.`,
  ruling:
    'Other rules’ percentages of XP apply to RP, a lost level leaves you midway through the level below, and the DM enters XP costs as RP. Switching this rule on or off keeps everyone as far through their level as they were.',
  settings: {
    step: integer('RP for a level at first', 100, { min: 1, max: 500 }),
    band: integer('The cost rises every this many levels', 10, { min: 2, max: 100 }),
    adventure: integer('RP for an adventure', 100),
    inCharacter: integer('Most RP for playing in character', 25),
    vote: integer('RP for winning the vote', 15),
  },
  changes({ step, band, adventure, inCharacter, vote }) {
    const levels = rpLevels(step, band);
    return [
      replace(levelTable, () => levels),
      replace(fightAward, () => []),
      offer(storyAwards, { label: 'Adventure completed', amount: () => adventure }),
      forCharacters({
        id: 'played-in-character',
        label: 'Played in character',
        run({ table, creature }) {
          const points = table.number(creature, 'RP for playing in character', inCharacter, { max: inCharacter });
          award(table, creature, points, 'Played in character');
        },
      }),
      forCharacters({
        id: 'won-the-vote',
        label: 'Won the blind vote',
        when: ({ creature }) => !record.of(creature).wonLastVote,
        run({ table, creature }) {
          for (const member of table.state.party.map((id) => table.creature(id))) {
            if (record.of(member).wonLastVote) record.set(table, member, { wonLastVote: false });
          }
          record.set(table, creature, { wonLastVote: true });
          award(table, creature, vote, 'Won the blind vote');
        },
      }),
      forCharacters({
        id: 'stand-in',
        label: 'Give a stand-in',
        summary: 'For an adventure that carries on without its player.',
        when: ({ creature }) => !!creature.absent,
        run({ table, creature }) {
          const players = table.state.party
            .map((id) => table.creature(id))
            .filter(({ role, absent }) => role === 'pc' && !absent)
            .map(({ id, player, name }) => [id, player || `${name}’s player`]);
          const options: Record<string, string> = { ...Object.fromEntries(players), dm: 'the DM' };
          const standIn = options[table.choose(creature, `Who runs ${creature.name}?`, options)];
          creature.absent = false;
          record.set(table, creature, { standIn });
          table.log?.('plain', `${creature.name} is run by ${standIn}.`);
        },
      }),
      forCharacters({
        id: 'player-returns',
        label: 'The player is back',
        when: ({ creature }) => record.of(creature).standIn !== '',
        run: ({ table, creature }) => record.set(table, creature, { standIn: '' }),
      }),
      offer(badges, ({ creature }) => {
        const { standIn } = record.of(creature);
        return standIn ? `Run by ${standIn}` : null;
      }),
    ];
  },
});
