import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';

/** `npm run bench` runs them all, and `npm run bench -- table engine` those named. */
const sections = {
  table: () => import('./table'),
  actions: () => import('./actions'),
  'long-campaign': () => import('./long-campaign'),
  durability: () => import('./durability'),
  lab: () => import('./lab'),
  bestiary: () => import('./bestiary'),
  reference: () => import('./reference'),
  builder: () => import('./builder'),
  records: () => import('./records'),
  treasure: () => import('./treasure'),
  scaling: () => import('./scaling'),
  engine: () => import('./engine'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. There are: ${Object.keys(sections).join(', ')}.`);
  process.exit(1);
}

const env = { ...process.env, BENCH_SECTION: 'yes' };
if (!process.env.BENCH_SECTION)
  console.log(`# Rule Zero on ${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
if (asked.length === 1) await (await sections[asked[0]]()).default();
else {
  // Each in a process of its own, so that none inherits another's heap or compiled code.
  for (const name of asked.length > 0 ? asked : Object.keys(sections)) {
    const [code] = await once(fork(import.meta.filename, [name], { execArgv: ['--import', 'tsx'], env }), 'exit');
    if (code !== 0) process.exitCode = 1;
  }
}
