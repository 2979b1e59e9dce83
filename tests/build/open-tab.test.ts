import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { preferredBrowser } from '../../build/open-tab';

const safari = 'com.apple.Safari';

function macWith(...names) {
  const home = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const app = (name) => join(home, 'Programs', `${name}.app`);
  const install = (name) => mkdirSync(app(name), { recursive: true });
  names.forEach(install);
  return { home, app, install, preferred: (id) => preferredBrowser(id, home, join(home, 'Programs')) };
}

test('a new user of Safari gets a browser that keeps data, and stays with it', () => {
  const { preferred, app, install } = macWith('Firefox');
  expect(preferred(safari)).toBe(app('Firefox'));
  install('Google Chrome');
  expect(preferred(safari)).toBe(app('Firefox'));
  rmSync(app('Firefox'), { recursive: true });
  expect(preferred(safari)).toBeUndefined();
});

test('someone who has started Rule Zero before stays with the browser that has their campaigns', () => {
  const { preferred, home } = macWith('Google Chrome');
  mkdirSync(join(home, '.rule-zero'));
  writeFileSync(join(home, '.rule-zero', 'last-host'), 'browser');
  expect(preferred(safari)).toBeUndefined();
});

test('any other default browser is used, and so is Safari where it is the only one', () => {
  expect(macWith('Google Chrome').preferred('org.mozilla.firefox')).toBeUndefined();
  expect(macWith().preferred(safari)).toBeUndefined();
});
