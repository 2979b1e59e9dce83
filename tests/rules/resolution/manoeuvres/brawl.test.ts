import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { monsters } from '#shared/content/monsters';
import { diceFrom, seedGenerator } from '#shared/engine/dice';
import { step } from '#shared/engine/step';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { stateSchema } from '#shared/model/state';
import { attackSwitches } from '#shared/rules/points/attacks';
import { actions } from '#shared/rules/points/offers';
import { Table } from '#shared/engine/table';
import { answered } from '#shared/campaign/answers';

const BRAWLS = 4;
const COMMANDS = 80;

/** Plays a command to its end with any answers, or leaves the state as it was if it is refused. */
function play(state, rules, dice, attempt) {
  const draft = structuredClone(state);
  const result = step(draft, rules, (table) => perform(table, attempt.command), { ...attempt, mode: 'app', dice });
  if (result.kind !== 'ask') return result.kind === 'done' ? draft : state;
  const replies = result.asks.map(({ key, options }) => [key, options?.[dice.die(options.length) - 1].id ?? null]);
  return play(state, rules, dice, answered({ ...attempt, ...result }, Object.fromEntries(replies)));
}

test.each(presets.map(({ id }, index) => [id, index]))(
  'monsters brawl under %s with every action and switch, and each hold has two ends',
  (preset, seed) => {
    const dice = diceFrom(seedGenerator(seed));
    const any = (items) => items[dice.die(items.length) - 1];
    for (let brawl = 0; brawl < BRAWLS; brawl++) {
      let state = newState('Brawl', presetChoices(preset), seed);
      const rules = rulesetFor(state);
      const run = (type, input = {}) =>
        (state = play(state, rules, dice, { command: { type, ...input }, answers: {} }));
      for (const side of ['party', 'foe', 'party', 'foe']) {
        const { name, sheet } = any(monsters.filter((monster) => monster.sheet.cr <= 8));
        run('fight.add', { name, sheet, side, role: any(['npc', 'monster']) });
      }
      run('fight.start');
      for (let played = 0; played < COMMANDS; played++) {
        const [creature, other] = [any(Object.values(state.creatures)), any(Object.values(state.creatures))];
        const table = new Table(state, rules, { dice });
        const open = rules
          .list(actions, rules.derive(creature, rules))
          .filter(({ item }) => item.when?.({ table, creature, stats: table.stats(creature) }) ?? true);
        const aim = {
          creature: creature.id,
          target: other.id,
          switches: { [any(rules.list(attackSwitches)).item.id]: 1 },
        };
        const act = () =>
          run('creature.act', { creature: creature.id, action: any(open).item.id, targets: [other.id] });
        any([
          act,
          act,
          act,
          () => run('attack.full', { ...aim, routine: 0 }),
          () => run(any(['fight.next', 'fight.next', 'fight.delay', 'fight.ready'])),
          () => run('fight.stepIn', aim),
        ])();
        const holds = Object.values(state.creatures).flatMap(({ id, effects }) =>
          effects.flatMap(({ key, source }) => (key === 'grapple' ? [[id, source]] : [])),
        );
        expect(holds.map(String).sort()).toEqual(holds.map((ends) => String(ends.toReversed())).sort());
      }
      expect(stateSchema.safeParse(state).error).toBeUndefined();
    }
  },
  60_000,
);
