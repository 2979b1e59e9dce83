import { defineHouseRule } from '../../engine/house-rule';
import { offer, replace } from '../../engine/points';
import { formula, integer, rollTable, type Values } from '../../engine/settings';
import { featuresFrom } from '../../model/feature-text';
import type { RollTable, TableRow } from '../../model/roll-table';
import { isHeld, loseWeapon, pick } from '../../rules/resolution/attacks/arms';
import { naturalOne, type Strike } from '../../rules/points/attacks';
import { actions } from '../../rules/points/offers';
import { addEffect, detach } from '../../rules/creature/effects';
import { applyRow, rollOnTable, rowAt, rowsFor } from '../../rules/resolution/roll-tables';
import { endOfRound } from '../../rules/creature/agenda';
import { alliesOf, chooseAlly, damageWeapon, endAttacks, hurtWithBlow, isDamaged, isMagic, swingWild } from './fumbles';
import { shiftInitiative, shiftTimers } from '../../rules/fight/initiative-shift';
import { lasting } from './rows';

const fumbles: RollTable = {
  die: 20,
  rows: [
    { from: 1, to: 2, key: 'self', title: 'It strikes at itself' },
    { from: 3, to: 4, key: 'ally', title: 'It strikes at an ally' },
    { from: 5, to: 5, key: 'damage', title: 'The weapon is harmed' },
    {
      from: 6,
      to: 8,
      key: 'throw',
      title: 'The weapon flies off',
      text: 'Once it is reached, a standard action picks it up.',
    },
    {
      from: 9,
      to: 9,
      title: 'A fall',
      text: 'A standard action gets it up.',
      outcomes: lasting({ key: 'prone', name: 'Prone', conditions: ['prone'], features: featuresFrom('slow to rise') }),
    },
    { from: 10, to: 12, key: 'drop', title: 'The weapon is dropped', text: 'A standard action picks it up.' },
    {
      from: 13,
      to: 13,
      key: 'lost',
      title: 'Its wits desert it',
      text: 'No more attacks this round, and it falls to the end of the order.',
    },
    {
      from: 14,
      to: 14,
      key: 'lapse',
      title: 'A moment’s lapse',
      text: 'No more attacks this round, and it slips down the order.',
    },
    { from: 15, to: 20, title: 'It recovers in time' },
  ],
};

const ID = 'fumble-dexterity';
const PROBABLE = 'probable-fumble';
const directions = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

const names = { str: 'The Strength modifier' };

const settings = {
  chart: rollTable('Fumble table', fumbles),
  probable: integer('Chance of a probable fumble, in %', 50, { max: 100 }),
  destroyed: integer('Chance that a harmed weapon is destroyed, in %', 50, { max: 100 }),
  penalty: integer('A damaged weapon’s penalty to hit and damage', 1),
  distance: formula('Feet that a weapon flies', '1d20 + 3 * str', names),
  lowest: integer('The count to which lost wits drop', 1),
  lapse: formula('Initiative lost in a lapse', '1d6', names),
};
type Settings = Values<typeof settings>;

const percentile = ({ table, creature }: Strike, label: string, chance: number) =>
  table.roll({ by: creature, label, sides: 100, against: `above ${chance}` }).amount <= chance;

const rollSetting = ({ table, creature }: Strike, label: string, text: string) =>
  table.rollFormula(creature, label, text, () => table.stats(creature).modifier('str')).total;

const mishaps = new Map<string | undefined, (strike: Strike, settings: Settings) => void>(
  Object.entries({
    self(strike) {
      if (swingWild(strike, strike.creature, true)) hurtWithBlow(strike, strike.creature);
    },
    ally(strike) {
      const ally = chooseAlly(strike);
      if (ally && swingWild(strike, ally, true)) hurtWithBlow(strike, ally);
    },
    damage(strike, { destroyed, penalty }) {
      const { table, creature, blow } = strike;
      if (isMagic(blow)) table.log?.('plain', 'A magic weapon takes no harm.');
      else if (isDamaged(strike) || percentile(strike, 'The weapon’s fate', destroyed))
        loseWeapon(table, creature, blow, 'destroyed', 'never');
      else damageWeapon(strike, { attack: penalty, damage: penalty });
    },
    throw(strike, { distance }) {
      const { table, creature, blow } = strike;
      const feet = Math.max(0, rollSetting(strike, 'How far the weapon flies', distance));
      const way = directions[table.roll({ by: null, label: 'Which way', sides: 8, automatic: true }).amount - 1];
      loseWeapon(table, creature, blow, `thrown ${feet} ft. ${way}`, 'standard');
    },
    drop: ({ table, creature, blow }) => loseWeapon(table, creature, blow, 'dropped', 'standard'),
    lost(strike, { lowest }) {
      const { table, creature } = strike;
      endAttacks(strike);
      const count = table.state.fight?.combatants[creature.id]?.initiative ?? Infinity;
      if (count > lowest) return shiftInitiative(table, creature, ID, { to: lowest });
      addEffect(table, creature, {
        key: 'witless',
        name: 'Misses a round',
        conditions: ['dazed'],
        tags: ['fight'],
        ends: endOfRound(table, 1),
      });
      shiftInitiative(table, creature, ID, { reroll: true }, 1);
    },
    lapse(strike, { lapse }) {
      endAttacks(strike);
      shiftInitiative(strike.table, strike.creature, ID, { by: -rollSetting(strike, 'Initiative lost', lapse) });
    },
  } satisfies Record<string, (strike: Strike, settings: Settings) => void>),
);

function makesSense(strike: Strike, { key }: TableRow): boolean {
  if (key === 'ally') return alliesOf(strike).length > 0;
  return isHeld(strike.blow) || (key !== 'damage' && key !== 'throw' && key !== 'drop');
}

function drawRow(strike: Strike, { chart, probable }: Settings): TableRow | undefined {
  const { table, creature, blow } = strike;
  const tags = [blow.attack.range];
  const rows = rowsFor(chart, tags)
    .filter((row) => makesSense(strike, row))
    .sort((one, other) => one.from - other.from);
  const named = creature.effects.find(({ key }) => key === PROBABLE)?.summary;
  const likely = rows.find(({ title }) => title === named);
  if (likely && percentile(strike, 'The probable fumble', probable)) return likely;
  const { result } = rollOnTable(table, creature, 'Fumble table', chart, { tags });
  const best = result + Math.max(0, table.stats(creature).modifier('dex'));
  const matters = rowAt(chart, best, tags) !== rowAt(chart, result, tags);
  const taken = matters
    ? table.number(creature, `The fumble, with Dexterity: ${result} to ${best}`, best, { min: result, max: best })
    : result;
  const reached = rowAt(chart, taken, tags);
  const open = rows.filter(({ from }) => reached && from >= reached.from);
  return pick(table, null, `${open[0]?.title}, or a higher row if that makes no sense?`, open, ({ title }) => title);
}

export const fumbleDexterity = defineHouseRule({
  id: ID,
  title: 'Fumbles, eased by Dexterity',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'A natural 1 misses, and that is all.',
  says: ({ probable }) =>
    `A natural 1 rolls on the fumble table, adding any part of the Dexterity bonus. The DM can move on to a higher row, or name a probable fumble beforehand, which then comes ${probable}% of the time.`,
  ruling: 'Rows that cannot apply, such as dropping a claw, are passed over. A lowered initiative stays lowered.',
  settings,
  changes: (values) => [
    replace(naturalOne, (strike) => {
      const row = drawRow(strike, values);
      if (!row) return;
      applyRow(strike.table, row, strike.creature);
      mishaps.get(row.key)?.(strike, values);
    }),
    offer(actions, {
      id: PROBABLE,
      label: 'Name a probable fumble',
      group: 'Attacks',
      summary: 'For ice underfoot, or a shot into a crowd.',
      run({ table, creature }) {
        const row = pick(table, null, 'Which fumble is likely?', values.chart.rows, ({ title }) => title);
        detach(table, creature, ({ key }) => key === PROBABLE);
        addEffect(table, creature, {
          key: PROBABLE,
          name: 'Probable fumble',
          summary: row?.title,
          tags: ['fight'],
          ends: null,
        });
      },
    }),
  ],
  timers: () => shiftTimers(ID),
});
