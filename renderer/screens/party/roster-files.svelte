<script lang="ts">
  import type { RosterReading } from '#shared/import/roster-csv';
  import { writeClasses } from '#shared/import/notation';
  import { listed, plural } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import { openFile, saveFile } from '../../client/files.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Dialog from '../../ui/dialog.svelte';

  let { campaignName }: { campaignName: string } = $props();

  const SHOWN_PROBLEMS = 12;

  let opened = $state.raw<(RosterReading & { name: string }) | null>(null);
  const close = () => (opened = null);

  export async function save() {
    const csv = await client.attempt('rosterCsv', {});
    if (csv.ok) await saveFile(`${campaignName} party.csv`, csv.value);
  }

  export async function choose() {
    const file = await openFile(['csv', 'tsv', 'txt']);
    if (!file) return;
    const read = await client.attempt('readRoster', { text: file.text });
    if (read.ok) opened = { name: file.name, ...read.value };
  }

  async function accept() {
    if (opened && (await client.run({ type: 'party.import', rows: opened.rows }))) close();
  }
</script>

{#if opened?.problems.length}
  {const { name, problems } = $derived(opened)}
  <Dialog title="{name} was not imported" width="40rem" onclose={close} onsubmit={close}>
    <ul class="plain-list stack">
      {#each problems.slice(0, SHOWN_PROBLEMS) as problem, index (index)}<li>{problem}</li>{/each}
    </ul>
    {#if problems.length > SHOWN_PROBLEMS}<p class="soft">And {problems.length - SHOWN_PROBLEMS} more.</p>{/if}
    {#snippet footer()}
      <p class="grow soft">Nothing was changed. Correct the file, and choose it again.</p>
      <Button onclick={choose}>Choose a file…</Button>
      <Button type="submit">Close</Button>
    {/snippet}
  </Dialog>
{:else if opened}
  {const { name, rows, previews, ignored } = $derived(opened)}
  <Dialog title="Import {name}" width="36rem" onclose={close} onsubmit={accept}>
    <ul class="plain-list stack">
      {#each rows as { name, sheet, creature }, index (index)}
        {const { changes, remarks } = $derived(previews[index] ?? { changes: [], remarks: [] })}
        <li>
          <div class="row">
            <span class="name grow truncate">{name}</span>
            <small class="soft">
              {[writeClasses(sheet.classes), `${sheet.hp} hp`, `AC ${sheet.ac}`].filter(Boolean).join(' · ')}
            </small>
            <Chip tone={creature ? 'plain' : 'ally'}>
              {!creature ? 'New' : changes.length > 0 ? 'Updated' : 'Unchanged'}
            </Chip>
          </div>
          {#if changes.length > 0}<p><small class="soft">Changes: {listed(changes)}.</small></p>{/if}
          {#each remarks as remark (remark)}<p><small class="harm">{remark}</small></p>{/each}
        </li>
      {/each}
    </ul>
    {#if ignored.length > 0}<p class="soft">Columns that are not read: {listed(ignored)}.</p>{/if}
    {#snippet footer()}
      <Button onclick={close}>Cancel</Button>
      <Button variant="primary" type="submit">Import {plural(rows.length, 'character')}</Button>
    {/snippet}
  </Dialog>
{/if}
