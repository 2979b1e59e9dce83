import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { strikeResolved, type Strike } from '../attacks/points';
import { takeItem } from './belongings';

const AMMUNITION: [weapon: RegExp, shot: RegExp][] = [
  [/crossbow/i, /\bbolts?\b/i],
  [/bow\b/i, /\barrows?\b/i],
  [/\bsling\b/i, /\bbullets?\b/i],
];

/** Only what is listed in the gear is counted, so a table that does not count arrows lists none. */
function spendShot({ table, creature, blow: { attack } }: Strike): void {
  if (!creature.gear || attack.range !== 'ranged' || !table.log) return;
  const [, shot] = AMMUNITION.find(([weapon]) => weapon.test(attack.name)) ?? [];
  const stack = shot && creature.gear.find(({ kind, name }) => kind === 'goods' && shot.test(name));
  if (!stack) return;
  if (stack.quantity === 1) table.log('cue', `That was ${creature.name}’s last ${stack.name.toLowerCase()}.`);
  takeItem(table, creature, stack, 1);
}

export const ammunition: Chapter = { changes: [on(strikeResolved, spendShot)] };
