<script lang="ts">
  import ClipboardPaste from '~icons/lucide/clipboard-paste';
  import Plus from '~icons/lucide/plus';
  import type { Group } from '#shared/model/encounter';
  import { useKeys } from '../../client/keys.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import { useFinds } from '../../client/finds';
  import { arrivalOf, library } from '../../widgets/bestiary/library.svelte';
  import type { Source } from '../../widgets/bestiary/reading.svelte';
  import type { Who } from '../../widgets/table/arrivals';
  import Button from '../../ui/button.svelte';
  import type { Command } from '../../client/client.svelte';
  import { dialogIsOpen } from '../../ui/dialogs.svelte';
  import { withItem } from '../../ui/patched';
  import Popover from '../../ui/popover.svelte';
  import { savingPortraits, withArrival } from '../../widgets/encounters/arrivals';
  import GroupRow from './group-row.svelte';
  import MonsterPicker from '../../widgets/encounters/monster-picker.svelte';

  let { groups, onchange }: { groups: Group[]; onchange: (groups: Group[], also?: Command[]) => unknown } = $props();

  let opened = $state<{ index: number; as: 'stat block' | 'form' } | null>(null);
  let tools: HTMLElement;
  let adding = $state(false);
  let pasted = $state.raw<Source[] | null>(null);
  void library.load();

  /** The focus comes back to the button afterwards, where letters are shortcuts and not typing. */
  export function beginAdding() {
    tools.querySelector('button')?.focus();
    adding = true;
  }

  const addAll = (arrivals: Who[]) => onchange(arrivals.reduce(withArrival, groups), savingPortraits(arrivals));
  const add = (who: Who) => addAll([who]);

  async function addPasted(ids: string[]) {
    pasted = null;
    await library.load();
    const monsters = await library.wholly(ids.flatMap((id) => library.get(id) ?? []));
    addAll(monsters.map((monster) => ({ ...arrivalOf(monster), count: 1 })));
  }

  /** A field keeps what is pasted into it. */
  function onpaste({ target, clipboardData }: ClipboardEvent) {
    const text = clipboardData?.getData('text/plain').trim();
    if (text && target instanceof Element && !target.closest('input, textarea') && !dialogIsOpen()) pasted = [{ text }];
  }

  useKeys('Encounters', [{ keys: 'a', label: 'Add creatures', run: beginAdding }]);
  useFinds(() => [{ label: 'Paste a stat block into this encounter', kind: 'Action', run: () => (pasted = []) }]);
</script>

<svelte:document {onpaste} />

{#if groups.length > 0}
  <table aria-label="Creatures">
    <thead>
      <tr>
        <th scope="col">Count</th>
        <th scope="col" class="widest">Creature</th>
        <th scope="col">CR</th>
        <th scope="col">AC</th>
        <th scope="col">Hit points</th>
        <th scope="col">Hidden</th>
        <th scope="col"><span class="visually-hidden">More</span></th>
      </tr>
    </thead>
    <tbody>
      {#each groups as group, index (index)}
        <GroupRow
          {group}
          onchange={(changed) => onchange(withItem(groups, index, changed))}
          onopen={(as) => (opened = { index, as })}
        />
      {/each}
    </tbody>
  </table>
{/if}
<div class="row" bind:this={tools}>
  <Popover label="Add creatures" icon={Plus} keys="a" bind:open={adding}>
    {#snippet trigger()}Add creatures{/snippet}
    {#snippet children(close)}
      <MonsterPicker
        onpick={(who) => {
          add(who);
          close();
        }}
      />
    {/snippet}
  </Popover>
  <Button variant="quiet" icon={ClipboardPaste} keys="$mod+v" onclick={() => (pasted = [])}>Paste a stat block</Button>
</div>
{#if opened}
  {const { index, as } = $derived(opened)}
  {const group = $derived(groups[index])}
  {#await holdingKeys(import('./group-dialog.svelte')) then { default: GroupDialog }}
    {#if group}
      <GroupDialog
        {group}
        {as}
        onchange={(changed) => onchange(groups.with(index, changed))}
        onclose={() => (opened = null)}
      />
    {/if}
  {/await}
{/if}
{#if pasted}
  {#await import('../../widgets/bestiary/import-dialog.svelte') then { default: ImportDialog }}
    <ImportDialog sources={pasted} onclose={() => (pasted = null)} onsaved={addPasted} forEncounter />
  {/await}
{/if}

<style>
  th {
    white-space: nowrap;
  }
</style>
