<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import type BuilderDialog from './builder.svelte';

  let props: ComponentProps<typeof BuilderDialog> = $props();
</script>

{#await holdingKeys(import('./builder.svelte')) then { default: Builder }}<Builder {...props} />{/await}
