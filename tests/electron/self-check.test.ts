import { expect, test } from 'vitest';
import { runSteps } from '../../electron/self-check/steps';

/** An app in which everything is there at once, but for its one flaw. */
async function checkWith(flaw) {
  let active = 'Pip';
  let killed = false;
  let starts = 0;
  const open = async () => {
    if (starts++ > 0 && flaw === 'forgets') active = 'Pip';
    return {
      async ask({ page, selector, text, click }) {
        if (click && text === 'Next turn') active = 'Ghoul';
        if (page === 'players' && flaw === 'no window') return null;
        return selector.includes('.name') ? active : (text ?? null);
      },
      quit: () => new Promise((quit) => flaw !== 'lingers' && quit()),
      kill: async () => void (killed = true),
    };
  };
  const lines = [];
  const passed = await runSteps(open, { print: (line) => lines.push(line), patience: 200 });
  return { passed, killed, notOk: lines.filter((line) => !line.startsWith('ok')) };
}

test('the self-check fails an app that forgets the turn', async () => {
  expect(await checkWith('forgets')).toMatchObject({
    passed: false,
    notOk: ['FAILED  Find the turn kept: It was Ghoul’s turn, and is now Pip’s.', 'The self-check failed.'],
  });
});

test('it fails and ends an app that lingers, and skips the later steps', async () => {
  expect(await checkWith('lingers')).toEqual({
    passed: false,
    killed: true,
    notOk: [
      'FAILED  Quit: The app was still running after it was told to quit.',
      'skipped Open it again',
      'skipped Find the turn kept',
      'The self-check failed.',
    ],
  });
});

test('it fails an app whose players’ window stays shut', async () => {
  expect((await checkWith('no window')).notOk[0]).toMatch(/^FAILED {2}Open the players’ window/);
});
