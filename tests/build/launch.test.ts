import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { launch } from '../../build/launch';
import { desktopCommand } from '../../build/launch-desktop';
import { startApp } from '../../electron/app-process';

let home, said;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  said = '';
  vi.stubEnv('HOME', home).stubEnv('USERPROFILE', home);
  for (const method of ['log', 'error']) vi.spyOn(console, method).mockImplementation((line) => (said += `${line}\n`));
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  vi.spyOn(process, 'exit').mockImplementation((code) => {
    throw new Error(`exit ${code}`);
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true, force: true });
});

describe('starting Electron', () => {
  const start = (script, options) => startApp({ executable: process.execPath, args: ['-e', script] }, options);
  const stopsWith = (line) => start(`console.error(${JSON.stringify(line)}); process.exitCode = 133`).started;
  const lingers = 'setInterval(() => {}, 1000);';

  test('has worked once the page is painted', async () => {
    const { started, child } = start(`process.send({ kind: 'painted' }); ${lingers}`);
    expect(await started).toBe(true);
    child.kill();
  });

  test('a second launch, which hands over and ends, is no failure', async () => {
    expect(await start('').started).toBe(false);
  });

  test('staying alive behind an error box is a failure, and the process is ended', async () => {
    const script = `console.error('App threw an error during load'); ${lingers}`;
    const { started, ended } = start(script, { startMilliseconds: 1000 });
    await expect(started).rejects.toThrow('It showed no page.');
    expect(await ended).not.toBeNull();
  });

  test('main’s own reason is passed on', async () => {
    const { started } = start(`process.send({ kind: 'failed', reason: 'The disk is full.' }); ${lingers}`);
    await expect(started).rejects.toThrow('The disk is full.');
  });

  test('Ubuntu’s refusal of the sandbox comes with the command that mends it', async () => {
    const helper = join(dirname(process.execPath), 'chrome-sandbox');
    await expect(
      stopsWith('[7:0102/1.2:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but…'),
    ).rejects.toThrow(`sudo chown root:root '${helper}' && sudo chmod 4755 '${helper}'`);
  });

  test.each([
    ['[7:0102/1.2:ERROR:ozone_platform_x11.cc(245)] Missing X server or $DISPLAY', 'There is no display.'],
    ['electron: error while loading shared libraries: libnss3.so', 'libnss3.so'],
    ['', 'It stopped with exit code 133.'],
  ])('“%s” is explained', (line, reason) => expect(stopsWith(line)).rejects.toThrow(reason));

  test('a failed download gives the installer’s reason', () => {
    writeFileSync(join(home, 'install.js'), 'console.error("TypeError: fetch failed\\n    at x"); process.exit(1)');
    expect(() => desktopCommand([], home)).toThrow('could not be downloaded (TypeError: fetch failed). Check the');
  });
});

describe('choosing a host', () => {
  const lastHost = () => join(home, '.rule-zero/last-host');
  const hostsWhere = (desktop) => ({ runDesktop: vi.fn(desktop), runBrowser: vi.fn() });
  const broken = () => Promise.reject(new Error('There is no display.'));

  test('a first start falls back with the reason, and every later one names the way back', async () => {
    const hosts = hostsWhere(broken);
    await launch([], hosts);
    expect(said).toMatch(/There is no display\.[^]*npm run desktop/);
    said = '';
    await launch([], hosts);
    expect(said).toContain('npm run desktop');
    expect([hosts.runDesktop.mock.calls.length, hosts.runBrowser.mock.calls.length]).toEqual([1, 2]);

    const mended = hostsWhere(async () => {});
    const file = join(home, 'Barrow Moor.rulezero');
    await launch(['desktop', pathToFileURL(file).href], mended);
    expect(mended.runDesktop).toHaveBeenCalledWith([file]);
    expect(readFileSync(lastHost(), 'utf8')).toBe('desktop');
  });

  test('someone with desktop campaigns gets the reason, and not an empty browser', async () => {
    mkdirSync(dirname(lastHost()));
    writeFileSync(lastHost(), 'desktop');
    const hosts = hostsWhere(broken);
    await expect(launch([], hosts)).rejects.toThrow('exit 1');
    expect(said).toContain('There is no display.');
    expect(hosts.runBrowser).not.toHaveBeenCalled();
  });

  test('an unknown argument gets the usage, and starts nothing', async () => {
    await expect(launch(['--selfcheck'], hostsWhere(broken))).rejects.toThrow('exit 1');
    expect([said.startsWith('Usage'), existsSync(lastHost())]).toEqual([true, false]);
  });
});
