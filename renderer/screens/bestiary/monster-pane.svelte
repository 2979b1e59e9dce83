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
  import { arrivalOf, library, type LibraryEntry, type LibraryMonster } from '../../widgets/bestiary/library.svelte';
  import MonsterEditor from './monster-editor.svelte';
  import OriginalText from '../../widgets/bestiary/original-text.svelte';
  import StatBlock from '../../widgets/bestiary/stat-block.svelte';

  let { entry }: { entry: LibraryEntry } = $props();

  /** The last one stays up until the next one's sheet has come. */
  let shown = $state.raw<LibraryMonster>();
  $effect(() => {
    const asked = entry;
    void library.whole(asked).then((monster) => asked === entry && (shown = monster));
  });

  /** For the monster that is selected now, whether or not it is shown yet. */
  async function withMonster(act: (monster: LibraryMonster) => unknown) {
    const monster = await library.whole(entry);
    if (monster) await act(monster);
  }

  let count = $state<number | null>(1);
  let editing = $state.raw<Omit<ComponentProps<typeof MonsterEditor>, 'onclose'> | null>(null);
  let improving = $state.raw<LibraryMonster | null>(null);
  let source = $state.raw<OwnMonster | null>(null);
  let preparing = $state(false);
  let picture: PictureInput;

  const add = () => withMonster((monster) => addToFight(monster, count ?? 1));
  const edit = (copy = !entry.own) => withMonster((monster) => openEditor(monster, copy));
  const setPortrait = (portrait: OwnMonster['portrait']) =>
    withMonster((monster) => saveChanged(monster, { portrait }));

  async function openEditor(asked: LibraryMonster, copy: boolean) {
    const result = await client.attempt('statBlock', { sheet: asked.sheet });
    if (!result.ok) return;
    const { creature, description, leftToDm } = result.value;
    editing = { monster: asked, sheet: creature.sheet, prose: { description, leftToDm }, copy };
  }

  async function showSource() {
    const record = await recordOf(entry);
    if (record?.original) source = record;
    else toast(`${entry.name} was not read from a text.`);
  }

  async function makeRace(monster: LibraryMonster) {
    const made = await client.attempt('raceFrom', { name: monster.name, sheet: monster.sheet });
    if (made.ok && (await client.run({ type: 'content.put', content: { races: [made.value] } })))
      toast(`${made.value.name} is now a race in the builder.`);
  }

  async function remove() {
    const { id, name } = entry;
    if (await client.run({ type: 'monster.delete', ids: [id] })) toast(`Deleted ${name}. Undo brings it back.`);
  }

  useKeys('Bestiary', [
    { keys: 'a', label: 'Add this monster to the fight', run: add },
    { keys: 'p', label: 'Add this monster to an encounter', run: () => (preparing = true) },
    { keys: 'e', label: 'Edit this monster, or a copy of it', run: () => edit() },
  ]);

  const items = $derived([
    { label: 'Advance it, or add a template', run: () => withMonster((monster) => (improving = monster)) },
    { label: 'Add it to the party’s roster', run: () => withMonster(addToRoster) },
    { label: 'Make it a race for characters', run: () => withMonster(makeRace) },
    { label: entry.own ? 'Choose a portrait' : 'Copy with a portrait', run: () => picture.choose() },
    ...(entry.portrait ? [{ label: 'Remove the portrait', run: () => setPortrait(null) }] : []),
    ...(entry.own
      ? [
          { label: 'Copy and edit', run: () => edit(true) },
          { label: 'Show the original text', run: showSource },
          { label: 'Export this monster', run: () => exportMonsters(entry.name, [entry.id]) },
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
          name={entry.name}
          who={() => library.whole(entry).then((monster) => monster && { ...arrivalOf(monster), count: count ?? 1 })}
          onpick={close}
        />{/snippet}
    </Popover>
    <span class="grow"></span>
    <Button variant="quiet" keys="e" onclick={() => edit()}>{entry.own ? 'Edit' : 'Copy and edit'}</Button>
    <Menu label="More for {entry.name}" icon={Ellipsis} {items} />
  </div>
  <div class="block">
    {#if shown}<StatBlock monster={shown} />{/if}
  </div>
</section>

<PictureInput bind:this={picture} width={384} height={384} onscaled={({ url }) => setPortrait({ id: '', url })} />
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
