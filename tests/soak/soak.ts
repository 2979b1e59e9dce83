// `npm run soak`, or `npm run soak -- 20 browser` for fewer kills or one host.
import { findElectron } from '../../build/project';
import { soak } from './kills';

const [count = '200', ...asked] = process.argv.slice(2);
const known = ['browser', 'desktop', ...(findElectron() ? ['electron'] : [])];
if (!/^[1-9]\d*$/.test(count) || asked.some((host) => !known.includes(host))) {
  console.error(`Usage: npm run soak -- [KILLS] [${known.join('] [')}]`);
  process.exit(1);
}

for (const host of asked.length > 0 ? asked : known) {
  const acknowledged = await soak(
    host,
    Number(count),
    (kill) => kill % 10 || console.log(`${host}: ${kill} of ${count}`),
  );
  console.log(
    `${host}: ${count} kills, ${acknowledged} actions acknowledged, none lost, and the campaign always opened.`,
  );
}
