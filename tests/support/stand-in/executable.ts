// The stand-in as a program that takes the place of Electron's binary, for whatever starts the app as a process.
import { startStandIn } from './driver';

const { child, exited, kill } = startStandIn(
  { profile: process.env.STAND_IN_PROFILE!, report: console.error },
  process.argv.slice(2),
  process.env,
);
child.on('message', (message) => 'standIn' in message || process.send?.(message));
process.on('message', (message) => child.send(message, () => {}));
process.on('disconnect', () => child.kill());
const [code] = await exited;
await kill();
process.exit(code ?? 1);
