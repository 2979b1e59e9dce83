import { describe, expect, test } from 'vitest';
import { hitPoints, skirmish } from '../support/skirmish';

const stillOpen = /^A question is still open for Wren: “.*”\. Answer or cancel it first\.$/;

describe('while an attack waits for its damage', () => {
  async function midAttack() {
    const scene = await skirmish();
    await scene.attack(scene.wren, scene.grub, 11);
    return scene;
  }

  test.each([
    ['the next turn', () => ['fight.next']],
    ['a delay', ({ wren }) => ['fight.delay', { creature: wren }]],
    ['a pause', () => ['fight.pause']],
    ['the end of the fight', () => ['fight.end']],
    ['a move of the clock, which has a question of its own', () => ['clock.advance', { rounds: 600 }]],
    ['a rest', () => ['rest.take']],
    ['the attacker’s removal', ({ wren }) => ['fight.remove', { creatures: [wren] }]],
    ['the target’s removal', ({ grub }) => ['fight.remove', { creatures: [grub] }]],
    ['a second attack', ({ wren, snag }) => ['attack.single', { creature: wren, target: snag, attack: 0 }]],
  ])('%s is refused, and the blow lands on its own turn', async (_, command) => {
    const scene = await midAttack();
    const { app, wren } = scene;
    await expect(app.run(...command(scene))).rejects.toThrow(stillOpen);
    await app.answer(6);
    expect(hitPoints(app)).toEqual([60, 21, 29]);
    expect(app.campaign).toMatchObject({ waiting: null, fight: { active: wren, round: 1 } });
  });

  test('a next turn that was worked out beforehand is refused too', async () => {
    const { app, attack, wren, grub, next } = await skirmish();
    await app.request('expect', { command: { type: 'fight.next' } });
    await attack(wren, grub);
    await expect(next()).rejects.toThrow(stillOpen);
  });

  test('another kind of question is asked on top, and undo drops one at a time', async () => {
    const { app, wren } = await midAttack();
    await app.run('roll.group', { creatures: [wren], test: { kind: 'save', save: 'will' } });
    expect(app.campaign.waiting.asks).toMatchObject([{ dice: 'd20' }]);
    await app.request('undo');
    await app.answer(6);
    expect(hitPoints(app)).toEqual([60, 21, 29]);
  });

  test('an attack that asks nothing is made, and the first still waits', async () => {
    const { app, grub, snag } = await midAttack();
    await app.run('attack.single', { creature: snag, target: grub, attack: 0 }, 'app');
    expect(app.campaign.waiting.asks).toMatchObject([{ who: 'Wren', dice: 'd8' }]);
  });

  test('the same attack sent again keeps its die, and is made once', async () => {
    const { app, attack, wren, grub } = await midAttack();
    await attack(wren, grub, 6);
    expect(hitPoints(app)).toEqual([60, 21, 29]);
    expect(app.campaign.waiting).toBeNull();
  });
});

test('a second purchase beyond the purse does not drop the first', async () => {
  const { app, wren } = await skirmish();
  const buy = (name) =>
    app.run('gear.add', { creature: wren, item: { kind: 'goods', name }, payer: 'purse', cost: 50 });
  await buy('Spyglass');
  await expect(buy('Lute')).rejects.toThrow('A question is still open');
  await app.answer();
  expect(app.named('Wren').gear.map(({ name }) => name)).toEqual(['Spyglass']);
});

test('undo drops only the open question, and says so', async () => {
  const { app, attack, damage, wren, grub, snag } = await skirmish();
  await damage(snag, 4);
  await attack(wren, grub, 11);
  expect(app.campaign.undo).toBe('the open question');
  await app.request('undo');
  expect(app.campaign).toMatchObject({ waiting: null, undo: '4 damage to Snag', redo: null });
  expect(hitPoints(app)).toEqual([60, 29, 25]);
});

test('redo and Amend wait for an open question', async () => {
  const { app, attack, damage, wren, grub, snag, next } = await skirmish();
  const seq = await damage(snag, 4);
  await next();
  await app.request('undo');
  await attack(wren, grub, 11);
  await expect(app.request('redo')).rejects.toThrow(stillOpen);
  await expect(app.request('amend', { seq })).rejects.toThrow(stillOpen);
});
