import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { readCampaign } from '#shared/campaign/campaign-file';
import { step } from '#shared/engine/step';
import { rulesetFor } from '#shared/house-rules/registry';
import { anyMoves, anyRules, countedIds, playMove, setUp } from '../support/random-play';
import { startService } from '../support/service';

const numRuns = Number(process.env.PROPERTY_RUNS ?? 10);

function check(run, length = 60) {
  const property = fc.asyncProperty(fc.nat(1e6), anyRules, anyMoves(length), async (seed, rules, moves) => {
    const app = await startService(undefined, { uuid: countedIds(seed) });
    await setUp(app, rules);
    await run(app, moves);
  });
  return fc.assert(property, { seed: 35, numRuns, endOnFailure: true });
}

const withoutDice = ({ state: { generator, ...state }, documents }) => ({ state, documents });

function expectSound({ creatures, fight, now }) {
  for (const { name, hp, life, death, figures, effects, negativeLevels, level } of Object.values(creatures)) {
    const creature = `${name}, ${life} at ${hp} hp`;
    expect(
      Object.values(figures).every((value) => value === null || Number.isInteger(value)),
      creature,
    ).toBe(true);
    expect(life === 'dead', creature).toBe(death !== null);
    if (life === 'dead') continue;
    expect(hp, creature).toBeLessThanOrEqual(figures.maxHp);
    if (life === 'up') expect(hp, creature).toBeGreaterThan(0);
    if (life === 'dying') expect(hp, creature).toBeGreaterThan(figures.deadAt);
    expect(negativeLevels.filter(({ kind }) => kind !== 'fixed').length, creature).toBeLessThan(level);
    for (const { ends } of effects) expect(ends?.at ?? now, creature).toBeGreaterThanOrEqual(now - 1);
  }
  if (fight?.active) expect(fight.order).toContain(fight.active);
}

test(
  'random play under random house rules breaks no invariant, and a restart changes nothing',
  () =>
    check(async (first, moves) => {
      let app = first;
      for (const [index, move] of moves.entries()) {
        await playMove(app, move);
        expectSound(app.campaign);
        if (index % 3 > 0) continue;
        const { view, players } = app;
        app = await app.restart();
        expect(app.view).toEqual(view);
        expect(app.players).toEqual(players);
      }
    }),
  600_000,
);

test(
  'undoing everything gives the start, and redoing it the end',
  () =>
    check(async (started, moves) => {
      await started.request('importCampaign', { text: JSON.stringify(await started.exported()) });
      const start = await started.exported();
      for (const move of moves) await playMove(started, move);
      const end = await started.exported();
      const app = await started.restart();
      let steps = 0;
      for (; app.campaign.undo; steps++) await app.request('undo');
      expect(withoutDice(await app.exported())).toEqual(withoutDice(start));
      for (; steps > 0; steps--) await app.request('redo');
      expect(await app.exported()).toEqual(end);
    }),
  600_000,
);

test(
  'export then import is the identity',
  () =>
    check(async (app, moves) => {
      for (const move of moves) await playMove(app, move);
      const file = await app.exported();
      const elsewhere = await startService();
      await elsewhere.request('importCampaign', { text: JSON.stringify(file) });
      expect(await elsewhere.exported()).toEqual(file);
    }),
  600_000,
);

test(
  'a command does the same to plain state as to the service’s draft',
  () =>
    check(async (app, moves) => {
      for (const move of moves) {
        const { state } = readCampaign(JSON.stringify(await app.exported()));
        const { last } = app.campaign;
        await playMove(app, move);
        const played = app.campaign.last;
        if (!played || played.seq === last?.seq || ['reroll', 'wait', 'rule'].includes(move[0])) continue;
        const result = step(state, rulesetFor(state), (table) => perform(table, played.command), {
          answers: played.answers,
        });
        if (result.sequel) continue;
        const expected = await app.exported();
        expect(result.lines).toEqual(expected.log.find(({ seq }) => seq === played.seq)?.lines ?? []);
        expect(withoutDice({ ...expected, state: JSON.parse(JSON.stringify(state)) })).toEqual(withoutDice(expected));
      }
    }, 40),
  600_000,
);
