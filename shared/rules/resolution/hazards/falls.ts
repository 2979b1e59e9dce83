import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { rollSkill, skillBonus } from '../../creature/statistics/skills';
import { fallBegun } from '../../points/hazards';

const MOST_DICE = 20;

export interface Fall {
  feet: number;
  onto?: 'ground' | 'soft ground' | 'water';
  /** It jumps or dives on purpose. */
  meant?: boolean;
  besideWall?: boolean;
}

/** By Tumble, or by the other skill if that is better. */
function landsWell(table: Table, creature: Creature, skill: string, dc: number): boolean {
  const stats = table.stats(creature);
  const tumbles = 'tumble' in stats.sheet.skills && skillBonus(stats, 'tumble').total > skillBonus(stats, skill).total;
  return rollSkill(table, creature, tumbles ? 'tumble' : skill, dc).made;
}

/** How many of the first 10-foot stretches are harmless, and how many after them only bruise, with what die. */
function cushioning(table: Table, creature: Creature, { feet, onto, meant }: Fall) {
  if (onto === 'water') {
    const dives = meant && landsWell(table, creature, 'swim', 15 + 5 * Math.floor(feet / 50));
    return { harmless: dives ? Infinity : 2, bruising: 2, sides: 3 };
  }
  const harmless = Number(!!meant && landsWell(table, creature, 'jump', 15));
  return { harmless, bruising: Number(!!meant) + Number(onto === 'soft ground'), sides: 6 };
}

export function fall(table: Table, creature: Creature, how: Fall): void {
  const { feet } = table.rules.pipe(fallBegun, { table, creature, feet: how.feet, besideWall: !!how.besideWall });
  const { harmless, bruising, sides } = cushioning(table, creature, how);
  const dice = Math.min(MOST_DICE, Math.floor(feet / 10) - harmless);
  if (dice <= 0) return table.log?.('plain', `${creature.name} lands unhurt.`);
  const soft = Math.min(dice, bruising);
  const hurt = (count: number, die: number, nonlethal: boolean) => {
    const label = `${creature.name}’s fall${nonlethal ? ', nonlethal' : ''}`;
    return harmOf(table, creature, 'a fall', table.rollFormula(null, label, `${count}d${die}`), 'untyped', nonlethal);
  };
  const harms = [...(dice > soft ? [hurt(dice - soft, 6, false)] : []), ...(soft > 0 ? [hurt(soft, sides, true)] : [])];
  const parts = harms.flatMap((each) => each.parts);
  dealDamage({ table, creature, source: null, cause: 'a fall', parts, properties: ['falling'] });
}
