import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { findBrowser } from '../../build/find-browser';
import { root } from '../../build/project';
import { standInScript, writeElectronPackage } from '../support/stand-in/install';
import { expect, test } from './fixtures';

test.skip(process.platform === 'win32', 'The stand-in’s binary is a shell script.');

let folder, home;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  home = join(folder, 'home');
  mkdirSync(home);
});
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

const electronWith = (script) => writeElectronPackage(join(folder, 'node_modules/electron'), script);

/** The `rule-zero` command as it is installed, beside the test's `electron` package. */
function command() {
  const installed = join(folder, 'node_modules/rule-zero');
  for (const part of ['dist', 'package.json']) cpSync(join(root, part), join(installed, part), { recursive: true });
  return [process.execPath, join(installed, 'dist/rule-zero.js')];
}

async function run(program, ...args) {
  const { PATH } = process.env;
  const child = spawn(program, args, { env: { PATH, HOME: home, RULE_ZERO_BROWSER: findBrowser() } });
  const [out, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, errors, lines: out.trim().split('\n') };
}

function expectPassed({ code, errors, lines }) {
  expect(lines.slice(-8), errors).toEqual([
    'ok      Open the app on a scratch profile',
    'ok      Start the sample’s fight',
    'ok      Play a turn',
    'ok      Open the players’ window',
    'ok      Quit',
    'ok      Open it again',
    'ok      Find the turn kept',
    'The self-check passed.',
  ]);
  expect(code).toBe(0);
  const inHome = readdirSync(home, { recursive: true }).filter((path) => /rule.?zero/i.test(path));
  expect(inHome, 'the user’s own data').toEqual([]);
}

test.describe('the desktop’s self-check', { tag: '@stand-in' }, () => {
  test('passes when the app’s own executable runs it', async () => {
    const result = await run(electronWith(standInScript(join(home, 'Rule Zero'))), '--self-check');
    expectPassed(result);
    expect(result.errors).toBe('');
  });

  test('fails, with the reason, when the command’s Electron cannot start', async () => {
    electronWith('echo "Missing X server or DISPLAY" >&2; exit 1');
    const { code, lines } = await run(...command(), '--self-check');
    expect(lines[1]).toContain('FAILED  Open the app on a scratch profile: There is no display.');
    expect([code, lines.at(-1), readdirSync(home)]).toEqual([1, 'The self-check failed.', []]);
  });
});

test('the command’s self-check passes in the browser host', async () => {
  expectPassed(await run(...command(), 'browser', '--self-check'));
});
