import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig, type EnvironmentOptions } from 'vite';

const at = (path: string) => join(import.meta.dirname, path);

/** Everything but Electron and Node is bundled, so the packaged app needs no node_modules. */
const electronBundle = (entry: string, file: string, format: 'es' | 'cjs'): EnvironmentOptions => ({
  consumer: 'server',
  resolve: { noExternal: true, external: ['electron'] },
  build: {
    outDir: at(`dist/${entry}`),
    emptyOutDir: true,
    copyPublicDir: false,
    rolldownOptions: {
      input: at(`electron/${entry}.ts`),
      output: { format, entryFileNames: file, chunkFileNames: '[name]-[hash].js', codeSplitting: format === 'es' },
    },
  },
});

export default defineConfig({
  root: at('renderer'),
  cacheDir: at('.cache/vite'),
  plugins: [
    svelte({ configFile: at('svelte.config.js') }),
    // Each icon becomes fixed markup, which is far quicker to draw than one put together at run time.
    icons({
      compiler: 'svelte',
      defaultClass: 'lucide',
      iconCustomizer: (_collection, _icon, attributes) => void (attributes['aria-hidden'] = 'true'),
    }),
  ],
  resolve: {
    // Dexie's default build is for browsers that have no classes, and is larger.
    alias: { '#shared': at('shared'), '#renderer': at('renderer'), dexie: 'dexie/dist/modern/dexie.mjs' },
  },
  worker: {
    format: 'es',
    // What a worker shares with the files that it loads later is one file, apart from the worker's own script.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'common', tags: ['$initial'], test: /[\\/](shared|node_modules)[\\/]/ }] },
      },
    },
  },
  builder: {
    // Vite would also build its default `ssr` environment.
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) {
        if (environment.name !== 'ssr') await builder.build(environment);
      }
    },
  },
  environments: {
    client: {
      build: {
        outDir: at('dist/renderer'),
        emptyOutDir: true,
        // The content security policy allows no data: fonts.
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        reportCompressedSize: false,
        chunkSizeWarningLimit: 1000,
        rolldownOptions: {
          checks: { bundlerTimings: false },
          input: readdirSync(at('renderer'))
            .filter((name) => name.endsWith('.html'))
            .map((name) => at(`renderer/${name}`)),
        },
      },
    },
    main: electronBundle('main', 'main.js', 'es'),
    command: {
      consumer: 'server',
      resolve: { noExternal: true },
      build: {
        outDir: at('dist'),
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: at('build/rule-zero.ts'), output: { entryFileNames: 'rule-zero.js' } },
      },
    },
    // A sandboxed preload is one CommonJS file.
    preload: electronBundle('preload', 'preload.cjs', 'cjs'),
  },
});
