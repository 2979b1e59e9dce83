import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesetFor } from '#shared/house-rules/registry';
import { everyCreature } from '#shared/model/every-creature';
import { patchView } from '#shared/views/diff';
import { playersView } from '#shared/views/players-view';
import { memoryFolder } from '../support/backup-folder';
import {
  anyMoves,
  anyRules,
  campaignKinds,
  countedIds,
  downtimeKinds,
  playMove,
  secretKinds,
  setUp,
} from '../support/random-play';
import { startService } from '../support/service';
import { turnLedger } from '../support/turn-ledger';

const numRuns = Number(process.env.PROPERTY_RUNS ?? 4);
const seed = Number(process.env.PROPERTY_SEED ?? 35);

/** Another window on the same service, which sends its commands from its own copy of the view. */
async function secondWindow(app) {
  const window = Object.create(app, { campaign: { get: () => window.view.campaign }, view: { writable: true } });
  app.service.dms.join({
    show: (view) => (window.view = structuredClone(view)),
    patch: (patches) => (window.view = patchView(window.view, structuredClone(patches))),
  });
  app.service.greet();
  await app.service.idle();
  return window;
}

async function expectFilesOpen(app, file) {
  const imported = await startService();
  await imported.request('importCampaign', { text: JSON.stringify(file) });
  expect(await imported.exported()).toEqual(file);

  // A folder that holds only this backup, on a machine that has lost everything else.
  app.folders[0] = memoryFolder();
  await app.request('backUp');
  const restored = await startService(undefined, { folders: [app.folders[0]] });
  const { backups } = await restored.request('backups');
  await restored.request(
    'restoreBackup',
    backups.find(({ campaign }) => campaign === app.campaign.id),
  );
  expect(await restored.exported()).toEqual(file);
}

/** The same campaign with other secrets: other true names, numbers and causes, and nobody lurking or kept aside. */
function withOtherSecrets(original) {
  const state = { ...structuredClone(original), purse: 1, memorial: [], retired: [] };
  for (const secret of ['traps', 'spoils', 'drawn', 'journey', 'stash']) delete state[secret];
  if (state.latestFind) state.latestFind.from = 'Another';
  const roll = state.fight?.lastRoll;
  if (state.creatures[roll?.creature]?.side === 'foe') roll.total = 99;
  if (state.creatures[roll?.target]?.side === 'foe') roll.damage = 99;
  for (const paused of Object.values(state.paused)) paused.creatures = {};
  for (const creature of Object.values(state.creatures)) {
    const combatant = state.fight?.combatants[creature.id];
    if (creature.alias !== undefined) Object.assign(creature, { name: 'Another', portrait: 'another' });
    if (creature.side === 'foe') Object.assign(creature.sheet, { notes: 'Another', cr: 30 });
    for (const effect of creature.effects) {
      const byFoe = effect.source && original.creatures[effect.source]?.side !== 'party';
      if (effect.visible !== true && (byFoe || creature.side === 'foe' || effect.visible === false))
        effect.name = 'Another';
    }
    if (!combatant?.hidden || creature.side !== 'foe') continue;
    delete state.creatures[creature.id];
    delete state.fight.combatants[creature.id];
  }
  return state;
}

function expectSecretsKept({ players }, state) {
  expect({ ...playersView(withOtherSecrets(state), rulesetFor(state)), pictures: players.pictures }).toEqual(players);
}

function expectContentKept(state) {
  if (everyCreature(state).some(({ creature }) => creature.build?.race === 'Fenfolk'))
    expect(state.content.races).toMatchObject([{ name: 'Fenfolk' }]);
}

test('after every step of a random campaign its files open, turns are fair and secrets are kept', async () => {
  const play = async (ids, rules, moves) => {
    const app = await startService(undefined, { uuid: countedIds(ids) });
    await setUp(app, rules);
    const windows = [app, await secondWindow(app)];
    const observe = turnLedger();
    let amending = false;
    let checked;
    for (const move of moves) {
      const [kind, first, second] = move;
      const before = app.campaign;
      // An open question is answered in a step of its own, or is left open for the next move to meet.
      const settling = before.waiting && second % 3 > 0;
      amending = ['reroll', 'amendEarlier'].includes(kind) || (amending && !!before.waiting);
      await playMove(
        windows[first % 2],
        settling ? ['answer', ...move.slice(1)] : move,
        second % 4 === 0 || !!before.waiting,
      );
      expect(windows[1].view).toEqual(app.view);
      expect(app.view.fault).toBeNull();
      observe(before, app.campaign, amending);
      const file = await app.exported();
      const text = JSON.stringify(file);
      if (text === checked) continue;
      checked = text;
      await expectFilesOpen(app, file);
      expectSecretsKept(app, file.state);
      expectContentKept(file.state);
    }
  };
  const property = fc.asyncProperty(fc.nat(1e6), anyRules, anyMoves(120, campaignKinds), play);
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
}, 3_600_000);

test('whatever is done to the order, each creature has one turn a round', async () => {
  const rearranging = ['drag', 'recount', 'group', 'delay', 'stepIn'];
  const others = ['remove', 'rejoin', 'stranger', 'hide', 'retire', 'unretire', 'pause', 'resume', 'damage', 'undo'];
  const kinds = [...Array(14).fill('next'), ...rearranging, ...rearranging, ...others];
  const play = async (ids, moves) => {
    const app = await startService(undefined, { uuid: countedIds(ids) });
    await setUp(app, []);
    const observe = turnLedger();
    for (const move of moves) {
      const before = app.campaign;
      // A fight that is paused is taken up again at once, so that the rounds go on.
      await playMove(app, before.fight ? move : ['resume']);
      observe(before, app.campaign);
    }
  };
  await fc.assert(fc.asyncProperty(fc.nat(1e6), anyMoves(300, kinds), play), { seed, numRuns, endOnFailure: true });
}, 3_600_000);

test('traps, tables, treasure and journeys keep their secrets', async () => {
  const kinds = [...secretKinds, ...downtimeKinds, 'next', 'attack', 'stranger', 'rejoin', 'undo'];
  const play = async (ids, moves) => {
    const app = await startService(undefined, { uuid: countedIds(ids) });
    await setUp(app, []);
    for (const move of moves) {
      const before = app.players;
      await playMove(app, move);
      if (secretKinds.includes(move[0])) expect(app.players).toEqual(before);
      expect(JSON.stringify(app.players)).not.toContain('Secret');
      expectSecretsKept(app, (await app.exported()).state);
    }
    await expectFilesOpen(app, await app.exported());
  };
  await fc.assert(fc.asyncProperty(fc.nat(1e6), anyMoves(60, kinds), play), { seed, numRuns, endOnFailure: true });
}, 3_600_000);
