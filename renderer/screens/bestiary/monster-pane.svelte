<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import Swords from '~icons/lucide/swords';
  import type { OwnMonster } from '#shared/model/monster';
  import type { ComponentProps } from 'svelte';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import EncounterPicker from '../../widgets/encounters/encounter-picker.svelte';
  import PictureInput from '../../widgets/pictures/picture-input.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Menu from '../../ui/menu.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Popover from '../../ui/popover.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { addToFight, addToRoster, exportMonsters, recordOf, saveChanged } from '../../widgets/bestiary/actions';
  import ImproveDialog from './improve-dialog.svelte';
  import { arrivalOf, type LibraryMonster } from '../../widgets/bestiary/library.svelte';
  import MonsterEditor from './monster-editor.svelte';
  import OriginalText from '../../widgets/bestiary/original-text.svelte';
  import StatBlock from '../../widgets/bestiary/stat-block.svelte';

  let { monster }: { monster: LibraryMonster } = $props();

  let count = $state<number | null>(1);
  let editing = $state.raw<Omit<ComponentProps<typeof MonsterEditor>, 'onclose'> | null>(null);
  let improving = $state.raw<LibraryMonster | null>(null);
  let source = $state.raw<OwnMonster | null>(null);
  let preparing = $state(false);
  let picture: PictureInput;

  const add = () => addToFight(monster, count ?? 1);

  async function edit(copy = !monster.own) {
    const asked = monster;
    const result = await client.attempt('statBlock', { sheet: asked.sheet });
    if (!result.ok) return;
    const { creature, description, leftToDm } = result.value;
    editing = { monster: asked, sheet: creature.sheet, prose: { description, leftToDm }, copy };
  }

  async function showSource() {
    const record = await recordOf(monster);
    if (record?.original) source = record;
    else toast(`${monster.name} was not read from a text.`);
  }

  async function makeRace() {
    const made = await client.attempt('raceFrom', { name: monster.name, sheet: monster.sheet });
    if (made.ok && (await client.run({ type: 'content.put', content: { races: [made.value] } })))
      toast(`${made.value.name} is now a race in the builder.`);
  }

  async function remove() {
    const { id, name } = monster;
    if (await client.run({ type: 'monster.delete', ids: [id] })) toast(`Deleted ${name}. Undo brings it back.`);
  }

  useKeys('Bestiary', [
    { keys: 'a', label: 'Add this monster to the fight', run: add },
    { keys: 'p', label: 'Add this monster to an encounter', run: () => (preparing = true) },
    { keys: 'e', label: 'Edit this monster, or a copy of it', run: () => edit() },
  ]);

  const items = $derived([
    { label: 'Advance it, or add a template', run: () => (improving = monster) },
    { label: 'Add it to the party’s roster', run: () => addToRoster(monster) },
    { label: 'Make it a race for characters', run: makeRace },
    { label: monster.own ? 'Choose a portrait' : 'Copy with a portrait', run: () => picture.choose() },
    ...(monster.portrait
      ? [{ label: 'Remove the portrait', run: () => saveChanged(monster, { portrait: null }) }]
      : []),
    ...(monster.own
      ? [
          { label: 'Copy and edit', run: () => edit(true) },
          { label: 'Show the original text', run: showSource },
          { label: 'Export this monster', run: () => exportMonsters(monster.name, [monster.id]) },
          { label: 'Delete', danger: true, run: remove },
        ]
      : []),
  ]);
</script>

<section class="framed" aria-label="Selected monster">
  <div class="tools row wrap">
    <NumberField label="How many" hideLabel min={1} bind:value={count} --width="3.5rem" />
    <span class="soft" aria-hidden="true">×</span>
    <Button icon={Swords} keys="a" onclick={add}>Add to the fight</Button>
    <Popover label="Add to an encounter" keys="p" bind:open={preparing}>
      {#snippet trigger()}Add to an encounter{/snippet}
      {#snippet children(close)}<EncounterPicker
          who={{ ...arrivalOf(monster), count: count ?? 1 }}
          onpick={close}
        />{/snippet}
    </Popover>
    <span class="grow"></span>
    <Button variant="quiet" keys="e" onclick={() => edit()}>{monster.own ? 'Edit' : 'Copy and edit'}</Button>
    <Menu label="More for {monster.name}" icon={Ellipsis} {items} />
  </div>
  <div class="block"><StatBlock {monster} /></div>
</section>

<PictureInput
  bind:this={picture}
  width={384}
  height={384}
  onscaled={({ url }) => saveChanged(monster, { portrait: { id: '', url } })}
/>
{#if editing}<MonsterEditor {...editing} onclose={() => (editing = null)} />{/if}
{#if improving}<ImproveDialog monster={improving} onclose={() => (improving = null)} />{/if}
{#if source}
  <Dialog title="{source.name}: the original text" width="46rem" onclose={() => (source = null)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack" tabindex="0"><OriginalText original={source.original} remarks={source.remarks} /></div>
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    contain: strict;
  }

  .tools {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .block {
    padding: var(--space-4) var(--space-5);
    overflow: auto;
  }
</style>
