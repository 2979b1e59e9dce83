<!-- An entry's description, for a popover that is about something else too. Nothing, if no name has an entry. -->
<script lang="ts">
  import { Asked } from '../../client/asked.svelte';
  import EntryLink from './entry-link.svelte';
  import EntryProse from './entry-prose.svelte';
  import { reader } from './reader.svelte';

  /** The first of `names` that has an entry is shown. `of` is the id of whoever cast it. */
  let { names, of }: { names: string[]; of?: string } = $props();

  const listed = $derived(names.map((name) => reader.names?.find(name)).find(Boolean));
  const asked = new Asked('entry', () => listed && { kind: listed.kind, id: listed.id });
</script>

{#if asked.value}
  {const { name, kind, description, houseRules = [] } = $derived(asked.value)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label="The rule" tabindex="0">
    {#each houseRules as { title, says } (title)}<p><b class="house">{title}.</b> {says}</p>{/each}
    <EntryProse text={description} {name} />
  </section>
  <small class="soft"><EntryLink {name} {kind} {of}>The whole entry</EntryLink></small>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    max-height: min(13rem, 28vh);
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
    overflow: auto;
    font-size: 0.8125rem;
  }
</style>
