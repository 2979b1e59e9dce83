import { expect, test } from 'vitest';
import { newState } from '#shared/campaign/session';
import { sheetSchema } from '#shared/model/sheet';
import { ruleChoicesSchema } from '#shared/model/state';
import { freshCreature } from '#shared/rules/creature/new-creature';
import { Arena } from '#shared/simulation/arena';
import { chance, differ } from '#shared/simulation/estimates';
import { defaultTactics } from '#shared/simulation/scenario';
import { playBatch } from '#shared/simulation/batch';
import { combined } from '#shared/simulation/totals';
import { foes, sampleScenario } from '../support/scenarios';

/** AC 11 against +0 is hit on 11 or more, half of the time. Nobody suffers critical hits, so a blow deals just its damage. */
const duellist = (hp, damage, more) =>
  sheetSchema.parse({
    hp,
    ac: 11,
    touch: 11,
    flatFooted: 11,
    attacks: [{ name: 'Club', bonus: 0, damage: `${damage}` }],
    defenses: { immunities: ['critical hits'] },
    ...more,
  });

/** The hero always acts first. */
function duel(hero, foe, rules = [], fights = 8000, count = 1) {
  const choices = ruleChoicesSchema.parse(Object.fromEntries(rules.map((id) => [id, { on: true }])));
  const campaign = { ...newState('Duel', choices, 1), nextId: 2 };
  campaign.creatures.c1 = freshCreature('c1', {
    name: 'Hero',
    role: 'pc',
    side: 'party',
    sheet: { ...hero, initiative: 40 },
  });
  const scenario = {
    campaign,
    party: ['c1'],
    rested: true,
    encounters: [[foe].flat().map((sheet) => ({ name: 'Foe', sheet, count }))],
    tactics: defaultTactics,
  };
  return playBatch(new Arena({ scenario, rules: choices, seed: 1 }), 0, fights);
}

function expectChance(totals, measure, exact) {
  const { low, high } = chance(totals.sums[measure][0], totals.fights);
  expect(exact, measure).toBeGreaterThanOrEqual(low);
  expect(exact, measure).toBeLessThanOrEqual(high);
}

// One blow decides it. The hero wins a round with ½, and it goes on with ¼: ½ ÷ ¾ = ⅔.
test('by the book, a blow to −8 kills unless one of two 10% rolls is made', () => {
  const totals = duel(duellist(4, 5), duellist(5, 12));
  expectChance(totals, 'victory', 2 / 3);
  expectChance(totals, 'anyDeath', (1 / 3) * 0.9 ** 2);
});

test('with the death number, 15, it takes seven failed rolls to die from −8', () => {
  expectChance(duel(duellist(4, 5), duellist(5, 12), ['death-number']), 'anyDeath', (1 / 3) * 0.9 ** 7);
});

test('at death’s door, Constitution 16 gives three more rolls', () => {
  expectChance(
    duel(duellist(4, 5, { abilities: { con: 16 } }), duellist(5, 12), ['deaths-door']),
    'anyDeath',
    (1 / 3) * 0.9 ** 5,
  );
});

test('stabilizing by Fortitude fails DC 18 on 1 to 17, and then DC 19 on 1 to 18', () => {
  expectChance(duel(duellist(4, 5), duellist(5, 12), ['fortitude-stabilize']), 'anyDeath', (1 / 3) * 0.85 * 0.9);
});

test('a fight that cannot end is cut off, and counted so', () => {
  const proof = { defenses: { reduction: [{ amount: 100, bypass: [] }] } };
  const { sums } = duel(duellist(4, 5, proof), duellist(5, 5, proof), [], 10);
  expect([sums.cutOff[0], sums.victory[0], sums.anyDeath[0]]).toEqual([10, 0, 0]);
});

test('a seed gives the same totals however the fights are shared out', () => {
  const trial = { scenario: sampleScenario([[foes('Ogre', 2)], [foes('Wight', 2)]]), rules: {}, seed: 3 };
  const parts = [
    [40, 60],
    [0, 15],
    [15, 40],
  ].map(([from, to]) => playBatch(new Arena(trial), from, to));
  expect(parts.reduce(combined)).toEqual(playBatch(new Arena(trial), 0, 60));
});

test('a small difference in few fights is noise, and in many it is not', () => {
  expect(differ(chance(10, 100), chance(14, 100))).toBe(false);
  expect(differ(chance(1000, 10_000), chance(1400, 10_000))).toBe(true);
});

test('the blows left over when a foe falls go to the next', () => {
  const claw = { name: 'Claw', natural: true, bonus: 30, damage: '5' };
  const totals = duel(duellist(1, 0, { attacks: [claw, claw] }), duellist(1, 100, { attacks: [] }), [], 2000, 2);
  // Only a natural 1 misses, so both fall in the first round 0.95² of the time, and a fight lasts 1.1 rounds on average.
  expect(totals.sums.rounds[0] / totals.fights).toBeGreaterThan(1.07);
  expect(totals.sums.rounds[0] / totals.fights).toBeLessThan(1.13);
});

test.each([
  ['a plain club passes over an incorporeal foe', {}, { subtypes: ['incorporeal'] }, 0.05],
  ['and over a swarm of Diminutive creatures', {}, { subtypes: ['swarm'], size: 'Diminutive' }, 0.05],
  ['a magic one is swung at the incorporeal first', { enhancement: 1 }, { subtypes: ['incorporeal'] }, 1],
])('%s', (_, club, elusive, survives) => {
  const hero = duellist(1, 0, { attacks: [{ name: 'Club', bonus: 30, damage: '5', ...club }] });
  const weakest = duellist(1, 0, { attacks: [], ...elusive });
  const killer = duellist(2, 0, { attacks: [{ name: 'Axe', bonus: 30, damage: '100' }] });
  const totals = duel(hero, [weakest, killer], [], 2000);
  // The killer lives through the first blow only if that misses on a 1 or goes elsewhere, and then hits on all but a 1.
  const died = totals.sums.anyDeath[0] / totals.fights;
  expect(died).toBeGreaterThan(survives * 0.95 - 0.02);
  expect(died).toBeLessThan(survives + 0.02);
});
