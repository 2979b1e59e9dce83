<script lang="ts">
  import type { Details } from '#shared/import/sheet-fields';
  import type { Group } from '#shared/model/encounter';
  import StatBlock from '../../widgets/bestiary/stat-block.svelte';
  import SheetEditor from '../../widgets/sheet/sheet-editor.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';

  interface Props {
    group: Group;
    as: 'stat block' | 'form';
    onchange: (group: Group) => unknown;
    onclose: () => void;
  }

  let { group, as = $bindable(), onchange, onclose }: Props = $props();
  const { name, sheet } = $derived(group);

  async function save(details: Details) {
    await onchange({ ...group, name: details.name, sheet: details.sheet });
    return null;
  }
</script>

{#if as === 'form'}
  <SheetEditor
    title="Edit {name}, for this encounter"
    action="Save"
    details={{ name, player: '', role: 'monster', xp: 0, sheet }}
    unplayed
    onsave={save}
    {onclose}
  />
{:else}
  <Dialog title="Stat block" width="46rem" {onclose}>
    <StatBlock monster={{ name, sheet, summary: '', environment: '', portrait: null }} />
    {#snippet footer()}<Button data-autofocus onclick={() => (as = 'form')}>Edit the statistics</Button>{/snippet}
  </Dialog>
{/if}
