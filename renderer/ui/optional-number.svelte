<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import NumberField from './number-field.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'onchange'> {
    label: string;
    /** Undefined while the field is empty, as an optional field of the state is. */
    value: number | undefined;
    /** Called on every key. */
    onchange?: (value: number | undefined) => unknown;
  }

  let { value = $bindable(), onchange, ...rest }: Props = $props();

  function type(typed: number | null) {
    value = typed ?? undefined;
    onchange?.(typed ?? undefined);
  }
</script>

<NumberField {...rest} bind:value={() => value ?? null, type} />
