import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer, rollTable } from '../../engine/settings';
import { stack, term } from '../../engine/stacking';
import type { RollTable } from '../../model/roll-table';
import { isHeld, loseWeapon } from '../../rules/resolution/attacks/arms';
import { rollAgain } from '../../rules/resolution/attacks/critical';
import { offerOpportunity } from '../../rules/resolution/attacks/opportunity';
import { naturalOne, type Strike } from '../../rules/points/attacks';
import { succeeds } from '../../rules/creature/statistics/checks';
import { nonZero } from '../../rules/creature/statistics/numbers';
import { applyRow, rollOnTable } from '../../rules/resolution/roll-tables';
import { chooseAlly, endAttacks, hurtWithBlow } from './fumbles';
import { inflict } from './rows';

const fumbles: RollTable = {
  die: 6,
  rows: [
    { from: 1, to: 1, title: 'Stunned', outcomes: inflict('stunned', '1') },
    { from: 2, to: 2, key: 'slip', title: 'A slip', text: 'It makes no more attacks this round.' },
    {
      from: 3,
      to: 3,
      key: 'stumble',
      title: 'A stumble',
      text: 'It is wide open, and makes no more attacks this round.',
    },
    { from: 4, to: 4, key: 'break', title: 'The weapon may break' },
    { from: 5, to: 5, key: 'lodge', title: 'The weapon sticks fast', text: 'A move action frees it.' },
    { from: 6, to: 6, key: 'drop', title: 'The weapon is dropped', text: 'A move action picks it up.' },
  ],
};

function survives({ table, creature, blow }: Strike, saves: { dc: number; wood: number; metal: number }): boolean {
  const { attack, weapon } = blow;
  const quality = attack.enhancement || Number(blow.situation('masterwork'));
  const bonus = stack(nonZero(term(saves[weapon.material], `Made of ${weapon.material}`), term(quality, 'Quality')));
  const die = table.roll({
    by: creature,
    label: `${attack.name}: save against breaking`,
    sides: 20,
    modifier: bonus.total,
    against: `DC ${saves.dc}`,
  });
  const result = stack([die, ...bonus.terms]);
  const holds = die.amount !== 1 && result.total >= saves.dc;
  table.log?.(
    'plain',
    `The ${attack.name.toLowerCase()} ${holds ? 'holds' : 'breaks'}: `,
    result,
    ` against DC ${saves.dc}.`,
  );
  return holds;
}

/** Returns whether the shot found a friend, which takes the place of the table. */
function shootsAlly(strike: Strike, chance: number): boolean {
  const { table, creature } = strike;
  if (table.roll({ by: creature, label: 'A stray shot', sides: 100, against: `above ${chance}` }).amount > chance)
    return false;
  const ally = chooseAlly(strike);
  if (ally) hurtWithBlow(strike, ally);
  return ally !== null;
}

export const fumbleConfirm = defineHouseRule({
  id: 'fumble-confirm',
  title: 'Confirmed fumbles',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A natural 1 misses, and that is all.',
  says: ({ dc, wood, metal, stray, precise }) =>
    `After a natural 1 the attack is rolled again, and a miss is a fumble from the table. A weapon that would break saves against DC ${dc}, at +${wood} for wood or +${metal} for metal and with its masterwork or magic bonus. A fumbled shot into melee hits an ally instead ${stray}% of the time, or ${precise}% with Precise Shot.`,
  ruling: 'The six fumbles are equally likely. A natural weapon cannot break, stick or be dropped, so that is a slip.',
  settings: {
    chart: rollTable('Fumble table', fumbles),
    dc: integer('DC for a weapon not to break', 17),
    wood: integer('Bonus for wood', 5),
    metal: integer('Bonus for metal', 10),
    stray: integer('Chance of shooting an ally, in %', 50, { max: 100 }),
    precise: integer('With Precise Shot', 25, { max: 100 }),
  },
  changes: (settings) => [
    replace(naturalOne, (strike) => {
      const { table, creature, target, blow, switches } = strike;
      const again = rollAgain(strike, 'avoid a fumble');
      table.log?.(
        'plain',
        'A natural 1: ',
        again.result,
        succeeds(again) ? ' recovers in time.' : ' misses again, and it is a fumble.',
      );
      if (succeeds(again)) return;
      const { range } = blow.attack;
      const chance = table.stats(creature).features.has('precise-shot') ? settings.precise : settings.stray;
      if (range === 'ranged' && switches['into melee'] && shootsAlly(strike, chance)) return;
      const { row } = rollOnTable(table, creature, 'Fumble table', settings.chart, { tags: [range] });
      if (!row) return;
      applyRow(table, row, creature);
      const ofWeapon = row.key === 'break' || row.key === 'lodge' || row.key === 'drop';
      if (row.key === 'slip' || row.key === 'stumble' || (ofWeapon && !isHeld(blow))) endAttacks(strike);
      else if (row.key === 'lodge' || row.key === 'drop')
        loseWeapon(table, creature, blow, row.key === 'drop' ? 'dropped' : 'stuck');
      else if (row.key === 'break' && !survives(strike, settings)) loseWeapon(table, creature, blow, 'broken', 'never');
      if (row.key === 'stumble' && range === 'melee') offerOpportunity(table, target, creature, 'stumbles');
    }),
  ],
});
