<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { ContentKind, Entry } from '#shared/model/content';
  import { plural } from '#shared/model/words';
  import { client } from '../../../client/client.svelte';
  import { Asked } from '../../../client/asked.svelte';
  import type { TextFile } from '../../../host/host';
  import Button from '../../../ui/button.svelte';
  import Dialog from '../../../ui/dialog.svelte';
  import SelectField from '../../../ui/select-field.svelte';
  import { kindNames, kindOf } from './kinds';

  /** With no `file`, the entries come from another campaign here. */
  let { file, onclose }: { file?: TextFile; onclose: () => void } = $props();

  const others = $derived(client.view?.campaigns.filter(({ id }) => id !== client.campaign?.id) ?? []);
  let picked = $state<string>();
  const campaign = $derived(picked ?? others[0]?.id);
  const ofCampaign = new Asked('contentOf', () => (campaign && !file ? { campaign } : undefined));
  const ofFile = new Asked('readContent', () => file && { text: file.text });
  const theirs = $derived(file ? ofFile : ofCampaign);
  const skipped = new SvelteSet<string>();

  const rows = $derived(
    kindNames.flatMap((kind) =>
      (theirs.fresh?.[kind] ?? []).map((entry: Entry) => ({ kind, entry, key: `${kind} ${entry.name}` })),
    ),
  );
  const wanted = $derived(rows.filter(({ key }) => !skipped.has(key)));
  const replaces = (kind: ContentKind, { name }: Entry) =>
    client.campaign?.content?.[kind]?.some((own) => own.name.toLowerCase() === name.toLowerCase());

  async function copy() {
    const content = Object.fromEntries(
      kindNames.map((kind) => [kind, wanted.filter((row) => row.kind === kind).map(({ entry }) => entry)]),
    );
    if (await client.run({ type: 'content.put', content })) onclose();
  }
</script>

<Dialog title={file ? `Import ${file.name}` : 'Copy from another campaign'} {onclose} onsubmit={copy}>
  {#if campaign && !file}
    <SelectField
      label="Campaign"
      value={campaign}
      options={Object.fromEntries(others.map(({ id, name }) => [id, name]))}
      onchange={(id) => (picked = id)}
    />
  {/if}
  {#if campaign ?? file}
    {#each rows as { kind, entry, key } (key)}
      <label class="row">
        <input type="checkbox" checked={!skipped.has(key)} onchange={() => skipped.delete(key) || skipped.add(key)} />
        <span class="grow name">{entry.name}</span>
        <small class="soft">{kindOf(kind).one}{replaces(kind, entry) ? ', in place of yours' : ''}</small>
      </label>
    {:else}
      <p class={theirs.refusal ? 'harm' : 'soft'}>
        {theirs.refusal ?? (theirs.fresh ? 'That campaign has no content of its own.' : 'Loading…')}
      </p>
    {/each}
  {:else}
    <p class="soft">There is no other campaign here. Import one first.</p>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={wanted.length === 0}>
      {file ? 'Import' : 'Copy'}
      {plural(wanted.length, 'entry', 'entries')}
    </Button>
  {/snippet}
</Dialog>
