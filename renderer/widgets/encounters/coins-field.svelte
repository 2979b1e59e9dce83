<script lang="ts">
  import { gold } from '#shared/model/words';
  import { readCoins } from '../party/coins';
  import Field from '../../ui/field.svelte';

  interface Props {
    copper: number | null;
    /** Takes a dialog's first focus. */
    first?: boolean;
    /** Gets null while the text is not coins. */
    onchange: (copper: number | null) => unknown;
  }

  let { copper, first, onchange }: Props = $props();

  const read = (text: string) => (text.trim() ? readCoins(text) : 0);

  let typed = $state<string | null>(null);
  const unread = $derived(typed !== null && read(typed) === null);
</script>

<Field label="Coins" error={unread ? 'Type coins, such as 250 or 12 gp 5 sp.' : null}>
  <input
    autocomplete="off"
    data-autofocus={first || undefined}
    placeholder="120 gp 300 sp"
    aria-invalid={unread || undefined}
    value={typed ?? (copper ? gold(copper) : '')}
    oninput={({ currentTarget }) => onchange(read((typed = currentTarget.value)))}
    onblur={() => unread || (typed = null)}
  />
</Field>
