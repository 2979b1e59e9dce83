import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { gold, grouped } from '../../../model/words';
import { spellCostDue } from '../../points/powers';
import { characterLevel } from '../experience/character-level';
import { bookLevels } from '../experience/decisions';
import { setXp } from '../experience/progress';

/** The first who can afford it is the default. */
function payGold(table: Table, creature: Creature, { name, cost }: Power, gp: number): void {
  const { state } = table;
  const [price, coins] = [100 * gp, creature.coins ?? 0];
  const what = `${gold(price)} of ${cost?.of ?? 'components'}`;
  const ways = {
    ...(state.purse >= price && { purse: `Pay from the purse (${gold(state.purse)})` }),
    ...(coins >= price && { own: `Pay from ${creature.name}’s coins (${gold(coins)})` }),
    free: 'It is paid for already',
    ...(state.purse < price && { debt: 'The party goes into debt' }),
  };
  const way = table.choose(creature, `${name} uses up ${what}.`, ways as Record<keyof typeof ways, string>);
  if (way === 'own') creature.coins = coins - price;
  else if (way !== 'free') state.purse -= price;
  const left = { own: `${creature.name} has ${gold(coins - price)} left.`, free: '' }[way as string];
  table.log?.('plain', `It uses up ${what}. ${left ?? `The purse has ${gold(state.purse)} left.`}`.trim());
}

/** Nobody can spend so much as to lose a level. */
function payXp(table: Table, creature: Creature, { name }: Power, xp: number): void {
  const spare = Math.max(0, creature.xp - bookLevels.at(characterLevel(creature.sheet)));
  const lack = xp > spare ? `, and ${creature.name} can spare only ${grouped(spare)} without losing a level` : '';
  const ways = { pay: lack ? 'Pay it anyway' : 'Pay it', waive: 'Waive it' };
  if (table.choose(creature, `${name} costs ${grouped(xp)} XP${lack}.`, ways) === 'waive') return;
  setXp(table, creature, Math.max(0, creature.xp - xp), name);
  table.log?.('plain', `${creature.name} spends ${grouped(xp)} XP.`);
}

/** Only the party's money and the players' experience are tracked. */
export const spellCosts: Chapter = {
  changes: [
    on(spellCostDue, ({ table, creature, power, gp, xp }) => {
      if (gp > 0 && creature.side === 'party') payGold(table, creature, power, gp);
      if (xp > 0 && creature.role === 'pc') payXp(table, creature, power, xp);
    }),
  ],
};
