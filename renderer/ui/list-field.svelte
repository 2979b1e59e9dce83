<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    label: string;
    value: readonly (string | number)[] | undefined;
    hint?: string;
    onchange: (items: string[]) => unknown;
  }

  let { label, value = [], hint, onchange, ...rest }: Props = $props();

  /** A comma inside brackets, as in a formula, does not part two items. */
  const itemsIn = (text: string) => text.split(/,(?![^({]*[)}])/).flatMap((item) => item.trim() || []);
</script>

<Field {label} {hint}>
  <input
    autocomplete="off"
    value={value.join(', ')}
    onchange={(event) => onchange(itemsIn(event.currentTarget.value))}
    {...rest}
  />
</Field>
