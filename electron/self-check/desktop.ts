// The two ends of the desktop's self-check: the process that runs the steps, and the app that it starts.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import type { ElectronApi } from '../api';
import { startApp, type AppCommand } from '../app-process';
import { querySchema, scriptFor, showsPage, type Query } from './query';
import { removeScratch, runSteps, scratchFolder, type CheckedApp } from './steps';

export const selfCheckSwitch = '--self-check';
const profileVariable = 'RULE_ZERO_SELF_CHECK_PROFILE';

interface AppCalls {
  ask(query: Query): Promise<string | null>;
  quit(): void;
}

/** The channel also carries the app's report of its start. */
const unwrapped = (receive: (message: unknown) => void) => (message: unknown) => {
  if (typeof message === 'object' && message !== null && 'selfCheck' in message) receive(message.selfCheck);
};

async function openApp(command: AppCommand, profile: string): Promise<CheckedApp> {
  const { child, started, ended } = startApp(command, { env: { [profileVariable]: profile } });
  const app = createBirpc<AppCalls>(
    {},
    {
      post: (selfCheck) => child.send({ selfCheck }, () => {}),
      on: (receive) => child.on('message', unwrapped(receive)),
      timeout: -1,
    },
  );
  void ended.then((problem) => app.$close(new Error(problem ?? 'The app quit.')));
  if (!(await started)) throw new Error('The app quit before it showed a page.');
  return {
    ask: (query) => (app.$closed ? Promise.reject(new Error('The app has stopped.')) : app.ask(query)),
    async quit() {
      if (!app.$closed) void app.quit.asEvent();
      const problem = await ended;
      if (problem) throw new Error(problem);
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}

export async function checkDesktop(command: AppCommand, scratch = scratchFolder()) {
  const passed = await runSteps(() => openApp(command, join(scratch, 'profile')));
  await removeScratch(scratch);
  return passed;
}

/** The database, the backups, the preferences and the single-instance lock all follow these two paths. */
function useProfile(app: ElectronApi['app'], folder: string) {
  mkdirSync(folder, { recursive: true });
  app.setPath('userData', folder);
  app.setPath('sessionData', folder);
}

/** The app's own executable, started with the switch, opens no window: it checks a second copy of itself. */
export function checkOwnExecutable(app: ElectronApi['app']) {
  const scratch = scratchFolder();
  useProfile(app, join(scratch, 'checker'));
  const switches = process.argv.filter((argument) => argument.startsWith('--') && argument !== selfCheckSwitch);
  const args = app.isPackaged ? switches : [app.getAppPath(), ...switches];
  void checkDesktop({ executable: app.getPath('exe'), args }, scratch).then((passed) => app.exit(passed ? 0 : 1));
}

/** If a self-check started this process, moves it to the scratch profile and answers. Call it before the app is ready. */
export function answerSelfCheck({ app, BrowserWindow }: Pick<ElectronApi, 'app' | 'BrowserWindow'>) {
  const profile = process.env[profileVariable];
  if (!profile) return;
  useProfile(app, profile);
  const calls: AppCalls = {
    async ask(asked) {
      const query = querySchema.parse(asked);
      const window = BrowserWindow.getAllWindows().find((each) => showsPage(each.webContents.getURL(), query.page));
      return window ? window.webContents.executeJavaScript(scriptFor(query), true).catch(() => null) : null;
    },
    quit: () => app.quit(),
  };
  createBirpc(calls, {
    post: (selfCheck) => process.send?.({ selfCheck }, () => {}),
    on: (receive) => process.on('message', unwrapped(receive)),
  });
  process.on('disconnect', () => app.exit(1));
}
