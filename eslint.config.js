import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of shared/, lowest first. Each may import values from its own tier and those below it. */
const tiers = [
  ['model', 'formula'],
  ['engine'],
  ['rules/points'],
  ['rules/creature', 'rules/bookkeeping'],
  ['rules/fight'],
  ['rules/resolution'],
  ['rules/character'],
  ['rules/downtime'],
  ['rules/bestiary'],
  ['features'],
  ['content'],
  ['house-rules'],
  ['views', 'import', 'simulation'],
  ['campaign'],
];

const restrictImports = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

const hostCode = {
  regex: '^(node:|electron$|svelte|dexie$|#renderer/|(\\.\\./)+(renderer|electron|build)/)',
  message: 'shared/ runs in every host, so it uses no DOM, Node or Electron.',
};
const sharedAlias = { regex: '^#shared/', message: 'Inside shared/, import by relative path.' };
const immer = {
  regex: '^immer$',
  allowTypeImports: true,
  message: 'Rules mutate the plain object that they are handed; only campaign/ wraps it in a draft.',
};
const electronValue = {
  regex: '^electron$',
  allowTypeImports: true,
  message: 'Importing electron outside Electron starts a download. Only the entry files do; the rest are handed it.',
};

/** Forbids values from some folders, whether they are imported at once or on demand. */
function keptFrom(folders, message, ...others) {
  const regex = `^((\\.\\./)+|#renderer/)(${folders.join('|')})/`;
  const selector = `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`;
  return {
    ...restrictImports({ regex, allowTypeImports: true, message }, ...others),
    'no-restricted-syntax': ['error', { selector, message }],
  };
}

const oneWayImports = tiers.slice(0, -1).map((folders, index) => {
  // Inside rules/, a relative path leaves that folder's name out.
  const above = tiers.slice(index + 1).flatMap((tier) => tier.map((folder) => folder.replace('rules/', '(rules/)?')));
  const message = `Imports point one way: ${tiers.map((tier) => tier.join(', ')).join(' ← ')}.`;
  return {
    files: folders.map((folder) => `shared/${folder}/**`),
    rules: keptFrom(above, message, hostCode, sharedAlias, immer),
  };
});

const pageLimits = [
  { regex: '^(node:|electron$)', message: 'Pages are sandboxed; they reach the machine through the Host.' },
  {
    regex: 'shared/campaign/(service|dispatcher)$',
    allowTypeImports: true,
    message: 'Pages change the campaign only by sending commands.',
  },
];

/** The folders of renderer/, lowest first. */
const layers = ['ui', 'client', 'widgets', 'screens', 'shell'];
const screens = readdirSync(new URL('renderer/screens', import.meta.url));

const layeredPages = layers.slice(0, -1).flatMap((layer, index) => {
  const above = layers.slice(index + 1);
  const message = `Imports point one way: ${layers.join(' ← ')}. What two screens share is a widget.`;
  const kept = (folder, from) => ({ files: [`renderer/${folder}/**`], rules: keptFrom(from, message, ...pageLimits) });
  if (layer !== 'screens') return kept(layer, above);
  const others = (screen) => screens.filter((other) => other !== screen).map((other) => `(screens/)?${other}`);
  return screens.map((screen) => kept(`screens/${screen}`, [...above, ...others(screen)]));
});

const hostGlobals = [
  'window',
  'document',
  'navigator',
  'self',
  'localStorage',
  'indexedDB',
  'fetch',
  'process',
  'Buffer',
];
const impureGlobals = ['Date', 'performance', 'crypto'];

export default defineConfig(
  globalIgnores(['dist', 'release', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      ...restrictImports(electronValue),
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-new-func': 'error',
      // In Electron prompt() throws, and alert() and confirm() leave inputs dead on Windows.
      'no-alert': 'error',
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['electron/main.ts', 'electron/preload.ts'], rules: restrictImports() },
  {
    files: ['renderer/**'],
    ignores: ['renderer/browser-host/worker.ts'],
    rules: restrictImports(...pageLimits),
  },
  layeredPages,
  {
    files: ['shared/**'],
    rules: {
      ...restrictImports(hostCode, sharedAlias),
      'no-restricted-globals': [
        'error',
        ...hostGlobals.map((name) => ({ name, message: hostCode.message })),
        ...impureGlobals.map((name) => ({ name, message: 'The host hands the service its clock and its ids.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: "Dice come from the campaign's seeded generator." },
      ],
    },
  },
  oneWayImports,
  { files: ['tests/**'], rules: { 'no-empty-pattern': 'off' } },
);
