import { lineText } from '#shared/model/words';
import { client } from '../app/client.svelte';
import { navigation } from '../app/navigation.svelte';
import { toast } from '../ui/toasts.svelte';

const MOST_LINES = 4;

const lastEntry = () => Object.values(client.campaign?.log ?? {}).at(-1);

/** For a screen with no log: runs a command, and says what came of it once its questions are answered. */
export async function tellOutcome(run: () => Promise<boolean>) {
  const before = lastEntry()?.seq;
  if (!(await run())) return;
  const stop = $effect.root(() => {
    $effect(() => {
      if (client.campaign?.waiting) return;
      const entry = lastEntry();
      queueMicrotask(() => {
        stop();
        if (!entry || entry.seq === before) return;
        const text = entry.lines.slice(-MOST_LINES).map(lineText).join(' ');
        toast(text, { action: { label: 'Show the log', run: () => navigation.go('Table') } });
      });
    });
  });
}
