<script lang="ts">
  import type { ShownEntry } from '#shared/campaign/reference/show';
  import type { EntryKind } from '#shared/model/entry';
  import { kindTitles } from '#shared/model/entry-kinds';
  import { readable } from './readable';
  import EntryProse from './entry-prose.svelte';
  import EntryText from './entry-text.svelte';
  import { reader } from './reader.svelte';

  interface Props {
    entry: ShownEntry;
    /** For a column beside the fight. */
    narrow?: boolean;
    /** A spell's figures for the creature that it was opened from. */
    cast?: { caster: string; figures: string };
  }

  let { entry, narrow, cast }: Props = $props();

  const { name, kind, leftToDm, houseRules = [], attached = [], guesses = [] } = $derived(entry);
  const figures = $derived(entry.figures.filter(([, value]) => value !== entry.brief));
  const namesakes = $derived(reader.names?.all(name).filter((other) => other.kind !== kind) ?? []);
  /** A domain is not the spell or the skill of its name. */
  const PLAIN_FIGURES = /^(Level|Range|Casting time|Duration|Action)$/;
  const LISTS: Record<string, EntryKind | undefined> = {
    Skills: 'skills',
    Feats: 'feats',
    Spells: 'spells',
    'Spell-like abilities': 'spells',
    'Special abilities': 'abilities',
  };
  const playing = {
    full: 'Rule Zero applies all of this.',
    reference: 'This is for reading: it changes no number that Rule Zero keeps.',
  };
</script>

{#if entry.monster}
  {#await import('../bestiary/stat-block.svelte') then { default: StatBlock }}<StatBlock
      monster={entry.monster}
    />{/await}
{:else}
  <article class={{ narrow }} aria-label={name}>
    <header>
      <p class="caption">{kindTitles[kind][0]}{entry.source ? ` · ${entry.source}` : ''}</p>
      <h2>{name}</h2>
      {#if entry.brief}<p class="soft"><i>{entry.brief}</i></p>{/if}
    </header>
    {#if figures.length > 0}
      <dl>
        {#each figures as [label, value], index (index)}
          <dt>{label}</dt>
          <dd>
            {#if PLAIN_FIGURES.test(label)}{value}{:else}<EntryText
                text={value}
                list={LISTS[label]}
                terse
                allows={(other) => other.name !== name && other.kind !== 'rules'}
              />{/if}
          </dd>
        {/each}
      </dl>
    {/if}
    {#if cast}
      <p class="cast"><b>{cast.caster}</b> {cast.figures}</p>
    {/if}
    {#if guesses.length > 0}
      <section class="note" aria-label="Guesses">
        <h3 class="caption">Guessed: check these</h3>
        <ul>
          {#each guesses as guess, index (index)}<li>{guess}</li>{/each}
        </ul>
      </section>
    {/if}
    {#if houseRules.length > 0}
      <section class="note rules" aria-label="House rules">
        <h3 class="caption">At this table</h3>
        {#each houseRules as { title, says } (title)}<p><b class="house">{title}.</b> {says}</p>{/each}
      </section>
    {/if}
    <EntryProse text={entry.description} {name} />
    {#each attached as { id, source, text } (id)}
      <section aria-label="Your text">
        <h3 class="caption ruled">From {source || 'your book'}</h3>
        <EntryProse {text} {name} />
      </section>
    {/each}
    <footer class="soft">
      {#if leftToDm.length > 0}
        <h3 class="caption">Left to you</h3>
        <ul>
          {#each leftToDm as clause, index (index)}<li>{clause}</li>{/each}
        </ul>
      {/if}
      {#if entry.plays !== 'partly'}<p class="faint">{playing[entry.plays]}</p>{/if}
      {#if namesakes.length > 0}
        <p>
          Of the same name:
          {#each namesakes as other, index (index)}{index > 0 ? ', ' : ''}<span
              role="link"
              tabindex="0"
              {...readable(other.name, other.kind)}
            >
              {other.name} ({kindTitles[other.kind][0].toLowerCase()})
            </span>{/each}
        </p>
      {/if}
    </footer>
  </article>
{/if}

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.85em;
    max-width: 42rem;
    font-size: 0.9375rem;
  }

  .narrow {
    font-size: var(--text-md);

    h2 {
      font-size: var(--text-xl);
    }
  }

  header {
    padding-bottom: var(--space-2);
    border-bottom: 3px double var(--line-strong);
  }

  h2 {
    font-size: var(--text-2xl);
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(38%) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.15em 1em;
    padding-bottom: 0.85em;
    border-bottom: 1px solid var(--line);
    font-family: var(--serif);
  }

  dt {
    color: var(--ink-soft);
    font: 620 0.85em var(--sans);
  }

  ul {
    padding-left: 1.2em;
  }

  .note,
  .cast {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-left: 2px solid var(--line-strong);
    background: var(--hover);
    font-size: 0.92em;
  }

  .cast {
    gap: 0;
    border-color: var(--ally);
    background: var(--ally-wash);
  }

  .rules {
    border-color: var(--house);
    background: var(--house-wash);
  }

  .ruled,
  footer {
    padding-top: 0.85em;
    border-top: 1px solid var(--line);
  }

  .ruled {
    margin-bottom: var(--space-1);
  }

  footer {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
  }
</style>
