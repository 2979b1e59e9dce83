// `npm run soak`, or `npm run soak -- 20 browser` for fewer kills or one host.
import { findElectron } from '../../build/project';
import { soak } from './kills';

const [count = '200', ...asked] = process.argv.slice(2);
const known = ['browser', 'desktop', ...(findElectron() ? ['electron'] : [])];
if (!/^[1-9]\d*$/.test(count) || asked.some((host) => !known.includes(host))) {
  console.error(`Usage: npm run soak -- [KILLS] [${known.join('] [')}]`);
  process.exit(1);
}

async function soakOn(host) {
  const start = performance.now();
  const acknowledged = await soak(
    host,
    Number(count),
    (kill) => kill % 10 || console.log(`${host}: ${kill} of ${count}`),
  );
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(
    `${host}: ${count} kills in ${seconds} s, ${acknowledged} actions acknowledged, none lost, and the campaign always opened.`,
  );
}

// Side by side, since a host spends much of each start waiting.
const results = await Promise.allSettled((asked.length > 0 ? asked : known).map(soakOn));
for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
  console.error(reason);
  process.exitCode = 1;
}
