import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractFile, listPackage, statFile } from '@electron/asar';
import { build, Platform } from 'electron-builder';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { shipGameLicense } from '../../build/game-license';
import { ensureBuilt, root } from '../../build/project';
import { appName } from '../../electron/identity';
import { install, isPortFree, pack, whileServing } from './install';

const folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
const licenseFile = join(folder, 'licence.txt');
const placeholder = 'A placeholder, with “quotes”,\nfor the licence.';
const shippedLicense = 'dist/renderer/open-game-license.js';
const textIn = async (module) => (await import(`data:text/javascript,${encodeURIComponent(module)}`)).default;

beforeAll(() => {
  ensureBuilt();
  writeFileSync(licenseFile, placeholder);
  vi.stubEnv('RULE_ZERO_GAME_LICENSE', licenseFile);
}, 600_000);
afterAll(() => {
  vi.unstubAllEnvs();
  shipGameLicense();
  rmSync(folder, { recursive: true, force: true });
});

test.each(['package', 'package:npm'])('npm run %s stops plainly without the Open Game License', (script) => {
  const missing = join(folder, 'missing.txt');
  const env = { ...process.env, RULE_ZERO_GAME_LICENSE: missing };
  const { status, stderr } = spawnSync(`npm run -s ${script}`, { cwd: root, env, shell: true, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toContain(`${missing} does not exist`);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [' \n', 'is empty'],
  [Buffer.from('\ufeffLicence', 'utf16le'), 'is not a text file in UTF-8'],
])('a licence file that holds %j is refused', (contents, problem) => {
  const file = join(folder, 'bad.txt');
  writeFileSync(file, contents);
  expect(shipGameLicense(file, folder)).toBe(`${file} ${problem}`);
});

const builtFiles = (part) =>
  readdirSync(join(root, 'dist', part), { recursive: true })
    .map((file) => `dist/${part}/${file.replaceAll('\\', '/')}`)
    .filter((file) => statSync(join(root, file)).isFile());
const theApp = () => ['main', 'preload', 'renderer'].flatMap(builtFiles);

test('electron-builder accepts the config, and packs the build and nothing else', async () => {
  // An empty file stands for the binary, so nothing is downloaded and no fuse can be set.
  const electronDist = join(folder, 'electron');
  mkdirSync(join(electronDist, 'resources'), { recursive: true });
  writeFileSync(join(electronDist, 'electron'), '');
  let config;
  await build({
    projectDir: root,
    targets: Platform.LINUX.createTarget('dir'),
    publish: 'never',
    config: {
      extends: join(root, 'build/electron-builder.yml'),
      electronDist,
      directories: { output: join(folder, 'release') },
      afterPack({ packager }) {
        config = { ...packager.config };
        packager.config.electronFuses = null;
      },
    },
  });

  const unpacked = readdirSync(join(folder, 'release')).find((name) => name.endsWith('unpacked'));
  const asar = join(folder, 'release', unpacked, 'resources/app.asar');
  const packed = listPackage(asar)
    .map((path) => path.slice(1))
    .filter((path) => !statFile(asar, path).files);
  expect(packed.map((path) => path.replaceAll('\\', '/')).sort()).toEqual([...theApp(), 'package.json'].sort());
  expect(await textIn(extractFile(asar, join(shippedLicense)).toString())).toBe(placeholder);
  expect(JSON.parse(extractFile(asar, 'package.json'))).toMatchObject({
    productName: appName,
    main: 'dist/main/main.js',
  });

  expect(config).toMatchObject({
    fileAssociations: [{ ext: 'rulezero' }],
    electronFuses: { runAsNode: false, enableNodeCliInspectArguments: false, onlyLoadAppFromAsar: true },
    win: { target: ['nsis'] },
    mac: { target: [{ target: 'dmg' }] },
    linux: { target: ['AppImage', 'deb'] },
  });
  // macOS wants 1024 pixels, and a PNG gives its width at this offset.
  expect(readFileSync(join(root, config.icon)).readUInt32BE(16)).toBe(1024);
}, 180_000);

test('installed from the tarball, the rule-zero command serves the app', async ({ skip }) => {
  const { tarball, files } = await pack(folder);
  expect(files).toEqual(expect.arrayContaining([...theApp(), 'dist/rule-zero.js', shippedLicense, 'NOTICE.md']));
  expect(files.filter((file) => /^(tests|shared|renderer)\//.test(file))).toEqual([]);
  const home = join(folder, 'home');
  const command = await install(tarball, home, ['--offline', '--legacy-peer-deps']);
  skip(!(await isPortFree()), 'Rule Zero, or something else, is using its port.');
  const page = await whileServing(command, home, async (url) => (await fetch(url)).text());
  expect(page).toBe(readFileSync(join(root, 'dist/renderer/index.html'), 'utf8'));
}, 180_000);
