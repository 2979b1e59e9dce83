import { sumBy } from 'es-toolkit';
import { newState } from '#shared/campaign/session';
import { copperIn, HIGHEST_LEVEL, rollHoard, worthOf } from '#shared/content/treasure/hoard';
import type { Found } from '#shared/content/treasure/random-arms';
import { diceFrom } from '#shared/engine/dice';
import { refuse } from '#shared/engine/refusal';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { timesText, titleOf } from '#shared/model/item-figures';
import type { Options } from './calls';
import { wholeNumber } from './whole-number';

const toCopper = (goldPieces: number) => Math.round(goldPieces * 100) / 100;

const describe = (things: Found[]) => ({
  name: things.map((each) => timesText(titleOf(each), each.quantity)).join('; '),
  value: toCopper(worthOf(things)),
  ...(things[0]?.newCharges && { charges: things[0].charges }),
});

export function treasure(options: Options) {
  if (options.level === undefined) refuse(`Give the treasure’s level with --level, from 1 to ${HIGHEST_LEVEL}.`);
  const level = wholeNumber('level', options.level, 1, 1, HIGHEST_LEVEL);
  const length = wholeNumber('count', options.count, 1, 1, 100_000);
  const state = newState('Treasure', {}, wholeNumber('seed', options.seed, 1, 0, 2 ** 32 - 1));
  const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
  return Array.from({ length }, () => {
    const { coins, ...hoard } = rollHoard(table, level);
    const goods = hoard.goods.map((each) => describe([each]));
    const items = hoard.items.map(({ grade, things }) => ({ ...describe(things), grade }));
    const value = toCopper(copperIn(coins) / 100 + sumBy([...goods, ...items], (each) => each.value));
    return { coins, goods, items, value };
  });
}
