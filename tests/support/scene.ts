import { expect, onTestFinished } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { readPart } from '#shared/campaign/file';
import { newState } from '#shared/campaign/session';
import { answered } from '#shared/campaign/answers';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { step } from '#shared/engine/step';
import { presetChoices } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { logLineSchema } from '#shared/model/log';
import { ruleChoicesSchema, stateSchema } from '#shared/model/state';
import { z } from '#shared/model/zod';
import { creatureView } from '#shared/views/creature-view';
import { playersView } from '#shared/views/players-view';

const die = (sides) => (face) => ({ sides, face });
export const [d2, d3, d4, d6, d8, d10, d12, d20, d100] = [2, 3, 4, 6, 8, 10, 12, 20, 100].map(die);

function replyTo({ options = [] }, reply = null) {
  if (!reply?.label) return reply;
  const option = options.find(({ label }) => label.startsWith(reply.label));
  if (!option) throw new Error(`No option is “${reply.label}”: ${options.map(({ label }) => label).join(', ')}`);
  return option.id;
}

const savedSchema = z.object({ state: stateSchema, lines: z.array(logLineSchema) });

/**
 * A small scene with scripted dice, played on plain state. The test fails if a die or a reply is left unused, or if a
 * file could not hold what the scene ends with.
 *
 * `scene({ rules: ['death-number'], fighter: { hp: 20 }, ogre: { role: 'monster', hp: 29 } })`
 *
 * `rules` is a list of ids, or settings by id; `preset` is a preset's id. Every other key is a creature: a sheet's
 * fields, with `role` (a player character by default), `side` and `xp`. With `build` it is a built character, and takes
 * what `build.create` does. Commands take these keys in place of ids. Content may be written as format 1 had it, such as
 * `features: ['sneak attack +2d6']`, and is then read as an old file's is.
 */
export function scene({ rules = [], preset = 'by-the-book', ...cast } = {}) {
  const settings = Array.isArray(rules) ? Object.fromEntries(rules.map((id) => [id, {}])) : rules;
  const chosen = Object.fromEntries(Object.entries(settings).map(([id, each]) => [id, { on: true, settings: each }]));
  let state = newState('Scene', { ...presetChoices(preset), ...ruleChoicesSchema.parse(chosen) }, 1);
  const ids = {};
  let dice = [];
  let replies = [];
  const lines = [];
  onTestFinished(() => expect({ dice, replies }, 'left unused').toEqual({ dice: [], replies: [] }));
  onTestFinished(() => void readPart(savedSchema, JSON.parse(JSON.stringify({ state, lines }))));

  const idOf = (key) => ids[key] ?? key;
  const resolve = (command) =>
    Object.fromEntries(
      Object.entries(command).map(([field, value]) => {
        if (['creature', 'target', 'before'].includes(field)) return [field, idOf(value)];
        return [field, ['creatures', 'targets'].includes(field) ? value.map(idOf) : value];
      }),
    );
  const source = {
    save: () => state.generator,
    die(sides) {
      const next = dice.shift();
      if (next?.sides !== sides)
        throw new Error(`A d${sides} was rolled, but the script has ${next ? `a d${next.sides}` : 'no die'} next`);
      return next.face;
    },
  };

  function play(attempted) {
    const draft = structuredClone(state);
    const result = step(draft, rulesetFor(state), (table) => perform(table, attempted.command), {
      ...attempted,
      mode: 'app',
      dice: source,
    });
    if (result.kind === 'refused') throw new Error(result.reason);
    if (result.kind === 'ask') {
      table.asked.push(...result.asks.map(({ label }) => label));
      const given = Object.fromEntries(result.asks.map((ask) => [ask.key, replyTo(ask, replies.shift())]));
      return play(answered({ ...attempted, ...result }, given));
    }
    state = draft;
    lines.push(...result.lines);
    if (result.sequel) play({ command: result.sequel, answers: {} });
  }

  const table = {
    /** The labels of the choices and numbers asked for so far. */
    asked: [],
    get state() {
      return state;
    },
    get log() {
      return lines.map(({ parts }) => parts.map((part) => part.total ?? part).join('')).join('\n');
    },
    lines,
    id: idOf,
    /** Queues dice, in the order that they are rolled. */
    dice: (...next) => void (dice = [...dice, ...next.flat()]),
    /** Queues replies to choices (an option's id, or `{ label }` with the start of its label) and numbers. Without one, a question takes its default. */
    reply: (...next) => void (replies = [...replies, ...next]),
    /** Throws the reason if the command is refused. */
    run: (type, input = {}) => play({ command: withTypedContent({ type, ...resolve(input) }), answers: {} }),
    /** The creature as the DM's window sees it: `hp`, `life`, `figures.ac`, `attacks`, `conditions`, … */
    get: (key) => creatureView(state.creatures[idOf(key)], rulesetFor(state)),
    players: () => playersView(state, rulesetFor(state)),
    add(key, { role = 'pc', side = role === 'pc' ? 'party' : 'foe', xp, hidden, name = key, ...fields } = {}) {
      ids[key] = `c${state.nextId}`;
      if (fields.build) return table.run('build.create', { name, role, xp, ...fields });
      const sheet = { hp: 100, ...fields };
      if (side === 'party') table.run('party.add', { name, role, xp, sheet });
      else table.run('fight.add', { name, role, side, hidden, sheet });
    },
    /** Starts a fight with the party and the foes on these initiative counts. */
    start(initiatives) {
      if (state.party.length > 0) table.run('fight.addParty');
      for (const [creature, initiative] of Object.entries(initiatives))
        table.run('fight.initiative', { creature, initiative });
      table.run('fight.start');
    },
    next(turns = 1) {
      for (let turn = 0; turn < turns; turn++) table.run('fight.next');
    },
    get active() {
      return Object.keys(ids).find((key) => ids[key] === state.fight.active);
    },
    attack: (creature, target, input = {}) => table.run('attack.single', { creature, target, attack: 0, ...input }),
    fullAttack: (creature, target, input = {}) => table.run('attack.full', { creature, target, routine: 0, ...input }),
    damage: (creature, amount, input = {}) =>
      table.run('hp.damage', { creatures: [creature], amount: `${amount}`, ...input }),
    heal: (creature, amount) => table.run('hp.heal', { creatures: [creature], amount: `${amount}` }),
    setHp: (creature, hp) => table.run('hp.set', { creature, hp }),
    act: (creature, action, ...targets) => table.run('creature.act', { creature, action, targets }),
    use: (creature, power, ...targets) => table.run('power.use', { creature, power, targets }),
    wait: (rounds) => table.run('clock.advance', { rounds }),
    damageTo: (key) => table.get(key).wounds,
  };
  for (const [key, creature] of Object.entries(cast)) table.add(key, creature);
  return table;
}
