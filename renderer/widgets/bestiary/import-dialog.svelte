<script lang="ts">
  import { uniqBy } from 'es-toolkit';
  import { SvelteSet } from 'svelte/reactivity';
  import type { ReadMonster } from '#shared/campaign/read-monsters';
  import { plural } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import IndexList from '../../ui/index-list.svelte';
  import { joining, saveMonsters } from './actions';
  import { challenge } from './describe';
  import { library } from './library.svelte';
  import OriginalText from './original-text.svelte';
  import type { Source } from './reading.svelte';
  import StatBlock from './stat-block.svelte';

  interface Props {
    sources: Source[];
    onclose: () => void;
    onsaved: (ids: string[]) => void;
    /** What is saved goes into an encounter, and so not into the fight. */
    forEncounter?: boolean;
  }

  let { sources, onclose, onsaved, forEncounter }: Props = $props();

  type Read = ReadMonster & { id: string };

  let typed = $state('');
  let found = $state.raw<Read[]>([]);
  let problems = $state.raw<string[]>([]);
  let busy = $state(false);
  let chosen = $state<string>();
  const leftOut = new SvelteSet<string>();
  const current = $derived(found.find(({ id }) => id === chosen) ?? found[0]);
  const kept = $derived(found.filter(({ id }) => !leftOut.has(id)));
  const replaced = $derived(kept.filter(({ id }) => library.get(id)).length);
  /** One with the name of a monster that the DM has already is told apart by a number. */
  const namesakes = $derived.by(() => {
    const taken = library.monsters.flatMap(({ own, name }) => (own ? name : []));
    const renamed = kept.flatMap(({ id, name }) => {
      let free = name;
      for (let number = 2; !library.get(id) && taken.includes(free); number++)
        free = `${name.slice(0, 190)} (${number})`;
      taken.push(free);
      return free === name ? [] : [[id, free] as const];
    });
    return new Map(renamed);
  });
  const doubtful = $derived(kept.filter(({ remarks }) => remarks.length > 0).length);

  async function read(given: Source[]) {
    busy = true;
    const results = await Promise.all(given.map(({ text }) => client.request('readMonsters', { text })));
    const refused: string[] = [];
    const monsters = results.flatMap((result, index) => {
      if (result.ok) return result.value.map((monster) => ({ id: crypto.randomUUID(), ...monster }));
      refused.push([given[index]?.name, result.reason].filter(Boolean).join(': '));
      return [];
    });
    [found, problems, busy] = [uniqBy(monsters, ({ id }) => id), refused, false];
    typed = given.find(({ name }) => !name)?.text ?? '';
  }

  $effect(() => {
    if (sources.length > 0) read(sources);
  });

  /** A paste into the empty field needs no further click. */
  function onpaste(event: ClipboardEvent) {
    if (typed) return;
    event.preventDefault();
    read([{ text: event.clipboardData?.getData('text/plain') ?? '' }]);
  }

  async function save(fights = false) {
    const named = kept.map((each) => ({ ...each, name: namesakes.get(each.id) ?? each.name }));
    const [first] = named;
    if (!first || busy) return;
    if (!(await saveMonsters(named, fights && joining(first, 1)))) return;
    onsaved(kept.map(({ id }) => id));
    if (fights) navigation.go('Table');
  }

  const entries = $derived(
    found.map(({ id, name, sheet, remarks }) => ({
      id,
      title: name,
      mark: challenge(sheet.cr),
      detail: leftOut.has(id) ? 'Left out' : remarks.length > 0 ? `${remarks.length} to check` : 'Nothing flagged',
    })),
  );
</script>

{#snippet refusals()}
  {#each problems as problem, index (index)}<p class="harm" role="alert">{problem}</p>{/each}
{/snippet}

{#if current}
  <Dialog title="Read {plural(found.length, 'creature')}" width="84rem" {onclose} onsubmit={() => save()}>
    {@render refusals()}
    <div class={['columns', { several: found.length > 1 }]}>
      {#if found.length > 1}
        <IndexList label="Creatures read" {entries} selected={current.id} onselect={(id) => (chosen = id)} />
      {/if}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="stack" aria-label="The text" tabindex="0">
        <OriginalText original={current.original} remarks={current.remarks} />
      </section>
      <section aria-label="What was read"><StatBlock monster={current} /></section>
    </div>
    {#snippet footer()}
      {#if typed}<Button onclick={() => (found = [])}>Edit the text</Button>{/if}
      {#if found.length > 1}
        <Button onclick={() => leftOut.delete(current.id) || leftOut.add(current.id)}>
          {leftOut.has(current.id) ? 'Keep this one' : 'Leave this one out'}
        </Button>
      {/if}
      <span class="grow soft">
        {found.length > 1 && doubtful > 0 ? `${doubtful} with something to check.` : ''}
        {replaced > 0 ? `This replaces ${plural(replaced, 'monster')} in your bestiary.` : ''}
        {#if namesakes.has(current.id)}
          You have a monster of this name, so this one is saved as {namesakes.get(current.id)}.
        {:else if namesakes.size > 0}
          {plural(namesakes.size, 'name')} that you have already will get a number.
        {/if}
      </span>
      <Button onclick={onclose}>Cancel</Button>
      {#if kept.length === 1 && !forEncounter}<Button onclick={() => save(true)}>Save and add to the fight</Button>{/if}
      <Button variant="primary" type="submit" disabled={kept.length === 0} data-autofocus>
        {forEncounter ? 'Save and add' : 'Save'}
        {plural(kept.length, 'monster')}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="Paste stat blocks" width="44rem" {onclose} onsubmit={() => read([{ text: typed }])}>
    <Field
      label="Text"
      hint="One block or hundreds, from the SRD, a 3.0 or 3.5 book or adventure, PCGen or Pathfinder. Include the paragraphs under each."
    >
      <textarea rows="14" spellcheck="false" bind:value={typed} {onpaste}></textarea>
    </Field>
    {@render refusals()}
    {#snippet footer()}
      <span class="grow soft" role="status">{busy ? 'Reading…' : ''}</span>
      <Button onclick={onclose}>Cancel</Button>
      <Button variant="primary" type="submit">Read</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: flex;
    gap: var(--space-4);
    max-height: calc(86vh - 10rem);

    /* The buttons stay put from one creature to the next. */
    &.several {
      height: 100vh;
    }

    > :global(ul) {
      flex: 0 0 17rem;
    }
  }

  section {
    flex: 1 1 0;
    min-width: 0;
    overflow: auto;
  }

  section:last-child {
    flex-grow: 1.2;
  }
</style>
