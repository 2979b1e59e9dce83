<script lang="ts">
  import Printer from '~icons/lucide/printer';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Switch from '../../ui/switch.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { draft } from './draft.svelte';
  import Handout from './handout.svelte';

  let { name, onclose }: { name: string; onclose: () => unknown } = $props();
  const handout = new Asked('handout', () => ({}));
  let rulings = $state(true);

  /** A dialog prints as one clipped page, so paper gets a copy of its own, straight under the body. */
  function onPaper(sheet: HTMLElement) {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

<Dialog title="Handout" width="54rem" {onclose}>
  {#if handout.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div tabindex="0"><Handout {name} rules={handout.value} {rulings} /></div>
    <div hidden><div class="on-paper" {@attach onPaper}><Handout {name} rules={handout.value} {rulings} /></div></div>
  {/if}
  {#snippet footer()}
    <Switch label="Include the rulings" bind:checked={rulings} />
    <small class="grow soft end">{draft.size > 0 ? 'Changes that you have not applied are left out.' : ''}</small>
    <Button variant="primary" icon={Printer} data-autofocus onclick={() => print()}>Print</Button>
  {/snippet}
</Dialog>

<style>
  .on-paper {
    display: none;
  }

  @media print {
    .on-paper {
      display: block;
      page: handout;
    }

    :global(body:has(> .on-paper) > :not(.on-paper)) {
      display: none;
    }

    :global(:root:has(.on-paper), body:has(> .on-paper)) {
      color-scheme: light;
      background: white;
    }
  }
</style>
