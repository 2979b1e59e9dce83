import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The little that a test needs of a browser that Playwright's own builds do not cover. Elements go by XPath. */
export interface Driven {
  goto(url: string): Promise<unknown>;
  /** Later calls go to the window that was opened first (0), second (1) and so on. */
  useWindow(index: number): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  type(keys: string): Promise<unknown>;
  pickFile(xpath: string, path: string): Promise<unknown>;
  evaluate<Value>(script: (argument: string) => Value, argument?: string): Promise<Awaited<Value>>;
  screenshot(): Promise<Buffer>;
  quit(): Promise<unknown>;
}

export interface Engine {
  installed: boolean;
  /** Whether a profile's site data outlives the browser while it is automated. */
  keepsSiteData: boolean;
  launch(profile: string): Promise<Driven>;
}

export const onPath = (...commands: string[]) =>
  commands
    .flatMap((command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)))
    .find((path) => existsSync(path));
