import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import { filesIn, isFileArgument } from '../electron/opened-files';
import { checkDesktop, selfCheckSwitch } from '../electron/self-check/desktop';
import { checkBrowser } from './check-browser';
import { fail } from './fail';
import { runBrowser } from './launch-browser';
import { desktopCommand, runDesktop } from './launch-desktop';

/** Each host has its own database, so the choice belongs to the user rather than to one checkout. */
const lastHostFile = () => join(homedir(), '.rule-zero', 'last-host');
const lastHost = () => (existsSync(lastHostFile()) ? readFileSync(lastHostFile(), 'utf8').trim() : undefined);

function remember(host: 'desktop' | 'browser') {
  mkdirSync(dirname(lastHostFile()), { recursive: true });
  writeFileSync(lastHostFile(), host);
}

const usage = `Usage: rule-zero [desktop | browser] [--no-open] [FILE.rulezero]
       rule-zero [desktop | browser] --self-check

Opens Rule Zero on the desktop or in your browser; with neither, where it was last opened.
--no-open serves the browser host without opening a tab.
--self-check plays a turn on a scratch profile, restarts, and prints each step's result.`;

const commandFor = (host: string) => `\`npm run ${host}\` or \`rule-zero ${host}\``;

/** Falling back would show someone with desktop campaigns an empty app, so only a first start does. */
function fallBack({ message }: Error, chosen: string | undefined) {
  if (chosen === 'desktop')
    fail(`${message}\n${commandFor('browser')} opens Rule Zero in your browser, which keeps its own campaigns.`);
  console.log(`${message}\nRule Zero uses your browser instead. ${commandFor('desktop')} tries the desktop again.`);
}

/** Checks the host that a plain start would open, and remembers nothing. */
async function selfCheck(chosen: string | undefined, shown: boolean) {
  const [problem, command] = chosen === 'browser' ? [] : attempt(() => desktopCommand([]));
  if (problem) fallBack(problem as Error, chosen);
  console.log(`Checking the ${command ? 'desktop app' : 'browser host'}.`);
  return command ? checkDesktop(command) : checkBrowser(shown);
}

export async function launch(args: string[], hosts = { runDesktop, runBrowser }) {
  if (args.includes('--help') || args.includes('-h')) return console.log(usage);
  const [named, ...extra] = args.filter(
    (arg) => !isFileArgument(arg) && arg !== '--no-open' && arg !== selfCheckSwitch,
  );
  if (extra.length > 0 || (named !== undefined && named !== 'desktop' && named !== 'browser')) fail(usage);
  const chosen = named ?? lastHost();
  const opensTab = !args.includes('--no-open');
  if (args.includes(selfCheckSwitch)) process.exit((await selfCheck(chosen, opensTab)) ? 0 : 1);

  const files = filesIn(args, process.env.INIT_CWD ?? '');
  if (chosen !== 'browser') {
    const problem = await hosts.runDesktop(files).catch((error: Error) => error);
    if (!problem) return remember('desktop');
    fallBack(problem, chosen);
  } else if (!named) {
    console.log(
      `Rule Zero opens in your browser, as it did last time. ${commandFor('desktop')} opens the desktop app.`,
    );
  }
  await hosts.runBrowser(files, opensTab);
  remember('browser');
}
