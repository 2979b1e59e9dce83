import { describe, expect, test, vi } from 'vitest';
import { DAY } from '#shared/model/time';
import { lineText } from '#shared/model/words';
import { hitPoints, skirmish } from '../support/skirmish';

/** Amends a step's command with `fields`, and its dice in their order with `dice`. */
async function amend(app, seq, fields = {}, ...dice) {
  const { command, answers } = await app.request('amendable', { seq });
  const changed = Object.keys(answers).flatMap((key, index) => (dice[index] === undefined ? [] : [[key, dice[index]]]));
  await app.request('amend', { seq, command: { ...command, ...fields }, dice: Object.fromEntries(changed) });
}

const standing = (app) => Object.values(app.campaign.log).filter(({ undone }) => !undone);
const stateOf = async (app) => ({ ...(await app.exported()).state, generator: null });

describe('the last step', () => {
  test('stands if the amendment is cancelled at its damage', async () => {
    const { app, attack, wren, grub } = await skirmish();
    const seq = await attack(wren, grub, 10);
    const before = await app.exported();
    await amend(app, seq, { switches: { flanking: 1 } });
    expect(app.campaign.waiting.asks).toMatchObject([{ dice: 'd8' }]);
    expect(await app.exported()).toEqual(before);
    await app.request('cancel');
    expect(await app.exported()).toEqual(before);
    expect(app.campaign).toMatchObject({ undo: 'Wren attacks Grub', redo: null, last: { seq } });
  });

  test('stands again when a reroll is undone', async () => {
    const { app, attack, wren, grub } = await skirmish();
    const seq = await attack(wren, grub, 11, 6);
    await amend(app, seq, {}, 2, null);
    expect([hitPoints(app), app.campaign.undo]).toEqual([[60, 29, 29], 'Amend “Wren attacks Grub”']);
    await app.request('undo');
    expect([hitPoints(app), standing(app).at(-1).seq]).toEqual([[60, 21, 29], seq]);
    await app.request('undo');
    expect(hitPoints(app)).toEqual([60, 29, 29]);
  });
});

/** Wren hits Grub for 8, Grub hits her for 12, and Snag takes 3 on his own turn. */
async function threeActionsOn() {
  const scene = await skirmish();
  const { attack, damage, next, wren, grub, snag } = scene;
  const seq = await attack(wren, grub, 11, 6);
  await next();
  await attack(grub, wren, 15, 5);
  await next();
  await damage(snag, 3);
  return { ...scene, seq };
}

describe('an earlier step', () => {
  test('takes another target, and the later steps keep their dice', async () => {
    const { app, seq, snag } = await threeActionsOn();
    await amend(app, seq, { target: snag });
    expect([hitPoints(app), app.campaign.fight.active]).toEqual([[48, 29, 18], snag]);
    const entries = standing(app).slice(-5);
    expect(entries.map(({ label }) => label)).toEqual([
      'Wren attacks Snag',
      'Next turn',
      'Grub attacks Wren',
      'Next turn',
      '3 damage to Snag',
    ]);
    expect(lineText(entries[0].lines[0])).toBe('Amended, and 4 later steps played again.');
    expect(Object.values(app.campaign.log).filter(({ undone }) => undone)).toHaveLength(5);
  });

  test('is amended in one step, which is undone and redone after a restart', async () => {
    const { app, seq, snag } = await threeActionsOn();
    const [before, logBefore] = [await stateOf(app), standing(app)];
    await amend(app, seq, { target: snag });
    const [after, logAfter] = [await stateOf(app), standing(app)];
    const again = await app.restart();
    expect(again.view).toEqual(app.view);
    await again.request('undo');
    expect([await stateOf(again), standing(again)]).toEqual([before, logBefore]);
    await again.request('redo');
    expect([await stateOf(again), standing(again)]).toEqual([after, logAfter]);
  });

  test('can be amended again, as can one that was played again, but not the one that it replaced', async () => {
    const { app, seq, snag } = await threeActionsOn();
    const seqOf = (label) => standing(app).findLast((entry) => entry.label === label).seq;
    await amend(app, seq, { target: snag });
    await expect(amend(app, seq)).rejects.toThrow('amended already');
    await amend(app, seqOf('3 damage to Snag'), { amount: '5' });
    await amend(app, seqOf('Grub attacks Wren'), {}, 15, 2);
    await amend(app, seqOf('Wren attacks Snag'), {}, 11, 1);
    expect(hitPoints(app)).toEqual([51, 29, 21]);
    for (let step = 0; step < 4; step++) await app.request('undo');
    expect(hitPoints(app)).toEqual([48, 21, 26]);
  });

  test('leaves the app’s own later dice as they fell', async () => {
    const { app, damage, grub, snag, wren } = await skirmish();
    const seq = await damage(grub, '1d4');
    await damage(wren, '12d4');
    const { hp } = app.named('Wren');
    await amend(app, seq, { creatures: [snag], amount: '3d1' });
    expect(hitPoints(app)).toEqual([hp, 29, 26]);
  });

  test('is in reach in this round and the last, and no longer', async () => {
    const { app, seq, next, snag } = await threeActionsOn();
    for (let turn = 0; turn < 3; turn++) await next();
    expect(app.campaign).toMatchObject({ fight: { round: 2, active: snag }, amendable: expect.arrayContaining([seq]) });
    await next();
    expect(app.campaign.amendable).toEqual([]);
    await expect(amend(app, seq)).rejects.toThrow('out of Amend’s reach');
  });

  test('is in reach for twenty steps outside a fight', async () => {
    const { app, damage, wren } = await skirmish();
    await app.run('fight.end');
    const seq = await damage(wren, 9);
    for (let step = 0; step < 19; step++) await app.run('purse.change', { copper: 1 });
    await amend(app, seq, { amount: '6' });
    expect([app.named('Wren').hp, app.campaign.purse, app.campaign.amendable.length]).toEqual([54, 19, 1]);
    await app.run('purse.change', { copper: 1 });
    expect(app.campaign.amendable).toEqual([]);
  });

  test('is left whole by a write that fails', async () => {
    const { app, seq, snag } = await threeActionsOn();
    const before = await app.exported();
    vi.spyOn(app.store, 'write').mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'));
    await expect(amend(app, seq, { target: snag })).rejects.toThrow('The disk is full');
    expect(await app.exported()).toEqual(before);
  });
});

describe('a later step', () => {
  test('that would fall on another turn is named, and nothing changes', async () => {
    const { app, attack, damage, next, wren, grub, snag } = await skirmish();
    const seq = await damage(snag, 4);
    await next();
    await attack(grub, wren, 15, 5);
    const before = await app.exported();
    await expect(amend(app, seq, { creatures: [grub], amount: '45' })).rejects.toThrow(
      'A later step, “Grub attacks Wren”, cannot be played again. It would fall on Snag’s turn in round 1. Nothing has changed.',
    );
    expect(await app.exported()).toEqual(before);
  });

  test('that ended an effect which is no longer there is named', async () => {
    const { app, grub, snag } = await skirmish();
    await app.run('effect.condition', { creatures: [grub], condition: 'shaken', rounds: 5 });
    const seq = app.campaign.step;
    const effect = app.named('Grub').effects.find(({ key }) => key === 'shaken').id;
    await app.run('effect.end', { creature: grub, effect });
    await expect(amend(app, seq, { creatures: [snag] })).rejects.toThrow('“End Shaken on Grub”, cannot be played');
  });

  test('finds the creatures and effects that it named, though the amended step makes more', async () => {
    const { app, damage, wren, grub, snag } = await skirmish();
    await app.run('effect.condition', { creatures: [grub], condition: 'shaken', rounds: 5 });
    const seq = app.campaign.step;
    const isShaken = ({ key }) => key === 'shaken';
    await app.run('fight.add', { name: 'Wolf', sheet: { hp: 13 } });
    await damage(app.named('Wolf').id, 5);
    await app.run('effect.end', { creature: grub, effect: app.named('Grub').effects.find(isShaken).id });
    await amend(app, seq, { creatures: [wren, snag, grub] });
    expect(app.named('Wolf').hp).toBe(8);
    expect(['Wren', 'Grub', 'Snag'].map((name) => app.named(name).effects.some(isShaken))).toEqual([true, false, true]);
    await app.run('effect.condition', { creatures: [grub], condition: 'dazed', rounds: 5 });
    const { creatures } = await stateOf(app);
    const numbers = Object.values(creatures).flatMap((each) => [each, ...each.effects].map(({ id }) => id.slice(1)));
    expect(new Set(numbers).size).toBe(numbers.length);
  });

  /** Two attacks miss Grub by 1, and Snag is knocked prone, which is 4 off AC against melee. */
  async function proneByMistake() {
    const scene = await skirmish();
    const { app, attack, wren, grub, snag } = scene;
    await app.run('effect.condition', { creatures: [snag], condition: 'prone', rounds: null });
    const seq = app.campaign.step;
    for (let blow = 0; blow < 2; blow++) await attack(wren, grub, 10);
    await amend(app, seq, { creatures: [grub] });
    return scene;
  }

  test('that now hits asks for its damage, across a restart, and nothing changes until the last answer', async () => {
    const { app } = await proneByMistake();
    const [first] = app.campaign.waiting.asks;
    expect(lineText(app.campaign.waiting.lines.at(-1))).toBe('Playing “Wren attacks Grub” again.');
    await app.answer(6);
    const again = await app.restart();
    expect(again.campaign.waiting.asks[0].key).not.toBe(first.key);
    expect(hitPoints(again)).toEqual([60, 29, 29]);
    await again.answer(1);
    expect([hitPoints(again), again.campaign.waiting]).toEqual([[60, 18, 29], null]);
    await again.request('undo');
    expect(hitPoints(again)).toEqual([60, 29, 29]);
  });

  test('that is asking lets a note be saved, and nothing else happen', async () => {
    const { app, damage, snag } = await proneByMistake();
    await expect(damage(snag, 1)).rejects.toThrow('A question is still open');
    await app.run('note.save', { id: 'notes', title: 'Notes', text: 'Grub fell.' });
    for (const die of [6, 1]) await app.answer(die);
    await app.request('undo');
    expect(await app.request('document', { kind: 'note', id: 'notes' })).toMatchObject({ text: 'Grub fell.' });
  });

  test('that ran the clock through its stops has the same dice at each', async () => {
    const { app, damage, wren } = await skirmish();
    await app.run('fight.end');
    await app.run('purse.change', { copper: 1 });
    const seq = await damage(wren, 9);
    for (const mode of ['app', 'typed']) {
      await app.run('drain.add', { creature: wren, count: 1, dc: 5, source: 'a wight' });
      await app.run('clock.advance', { rounds: 2 * DAY }, mode);
      while (app.campaign.waiting) await app.answer(20);
    }
    const lastLines = () =>
      standing(app).flatMap(({ lines }) => lines.map(lineText).filter((text) => /DC 5/.test(text)));
    const [{ now }, saves] = [app.campaign, lastLines()];
    expect(saves.length).toBeGreaterThanOrEqual(2);
    await amend(app, seq, { amount: '6' });
    expect([app.campaign.waiting, app.campaign.now, lastLines()]).toEqual([null, now, saves]);
  });
});

test('an amendment can be undone after the steps that it replaced have left the history', async () => {
  const { app, seq, snag } = await threeActionsOn();
  // The history is cut to its newest 500 steps when it holds 600, of which the amendment is then the oldest.
  const { length } = app.service.repository.current.session.undo;
  for (let step = length; step < 100; step++) await app.run('campaign.rename', { name: `Night ${step}` });
  await amend(app, seq, { target: snag });
  const label = app.campaign.undo;
  for (let step = 0; step < 580; step++) await app.run('campaign.rename', { name: `Day ${step}` });
  while (app.campaign.undo !== label) await app.request('undo');
  await app.request('undo');
  expect([hitPoints(app), app.campaign.undo]).toEqual([[48, 21, 26], null]);
}, 60_000);
