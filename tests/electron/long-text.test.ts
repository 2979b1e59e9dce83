import { expect, test } from 'vitest';
import { LongTexts, sendLongTexts } from '../../electron/long-text';

function sent(message) {
  const pieces = [];
  return { pieces, rest: structuredClone(sendLongTexts(message, (...piece) => pieces.push(piece))) };
}

test('a file’s text crosses in pieces, and its message waits for the last of them', () => {
  // The odd first character makes a piece end in the middle of a dragon.
  const text = `’${'🐉'.repeat(4_500_000)}`;
  const reply = { i: 'export', r: { ok: true, value: { name: 'Barrow Moor', text, partial: null } } };
  const { pieces, rest } = sent(reply);
  expect(pieces.map(([, piece]) => piece.length)).toEqual([4_000_000, 4_000_000, 1_000_001]);
  expect(JSON.stringify(rest).length).toBeLessThan(200);

  const texts = new LongTexts();
  for (const piece of pieces) {
    expect(texts.haveArrived(rest)).toBe(false);
    texts.add(...piece);
  }
  expect(texts.haveArrived(rest)).toBe(true);
  expect(texts.restore(rest)).toEqual(reply);
  expect(texts.haveArrived(rest), 'the pieces are let go').toBe(false);
});

test('any other message goes as it is', () => {
  const message = { m: 'patch', a: [[{ path: ['name'], value: NaN }]] };
  expect(sendLongTexts(message, () => expect.unreachable())).toBe(message);
});
