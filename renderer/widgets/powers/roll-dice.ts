import { client } from '../../client/client.svelte';
import { toast } from '../../ui/toasts.svelte';

/** The app rolls, and the result goes in the log. It is shown as well, since not every screen has the log. */
export async function rollDice(dice: string): Promise<boolean> {
  const rolled = await client.run({ type: 'roll.dice', dice }, 'app');
  const entry = Object.values(client.campaign?.log ?? {}).at(-1);
  if (rolled && entry) toast(entry.label);
  return rolled;
}
