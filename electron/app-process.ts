// The desktop app as the launcher and the self-check see it: a child process. Nothing here needs Electron.
import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startReport } from './launcher';

export interface AppCommand {
  executable: string;
  args: string[];
}

interface Options {
  env?: NodeJS.ProcessEnv;
  /** A main script that does not load leaves Electron running behind an error box, and nothing ever reports. */
  startMilliseconds?: number;
}

/** The line of a program's error output that best says what went wrong. */
export function causeIn(output: string) {
  const lines = output.split('\n').map((line) => line.trim());
  const line = lines.find((each) => each.includes('FATAL')) ?? lines.find((each) => /error/i.test(each));
  // Chromium begins a line with its process, time and source file.
  return line?.replace(/^\[.*?\]\s*/, '');
}

function explain(output: string, ending: string, executable: string) {
  if (/SUID sandbox helper|No usable sandbox/.test(output)) {
    const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
    return `This system, like Ubuntu from 24.04 on, lets Electron set up its sandbox only through a helper that root owns. Run this once:\n  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`;
  }
  if (output.includes('Running as root')) return 'Electron does not run as root. Start it as an ordinary user.';
  if (/Missing X server|Failed to connect to Wayland/.test(output))
    return 'There is no display. Start it from a terminal on your desktop.';
  return causeIn(output) ?? `It stopped with ${ending}.`;
}

/**
 * `started` resolves to true once the DM's page is painted, and to false if the app ends normally before that, as a
 * second launch does. Otherwise it ends the process, and rejects with the reason and any remedy.
 */
export function startApp({ executable, args }: AppCommand, { env, startMilliseconds = 60_000 }: Options = {}) {
  const child = spawn(executable, args, {
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    // Some editors' terminals set this variable, which turns Electron into plain Node.
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let output = '';
  child.stderr?.on('data', (text: Buffer) => {
    process.stderr.write(text);
    output = (output + text).slice(-20_000);
  });

  /** Null after a normal exit, and else what went wrong. */
  const ended = new Promise<string | null>((resolve) => {
    child.on('error', ({ message }) => resolve(message));
    const drained = new Promise((closed) => child.on('close', closed));
    child.on('exit', async (code, signal) => {
      // A process of Chromium's can hold the pipe open after main has gone.
      await Promise.race([drained, sleep(1000, undefined, { ref: false })]);
      resolve(code === 0 ? null : explain(output, signal ?? `exit code ${code}`, executable));
    });
  });

  let patience: NodeJS.Timeout;
  const started = new Promise<boolean>((resolve, reject) => {
    patience = setTimeout(
      () => reject(new Error(`It showed no page. ${causeIn(output) ?? ''}`.trim())),
      startMilliseconds,
    );
    void ended.then((problem) => (problem ? reject(new Error(problem)) : resolve(false)));
    child.on('message', (message) => {
      const report = startReport.safeParse(message).data;
      if (report?.kind === 'painted') resolve(true);
      if (report?.kind === 'failed') reject(new Error(report.reason));
    });
  })
    .catch((error: Error) => {
      child.kill('SIGKILL');
      throw error;
    })
    .finally(() => clearTimeout(patience));

  return { child, started, ended };
}
