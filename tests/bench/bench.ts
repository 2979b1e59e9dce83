import { cpus } from 'node:os';

/** `npm run bench` runs them all, and `npm run bench -- table engine` those named. */
const sections = {
  table: () => import('./table'),
  actions: () => import('./actions'),
  'long-campaign': () => import('./long-campaign'),
  durability: () => import('./durability'),
  lab: () => import('./lab'),
  bestiary: () => import('./bestiary'),
  builder: () => import('./builder'),
  records: () => import('./records'),
  engine: () => import('./engine'),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. There are: ${Object.keys(sections).join(', ')}.`);
  process.exit(1);
}

console.log(`# Rule Zero on ${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, load] of Object.entries(sections)) {
  if (asked.length === 0 || asked.includes(name)) await (await load()).default();
}
