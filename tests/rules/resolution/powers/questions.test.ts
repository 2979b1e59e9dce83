import { expect, test } from 'vitest';
import { answered } from '#shared/campaign/answers';
import { perform } from '#shared/campaign/commands';
import { step } from '#shared/engine/step';
import { rulesetFor } from '#shared/house-rules/registry';
import { spell } from '../../../support/casting';
import { scene } from '../../../support/scene';

/** The rolls asked of Vex when every die is typed and comes up 1. */
function castersRolls(name, ...targets) {
  const veteran = { classes: [{ name: 'Fighter', level: 9 }] };
  const { state, id } = scene({ Vex: {}, Brand: veteran, Orla: veteran });
  const command = { type: 'power.use', creature: id('Vex'), power: spell(name, 9), targets: targets.map(id) };
  const asked = [];
  for (let attempt = { command, answers: {} }; ;) {
    const play = (table) => perform(table, command);
    const result = step(structuredClone(state), rulesetFor(state), play, { ...attempt, mode: 'typed' });
    if (result.kind === 'refused') throw new Error(result.reason);
    if (result.kind === 'done') return asked.filter(({ kind, who }) => kind === 'roll' && who === 'Vex');
    asked.push(...result.asks);
    const least = result.asks.map(({ key, kind, min }) => [key, kind === 'roll' ? min : null]);
    attempt = answered({ ...attempt, ...result }, Object.fromEntries(least));
  }
}

test('a die for each target says whose it is', () => {
  expect(castersRolls('cloudkill', 'Orla', 'Brand')).toMatchObject([
    { label: 'Cloudkill: ability loss', dice: 'd4', against: 'on Orla' },
    { label: 'Cloudkill: ability loss', dice: 'd4', against: 'on Brand' },
  ]);
});

test('the die keeps its key when the target is changed', () => {
  const [[one], [other]] = ['Orla', 'Brand'].map((target) => castersRolls('cloudkill', target));
  expect(other).toEqual({ ...one, against: 'on Brand' });
});

test('a duration that is rolled for a target names it', () => {
  expect(castersRolls('cause fear', 'Vex').filter(({ dice }) => dice === 'd4')).toMatchObject([{ against: 'on Vex' }]);
});

test('one roll for all the targets names none', () => {
  expect(castersRolls('fireball', 'Orla', 'Brand')).toMatchObject([{ dice: '9d6', against: null }]);
});
