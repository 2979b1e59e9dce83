<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import type Loaded from './npc-dialog.svelte';

  let props: ComponentProps<typeof Loaded> = $props();
</script>

{#await holdingKeys(import('./npc-dialog.svelte')) then { default: NpcDialog }}<NpcDialog {...props} />{/await}
