import { sum } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { gold } from '../../model/words';
import { treasureTaken } from '../../rules/points/gear';
import { purseDivided, wealthCounted } from '../../rules/points/treasure';
import { shareOut } from '../../rules/character/treasure/shares';
import { actions } from '../../rules/points/offers';

function agreeShares(table: Table) {
  const { state } = table;
  const members = state.party.map((id) => table.creature(id)).filter(({ role }) => role !== 'monster');
  const max = Math.ceil(state.purse / 100);
  const [goldPieces = 0, ...shares] = table.each([null, ...members], (member) =>
    member
      ? table.number(member, 'Shares', Number(member.role === 'pc' && member.life !== 'dead'), { max: 1000 })
      : table.number(null, 'Gold pieces to split', max, { max }),
  );
  if (sum(shares) === 0) refuse('Give someone a share first.');
  return { copper: Math.min(state.purse, goldPieces * 100), members, shares };
}

export const groupWealth = defineHouseRule({
  id: 'group-wealth',
  title: 'Wealth belongs to the group',
  kind: 'tool',
  scoped: false,
  presets: ['second-chances'],
  book: 'Treasure is usually divided evenly among the characters who won it.',
  says: () => 'Treasure goes into the party’s purse, and you divide it in whatever shares you agree on.',
  ruling:
    'Copper that will not divide stays in the purse. A character’s wealth counts an even share of the purse and the stash.',
  settings: {},
  changes: () => [
    on(treasureTaken, ({ table, copper }) => {
      if (copper > 0)
        table.log?.('cue', `The purse holds ${gold(table.state.purse)}, for the party to split as it likes.`);
    }),
    stage(purseDivided, 'agree', (division) => void Object.assign(division, agreeShares(division.table))),
    stage(wealthCounted, 'count', (wealth) => void (wealth.copper += wealth.common)),
    offer(actions, {
      id: 'split-the-purse',
      label: 'Split the purse',
      group: 'Wealth',
      when: ({ table, creature }) => creature.role === 'pc' && table.state.purse > 0,
      run({ table }) {
        const { copper, members, shares } = agreeShares(table);
        shareOut(table, copper, members, shares);
      },
    }),
  ],
});
