import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMoves, anyRules, countedIds, playMove, setUp } from '../support/random-play';
import { startService } from '../support/service';

const numRuns = Number(process.env.PROPERTY_RUNS ?? 6);

/** The campaign but for what a step that is played again is given anew. */
async function outcome(app) {
  const { state, documents, log } = await app.exported();
  const lines = log.flatMap(({ undone, lines }) => (undone ? [] : lines));
  return {
    state: { ...state, generator: null },
    documents,
    lines: lines.filter(({ parts }) => !`${parts[0]}`.startsWith('Amended, and')),
  };
}

/** Plays at random, and now and then calls `run` with a step that Amend reaches. */
function check(run) {
  const property = fc.asyncProperty(fc.nat(1e6), anyRules, anyMoves(40), async (seed, rules, moves) => {
    const app = await startService(undefined, { uuid: countedIds(seed) });
    await setUp(app, rules);
    for (const [index, move] of moves.entries()) {
      await playMove(app, move);
      const { amendable, waiting } = app.campaign;
      if (index % 4 === 3 && amendable.length > 0 && !waiting) await run(app, amendable[move[3] % amendable.length]);
    }
  });
  return fc.assert(property, { seed: 35, numRuns, endOnFailure: true });
}

test(
  'an amendment that changes nothing plays every step to the same end',
  () =>
    check(async (app, seq) => {
      const before = await outcome(app);
      await app.request('amend', { seq });
      expect(app.campaign.waiting).toBeNull();
      expect(await outcome(app)).toEqual(before);
    }),
  600_000,
);

test(
  'new dice for any step are either refused or undone in one step',
  () =>
    check(async (app, seq) => {
      const before = await outcome(app);
      const { answers } = await app.request('amendable', { seq });
      try {
        await app.request('amend', { seq, dice: Object.fromEntries(Object.keys(answers).map((key) => [key, null])) });
        while (app.campaign.waiting) await app.answer();
      } catch (error) {
        if (!error.refused || /damaged|file can hold/.test(error.message)) throw error;
        if (app.campaign.waiting) await app.request('cancel');
        return expect(await outcome(app)).toEqual(before);
      }
      const after = await outcome(app);
      await app.request('undo');
      expect(await outcome(app)).toEqual(before);
      await app.request('redo');
      expect(await outcome(app)).toEqual(after);
    }),
  600_000,
);
