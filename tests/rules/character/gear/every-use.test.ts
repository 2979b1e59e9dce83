import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { bookItems } from '#shared/content/items/catalogue';
import { itemById } from '#shared/content/items/makers';
import { diceFrom } from '#shared/engine/dice';
import { Refusal } from '#shared/engine/refusal';
import { Table } from '#shared/engine/table';
import { presetChoices } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { usesOfItem } from '#shared/rules/character/gear/using';

const fresh = () => newState('Trial', presetChoices('by-the-book'), 1);
const rules = rulesetFor(fresh());

/** Uses an item on the first turn of a fight, and gives the actions that this took, or the refusal. */
function useInFight(stock, place) {
  const state = fresh();
  const table = new Table(state, rules, { dice: diceFrom(state.generator) });
  const add = (name, side) => {
    const id = `c${state.nextId}`;
    perform(table, { type: 'fight.add', name, side, sheet: { hp: 5000 } });
    return id;
  };
  const [creature, foe] = [add('Bearer', 'party'), add('Foe', 'foe')];
  perform(table, { type: 'gear.add', creature, item: { ...itemById(stock), equipped: true } });
  perform(table, { type: 'fight.initiative', creature, initiative: 50 });
  perform(table, { type: 'fight.start' });
  try {
    const { id } = state.creatures[creature].gear[0];
    perform(table, { type: 'gear.use', creature, id, place, targets: [foe] });
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
  return { spent: state.fight.combatants[creature]?.spent };
}

const SPENT = {
  move: { moves: 1, standard: false },
  standard: { moves: 0, standard: true },
  'full-round': { moves: 1, standard: true },
};

/** What the bare bearer lacks: a spell to store or recall, a form to take, or a foe with something magic. */
const NEEDS_MORE = /Choose a form|no wild shape|a spell ready|no prepared spell|Cast a spell first|no magic item/;

test('every use of every built-in item plays in a fight, and takes its action', { timeout: 30_000 }, () => {
  const uses = bookItems().flatMap(({ item }) =>
    usesOfItem({ rules }, { ...item, id: 'item' }).flatMap((use) => (use.donned ? [] : { ...use, item })),
  );
  expect(uses.length).toBeGreaterThan(500);
  for (const { item, place, power } of uses) {
    const { refusal, spent } = useInFight(item.stock, place);
    if (refusal) expect(refusal).toMatch(NEEDS_MORE);
    else expect(spent, `${item.name}: ${power.name}`).toEqual(SPENT[power.action ?? 'standard']);
  }
});
