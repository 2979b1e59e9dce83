<script lang="ts">
  import type { Ask } from '#shared/model/questions';
  import { figure, signed } from '#shared/model/words';
  import { searchLoosely } from '../../ui/search';
  import { NO_MATCH, read, type Entry } from './reply';

  interface Props {
    ask: Ask;
    /** What the form has already said, and the row need not repeat. */
    heading: string;
    entry: Entry | undefined;
    showError: boolean;
    /** Takes one line, as one of many. */
    compact: boolean;
    onentry: (entry: Entry) => void;
  }

  let { ask, heading, entry, showError, compact, onentry }: Props = $props();

  const id = $props.id();
  const name = $derived(ask.who ? `${ask.who}: ${ask.label}` : ask.label);
  const reading = $derived(read(ask, entry));
  const error = $derived(showError ? reading.error : undefined);

  const rest = $derived(
    ask.label.startsWith(heading) ? ask.label.slice(heading.length).replace(/^:? /, '') : ask.label,
  );

  /** A choice with more options than this can be searched. */
  const FEW = 12;
  let query = $state('');
  const options = $derived(ask.kind === 'choice' ? ask.options : []);
  const shown = $derived(searchLoosely(options, query, ({ label }) => label));
  const choose = (option?: { id: string }) => onentry({ as: 'dice', text: option?.id ?? NO_MATCH });

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const at = (shown.findIndex(({ id }) => id === reading.value) + by + shown.length) % shown.length;
    choose(shown[at]);
    event.currentTarget.parentElement?.querySelectorAll('label')[at]?.scrollIntoView({ block: 'nearest' });
  }

  /** Beside the roller's name, a bare `AC 14` would read as its own. */
  const againstText = (against: string) =>
    rest.includes('against') ? against : against.replace(/^(?=[AD]C )/, 'against ');
</script>

{#snippet box(as: Entry['as'], label: string, blank: string, added = 0)}
  {const mine = $derived(entry?.as === as)}
  <input
    inputmode="numeric"
    autocomplete="off"
    data-column={as}
    aria-label={label}
    aria-invalid={error && mine ? true : undefined}
    aria-describedby={error ? id : undefined}
    placeholder={typeof reading.value === 'number' ? figure(reading.value + added) : blank}
    value={mine ? entry?.text : ''}
    oninput={(event) => onentry({ as, text: event.currentTarget.value })}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

<li class={{ compact }}>
  <p>
    {#if ask.who}<span class="name">{ask.who}</span>{/if}
    {#if rest}<span class={{ soft: ask.who }}>{rest}</span>{/if}
    {#if ask.kind === 'roll' && ask.against && !compact}<span class="against faint">
        {againstText(ask.against)}
      </span>{/if}
  </p>
  {#if ask.kind === 'choice'}
    {#if options.length > FEW}
      <input
        type="search"
        autocomplete="off"
        spellcheck="false"
        aria-label="Find among the options"
        placeholder="Type a few letters"
        bind:value={() => query, (text) => ((query = text), choose(shown[0]))}
        onkeydown={step}
      />
    {/if}
    <div class={['options row wrap', { many: options.length > FEW }]} role="radiogroup" aria-label={name}>
      {#each shown as option (option.id)}
        <label class="row">
          <input
            type="radio"
            name={id}
            checked={reading.value === option.id}
            onchange={() => onentry({ as: 'dice', text: option.id })}
          />
          {option.label}
        </label>
      {:else}
        {#if !error}<small class="soft">Nothing by that name.</small>{/if}
      {/each}
    </div>
  {:else if ask.kind === 'number'}
    {@render box('dice', name, '')}
  {:else}
    <div class="row">
      {@render box('dice', `${name}, ${ask.dice}`, ask.dice)}
      {#if ask.modifier !== 0}
        <span class="modifier soft">{signed(ask.modifier)} =</span>
        {@render box('total', `${name}, total`, 'total', ask.modifier)}
      {:else}
        <span class="no-modifier"></span>
      {/if}
    </div>
  {/if}
  {#if error}<small {id} class="harm" role="alert">{error}</small>{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) 2px;
  }

  /* A lone choice has the panel's width for its options. */
  li:only-child:has(.options) {
    grid-column: 1 / -1;
    max-width: 60rem;
  }

  p {
    flex: 1 1 8rem;
  }

  .name {
    margin-right: 0.25em;
  }

  .against {
    margin-left: 0.25em;
    white-space: nowrap;
  }

  input[inputmode] {
    width: 3.75rem;
    padding-inline: var(--space-1);
    font-weight: 600;
    text-align: center;

    &::placeholder {
      font-weight: 400;
    }
  }

  .modifier {
    width: 2.5rem;
    text-align: center;
    white-space: nowrap;
  }

  .no-modifier {
    width: 6.75rem;
  }

  .compact {
    column-gap: var(--space-1);
    padding-block: 2px;

    p {
      flex-basis: 4rem;
      min-width: 0;
      overflow-wrap: anywhere;
    }

    .row {
      gap: 0;
    }

    input[inputmode] {
      width: 2.875rem;
    }

    .modifier {
      width: 3rem;
    }

    .no-modifier {
      width: 5.875rem;
    }
  }

  .options,
  small {
    flex-basis: 100%;
  }

  .options {
    gap: var(--space-1);
  }

  /* A long list reads better in columns than as a ragged heap. */
  .options:has(:nth-child(6)) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  }

  input[type='search'] {
    flex-basis: 100%;
  }

  li .options.many {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-height: 15rem;
    overflow-y: auto;
  }

  label {
    flex: 1 0 auto;
    max-width: 100%;
    min-height: var(--control);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--line-strong);
      background: var(--selected);
    }
  }
</style>
