<script lang="ts">
  import type { ShownEntry } from '#shared/campaign/reference/show';
  import type { FiledBookEntry } from '#shared/model/book-entry';
  import { contentKinds } from '#shared/model/vocabulary';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import DefineButton from '../../widgets/builder/content/define-button.svelte';
  import { entryIndex } from '../../widgets/reference/entry-index.svelte';
  import { pasting } from './pasting.svelte';

  let { entry }: { entry: ShownEntry } = $props();

  const ownKind = $derived(
    entry.id.startsWith('campaign:') ? contentKinds.find((kind) => kind === entry.kind) : undefined,
  );
  const what = $derived(entry.attached ? ' your text' : '');

  async function remove({ id, name }: FiledBookEntry) {
    if (!(await client.run({ type: 'entry.delete', ids: [id], name }))) return;
    toast(`${name} is gone from your books, in every campaign. Undo brings it back.`);
    await entryIndex.refresh();
  }
</script>

{#each entry.filed ?? [] as filed (filed.id)}
  <div class="row">
    <Button small variant="quiet" onclick={() => (pasting.editing = filed)}>Edit{what}</Button>
    <Button small variant="quiet" onclick={() => remove(filed)}>Delete{what}</Button>
  </div>
{/each}

{#if ownKind}
  <div class="row"><DefineButton kind={ownKind} name={entry.name}>Edit</DefineButton></div>
{/if}

<style>
  div {
    justify-content: end;
    gap: 0;
    max-width: 42rem;
    margin-top: -1rem;
  }
</style>
