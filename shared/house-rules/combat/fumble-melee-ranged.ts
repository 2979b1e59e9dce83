import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer, rollTable } from '../../engine/settings';
import type { RollTable } from '../../model/roll-table';
import { modifying } from '../../model/passive-features';
import { launcherOf } from '../../model/tables/weapons';
import { isHeld, loseWeapon } from '../../rules/resolution/attacks/arms';
import { rollAgain } from '../../rules/resolution/attacks/critical';
import { offerOpportunity } from '../../rules/resolution/attacks/opportunity';
import { naturalOne, type Strike } from '../../rules/points/attacks';
import { succeeds } from '../../rules/creature/statistics/checks';
import { applyRow, rollOnTable } from '../../rules/resolution/roll-tables';
import { chooseAlly, damageWeapon, endAttacks, hurtWithDice, isDamaged, isMagic, swingWild } from './fumbles';
import { inflict, lasting } from './rows';

const results = {
  self: { key: 'self', title: 'It wounds itself' },
  ally: { key: 'ally', title: 'It wounds an ally' },
  wild: { key: 'wild', title: 'It strikes at an ally' },
  break: { key: 'break', title: 'The weapon breaks', text: 'A masterwork or magic one holds, but leaves an opening.' },
  damage: { key: 'damage', title: 'The weapon is damaged' },
  fall: { title: 'A fall', outcomes: inflict('prone') },
  drop: { key: 'drop', title: 'The weapon is dropped' },
  slip: { title: 'A stumble', outcomes: inflict('flat-footed', '1') },
};

const fumbles: RollTable = {
  die: 20,
  rows: [
    { from: 1, to: 2, ...results.self },
    { from: 3, to: 4, ...results.ally },
    { from: 5, to: 6, ...results.wild },
    { from: 7, to: 8, ...results.break },
    { from: 9, to: 10, key: 'opening', title: 'It leaves an opening' },
    { from: 11, to: 12, ...results.damage },
    { from: 13, to: 14, ...results.fall },
    { from: 15, to: 16, ...results.drop },
    { from: 17, to: 18, ...results.slip },
    {
      from: 19,
      to: 20,
      title: 'Off balance',
      outcomes: lasting({
        key: 'off-balance',
        name: 'Off balance',
        features: [modifying([{ stat: 'attack', amount: -2 }])],
        tags: ['fight', 'next attack'],
      }),
    },
  ],
  variants: [
    {
      when: 'ranged',
      rows: [
        { from: 1, to: 1, ...results.self },
        { from: 2, to: 4, ...results.ally },
        { from: 5, to: 7, ...results.wild },
        { from: 8, to: 9, ...results.break },
        { from: 10, to: 14, ...results.damage },
        { from: 15, to: 15, ...results.fall },
        { from: 16, to: 18, ...results.drop },
        { from: 19, to: 20, ...results.slip },
      ],
    },
  ],
};

function befall(strike: Strike, key: string | undefined, penalty: number): void {
  const { table, creature, target, blow } = strike;
  const { range } = blow.attack;
  const fine = isMagic(blow) || blow.situation('masterwork');
  if (key === 'self') hurtWithDice(strike, creature);
  else if (key === 'ally' || key === 'wild') {
    const ally = chooseAlly(strike);
    if (ally && (key === 'ally' || swingWild(strike, ally, false))) hurtWithDice(strike, ally);
  } else if (
    key === 'opening' ||
    ((key === 'break' || key === 'damage' || key === 'drop') && !isHeld(blow)) ||
    (key === 'break' && fine)
  ) {
    if (range === 'melee') offerOpportunity(table, target, creature, 'fumbles');
    else table.log?.('cue', `Whoever threatens ${creature.name} gets an attack of opportunity.`);
  } else if (key === 'break') loseWeapon(table, creature, blow, 'broken', 'never');
  else if (key === 'drop') loseWeapon(table, creature, blow, 'dropped');
  else if (key === 'damage' && launcherOf(blow.weapon))
    loseWeapon(table, creature, blow, 'with a snapped string', 'never');
  else if (key === 'damage' && !isDamaged(strike)) damageWeapon(strike, { attack: penalty });
}

export const fumbleMeleeRanged = defineHouseRule({
  id: 'fumble-melee-ranged',
  title: 'Melee and ranged fumbles',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A natural 1 misses, and that is all.',
  says: ({ penalty }) =>
    `A natural 1 ends the attacker’s round. If a second roll would miss too, it rolls on the melee or ranged fumble table. A damaged weapon is at −${penalty} to hit until it is repaired.`,
  ruling:
    'A ranged 19 is a stumble, like a 20. A wound from a fumble is the weapon’s dice alone. A natural weapon leaves an opening where another would be harmed or dropped.',
  settings: { chart: rollTable('Fumble table', fumbles), penalty: integer('A damaged weapon’s penalty to hit', 4) },
  changes: ({ chart, penalty }) => [
    replace(naturalOne, (strike) => {
      const { table, creature, blow } = strike;
      const again = rollAgain(strike, 'avoid a fumble');
      table.log?.(
        'plain',
        `A natural 1 ends ${creature.name}’s round. `,
        again.result,
        succeeds(again) ? ' avoids worse.' : ' misses again, and it is a fumble.',
      );
      endAttacks(strike);
      const { fight } = table.state;
      const combatant = fight?.active === creature.id && fight.combatants[creature.id];
      if (combatant) combatant.spent = { moves: 1, standard: true };
      const row =
        !succeeds(again) && rollOnTable(table, creature, 'Fumble table', chart, { tags: [blow.attack.range] }).row;
      if (!row) return;
      applyRow(table, row, creature);
      befall(strike, row.key, penalty);
    }),
  ],
});
