// A launcher starts the app with Node's IPC channel, on which it hears how the start went. An installed app has none.
import { z } from 'zod';

export const startReport = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('painted') }),
  z.object({ kind: z.literal('failed'), reason: z.string() }),
]);

/** Resolves once the report is sent, or cannot be, since the launcher may have gone. */
export const tellLauncher = (report: z.infer<typeof startReport>) =>
  new Promise<void>((sent) => (process.send ? process.send(report, () => sent()) : sent()));
