import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';

const schema = z.object({
  dmWindow: z
    .object({
      bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
      maximized: z.boolean(),
    })
    .optional(),
  playersDisplay: z.number().optional(),
  /** Where the last file dialog ended. */
  folder: z.string().optional(),
  backupFolder: z.string().optional(),
});

type Values = z.infer<typeof schema>;

/** What this machine remembers. It is only a convenience, so a missing, damaged or unwritable file stops nothing. */
export class Preferences {
  readonly #file: string;
  values: Values;

  constructor(folder: string) {
    this.#file = join(folder, 'desktop.json');
    try {
      this.values = schema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      this.values = {};
    }
  }

  update(changes: Values) {
    this.values = { ...this.values, ...changes };
    try {
      writeFileSync(this.#file, JSON.stringify(this.values));
    } catch (error) {
      console.error(error);
    }
  }
}
