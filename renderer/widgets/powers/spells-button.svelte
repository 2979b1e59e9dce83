<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { CreatureView } from '#shared/views/creature-view';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';

  /** Shows nothing for a built character who casts no spells. */
  let {
    creature,
    open = $bindable(false),
    ...button
  }: { creature: CreatureView; open?: boolean } & ComponentProps<typeof Button> = $props();

  const dialog = () =>
    creature.build
      ? holdingKeys(import('./spell-choices-dialog.svelte'))
      : holdingKeys(import('./spell-lists-dialog.svelte'));
</script>

{#if !creature.build || creature.sheet.spellcasting.length > 0}
  <Button small {...button} onclick={() => (open = true)} />
{/if}
{#if open}
  {#await dialog() then { default: SpellsDialog }}<SpellsDialog {creature} onclose={() => (open = false)} />{/await}
{/if}
