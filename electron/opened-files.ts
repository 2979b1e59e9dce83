import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ElectronApi } from './api';

export const isFileArgument = (argument: string) => /^[^-].*\.rulezero$/i.test(argument);

/** A Linux menu entry passes a `file:` URL. One that names no local file fails to open, as a wrong path does. */
function pathOf(argument: string, folder: string) {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(folder, argument);
  }
}

export const filesIn = (argv: string[], folder: string) =>
  argv.filter(isFileArgument).map((argument) => pathOf(argument, folder));

/** The files that the system asks the app to open. Make it before the app is ready, since macOS may ask that early. */
export class OpenedFiles {
  readonly waiting = filesIn(process.argv, process.cwd());
  onArrival = () => {};

  constructor(app: ElectronApi['app']) {
    const arrive = (paths: string[]) => {
      this.waiting.push(...paths);
      this.onArrival();
    };
    app.on('open-file', (event, path) => {
      event.preventDefault();
      arrive([path]);
    });
    app.on('second-instance', (_event, argv, folder) => arrive(filesIn(argv, folder)));
  }
}
