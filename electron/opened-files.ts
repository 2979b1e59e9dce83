import { resolve } from 'node:path';
import type { ElectronApi } from './api';

const filesIn = (argv: string[], folder: string) =>
  argv.filter((argument) => /^[^-].*\.rulezero$/i.test(argument)).map((path) => resolve(folder, path));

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
