<script lang="ts">
  import { writeClasses } from '#shared/import/notation';
  import { abilities } from '#shared/model/vocabulary';
  import { sentenceCase, signed } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import type { TextFile } from '../../host/host';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Switch from '../../ui/switch.svelte';

  let { file, onclose }: { file: TextFile; onclose: () => void } = $props();

  const reading = new Asked('readCharacter', () => ({ text: file.text }));
  const read = $derived(reading.value);
  let asTotals = $derived(!!read?.printed && read.incomplete);
  const chosen = $derived(asTotals ? read?.printed : read?.built);

  async function accept() {
    if (chosen && (await client.run({ type: 'build.import', ...chosen.character }))) onclose();
  }
</script>

{#snippet remarks(title: string, lines: string[], hint = '')}
  {#if lines.length > 0}
    <section aria-label={title}>
      <h3>{title}</h3>
      {#if hint}<small class="soft">{hint}</small>{/if}
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
      </ul>
    </section>
  {/if}
{/snippet}

{#if read && chosen}
  {const { name, sheet, figures, attacks } = $derived(chosen.view)}
  {const totals = $derived([
    ...abilities.map((ability) => [sentenceCase(ability), figures[ability] ?? '—']),
    ['HP', figures.maxHp],
    ['AC', figures.ac],
    ...(['fort', 'ref', 'will'] as const).map((save) => [sentenceCase(save), signed(figures[save] ?? 0)]),
    ['Speed', figures.speed],
  ])}
  <Dialog title="Import {name}" width="42rem" {onclose} onsubmit={accept}>
    <div class="stack">
      <p class="soft">{[sheet.race, writeClasses(sheet.classes), sheet.alignment].filter(Boolean).join(' · ')}</p>
      {#if read.twinOf}
        <p class="warning">{read.twinOf} is already in the party, and stays as they are. This one joins as {name}.</p>
      {/if}
      <dl>
        {#each totals as [label, value] (label)}
          <div>
            <dt class="caption">{label}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
      {#if attacks.length > 0}
        <p>{attacks.map(({ name, bonus, damage }) => `${name} ${signed(bonus)} (${damage})`).join('; ')}</p>
      {/if}
      {#if read.built && read.printed}
        <Switch
          label="Keep the file’s totals"
          hint="They are then edited by hand, and not derived."
          bind:checked={asTotals}
        />
      {/if}
      {#if read.incomplete && !asTotals}
        <p class="warning">
          These totals lack a race, template or class. Add it under Roster › Your own content, and they follow.
        </p>
      {/if}
      {#if !asTotals}{@render remarks('Differences from the file', read.differences)}{/if}
      {@render remarks('Not known here', read.unknown, 'Kept with the character, and changing no number.')}
      {#if !asTotals}
        {@render remarks('To look over', read.problems, 'Importing allows these. Change them later in the builder.')}
      {/if}
    </div>
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit">Add to the party</Button>
    {/snippet}
  </Dialog>
{:else if reading.refusal}
  <Dialog title="{file.name} was not imported" width="36rem" {onclose} onsubmit={onclose}>
    <p>{reading.refusal}</p>
    {#snippet footer()}
      <p class="grow soft">Nothing was changed.</p>
      <Button type="submit">Close</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(12, 1fr);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  dd {
    font-weight: 600;
  }

  ul {
    margin: var(--space-1) 0 0;
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
  }

  .warning {
    font-weight: 600;
  }
</style>
