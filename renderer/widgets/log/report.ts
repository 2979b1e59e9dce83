import { lineText } from '#shared/model/words';
import { client } from '../../client/client.svelte';
import { navigation } from '../../client/navigation.svelte';
import { dialogIsOpen } from '../../ui/dialogs.svelte';
import { toast, toasts, type Toast } from '../../ui/toasts.svelte';

const MOST_LINES = 6;

const linesFrom = (first: number) =>
  Object.values(client.campaign?.log ?? {}).flatMap(({ seq, lines }) => (seq >= first ? lines : []));

let shown: Toast | undefined;

export function dismissReport(): void {
  if (shown) toasts.dismiss(shown);
  shown = undefined;
}

/** The log is on the Table. Anywhere else, what an action adds to it is shown as a toast. */
export async function withReport(action: () => Promise<unknown>): Promise<void> {
  if (navigation.screen === 'Table') return void (await action());
  // A clock that runs on from a stop adds to the entry that is there.
  const newest = Object.values(client.campaign?.log ?? {}).at(-1)?.seq ?? 0;
  const known = linesFrom(newest).length;
  await action();
  const added = linesFrom(newest)
    .slice(known)
    .filter(({ tone }) => tone !== 'turn');
  // A dialog that the action opened, such as a rest's report, tells the same and would be covered.
  if (added.length === 0 || dialogIsOpen()) return;
  const more = { label: 'The rest', run: () => navigation.go('Table') };
  dismissReport();
  shown = toast(added.slice(0, MOST_LINES).map(lineText).join('\n'), added.length > MOST_LINES ? { action: more } : {});
}
