import { pick } from 'es-toolkit';
import { expect, test } from 'vitest';
import { spell } from './casting';
import { scene } from './scene';

/** Casts a spell of the book at a caster level and a DC. A long casting takes effect at once. */
export const castSpell = (table, creature, name, targets = [], { cl = 10, dc = 15, switches, ...more } = {}) =>
  table.run('power.use', {
    creature,
    power: spell(name, cl, dc),
    targets,
    switches: { 'at once': 1, ...switches },
    ...more,
  });

/** Beside the fields of a creature's view: `damage`, the names of its `effects`, and the rounds that the longest `lasts`. */
export function expectState(table, key, expected) {
  const view = table.get(key);
  const left = view.effects.map(({ ends }) => (ends ? ends.at - table.state.now : Infinity));
  const lasts = left.includes(Infinity) ? null : Math.max(0, ...left);
  const effects = expected.effects?.some((each) => typeof each === 'object')
    ? view.effects
    : view.effects.map(({ name }) => name);
  expect(pick({ ...view, damage: view.wounds, effects, lasts }, Object.keys(expected)), key).toMatchObject(expected);
}

/** `use` uses the spell or the power, as `castSpell` does. */
export function play(name, details, use = castSpell) {
  const {
    cl = 10,
    dc = 15,
    caster,
    target = {},
    others,
    rules,
    fight,
    dice = [],
    reply = [],
    form,
    switches,
  } = details;
  const { aim, targets: most } = details.power ?? spell(name);
  const alone = (aim === 'self' || most === '0') && !details.target;
  const sheets = details.targets ?? (alone ? [] : [target]);
  const keys = sheets.map((_, index) => (index === 0 ? 'target' : `target${index + 1}`));
  const side = aim === 'ally' || aim === 'allies' ? 'party' : 'foe';
  const targets = Object.fromEntries(sheets.map((sheet, index) => [keys[index], { role: 'npc', side, ...sheet }]));
  const cast = { caster: { role: 'npc', side: 'party', ...caster }, ...targets, ...others };
  const table = scene({ rules, ...cast });
  if (fight) table.start(Object.fromEntries(Object.keys(cast).map((key, index) => [key, 30 - index])));
  details.before?.(table);
  table.dice(...dice);
  table.reply(...reply);
  use(table, 'caster', name, keys, { cl, dc, form, switches });
  const subjects = aim === 'self' || keys.length === 0 ? ['caster'] : keys;
  [details.gives ?? []].flat().forEach((expected, index) => expectState(table, subjects[index], expected));
  if (details.casterGets) expectState(table, 'caster', details.casterGets);
  for (const words of [details.logs ?? []].flat()) expect(table.log).toMatch(words);
  details.then?.(table);
}

/** The names of the spells that have been given a scene. */
export const withScenes = new Set();

/**
 * One test for each row of a spell's name and its scene, in which `caster` casts it on `target`, or on `targets`. All have
 * 100 hp, AC 10 and +0 on saves unless their sheets say otherwise. The caster level `cl` is 10 and the `dc` is 15.
 *
 * `dice` and `reply` are for the casting. `gives` is what each target is left with, as `expectState` takes it, and
 * `casterGets` the same for the caster. `fight` starts one on the caster's turn, with any `others` last. `before` and
 * `then` are given the scene.
 */
export function playSpells(rows) {
  for (const [name, details] of rows) {
    withScenes.add(name);
    test(details.title ? `${name}: ${details.title}` : name, () => play(name, details));
  }
}
