<script lang="ts">
  import { tick } from 'svelte';
  import { formulaFault, functionNames, type Names } from '#shared/formula/names';
  import { sentenceCase } from '#shared/model/words';

  interface Props {
    label: string;
    value: string | undefined;
    /** What it may name. Without this, names are neither offered nor checked. */
    names?: Names;
    dice?: boolean;
    /** What leaving it empty means. Without this it must be filled in. */
    empty?: string;
    /** Called on every key, whether or not the text can be read yet. */
    onchange: (text: string) => unknown;
  }

  let { label, value = '', names, dice = true, empty, onchange }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  /** The word being typed, up to the caret. Null while no list is open. */
  let typing = $state<{ word: string; end: number } | null>(null);
  let active = $state(0);

  const fault = $derived(empty !== undefined && value.trim() === '' ? null : formulaFault(value, names, dice));
  const offers = $derived.by(() => {
    if (!typing || !names) return [];
    const { word } = typing;
    const all = Object.entries({ ...names, ...functionNames });
    const leading = all.filter(([name]) => name.startsWith(word));
    const meant = all.filter(
      ([name, means]) => word.length > 2 && !name.startsWith(word) && `${name} ${means}`.toLowerCase().includes(word),
    );
    return leading.length === 1 && leading[0]?.[0] === word ? [] : [...leading, ...meant];
  });

  function offer(always: boolean) {
    const end = input.selectionStart ?? 0;
    const word = /\b[a-z_]\w*$/.exec(input.value.slice(0, end).toLowerCase())?.[0] ?? '';
    typing = always || (word && word !== 'or' && word !== 'and') ? { word, end } : null;
    active = 0;
  }

  async function complete(name: string) {
    if (!typing) return;
    const before = value.slice(0, typing.end - typing.word.length) + (name in functionNames ? `${name}(` : name);
    onchange(before + value.slice(typing.end));
    typing = null;
    await tick();
    input.setSelectionRange(before.length, before.length);
  }

  function keydown(event: KeyboardEvent) {
    const [name] = offers[active] ?? [];
    if (name === undefined) {
      if (event.key !== 'ArrowDown') return;
      offer(true);
    } else if (event.key === 'ArrowDown') active = (active + 1) % offers.length;
    else if (event.key === 'ArrowUp') active = (active + offers.length - 1) % offers.length;
    else if (event.key === 'Enter') void complete(name);
    else if (event.key === 'Escape') typing = null;
    else return void (/^(Arrow|Home|End)/.test(event.key) && (typing = null));
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="formula">
  <label for={id}>{label}</label>
  <div class="box">
    <input
      {id}
      {value}
      bind:this={input}
      role="combobox"
      autocomplete="off"
      spellcheck="false"
      maxlength="500"
      placeholder={empty}
      aria-autocomplete="list"
      aria-expanded={offers.length > 0}
      aria-controls="{id}-offers"
      aria-activedescendant={offers.length > 0 ? `${id}-${active}` : undefined}
      aria-invalid={!!fault}
      aria-describedby={fault ? `${id}-fault` : undefined}
      oninput={() => {
        onchange(input.value);
        offer(false);
      }}
      onkeydown={keydown}
      onblur={() => (typing = null)}
    />
    <ul
      id="{id}-offers"
      class="plain-list"
      role="listbox"
      aria-label="Names"
      tabindex="-1"
      hidden={offers.length === 0}
    >
      {#each offers as [name, means], index (name)}
        <li
          id="{id}-{index}"
          role="option"
          aria-selected={index === active}
          onpointerdown={(event) => {
            event.preventDefault();
            void complete(name);
          }}
          {@attach (item) => void (index === active && item.scrollIntoView({ block: 'nearest' }))}
        >
          <strong>{name}</strong> <span class="soft">{means}</span>
        </li>
      {/each}
    </ul>
  </div>
  {#if fault}
    {const spot = $derived(/^\w+|^./.exec(value.slice(fault.position))?.[0] ?? '')}
    <small id="{id}-fault">
      <span class="harm">{sentenceCase(fault.message)}.</span>
      {#if value.trim()}
        <span class="spot">
          {value.slice(0, fault.position)}<mark>{spot || '…'}</mark>{value.slice(fault.position + spot.length)}
        </span>
      {/if}
    </small>
  {/if}
</div>

<style>
  .formula {
    display: flex;
    flex: 1 1 var(--width, 7rem);
    flex-direction: column;
    gap: 0.1875rem;
    min-width: 0;
  }

  label {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
  }

  .box {
    position: relative;
  }

  input {
    width: 100%;
  }

  ul {
    position: absolute;
    z-index: 2;
    width: max-content;
    max-width: 24rem;
    max-height: 12rem;
    padding: var(--space-1);
    overflow: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  li {
    padding: 0.1875rem var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;

    &:hover,
    &[aria-selected='true'] {
      background: var(--selected);
    }
  }

  .spot {
    color: var(--ink-soft);
    white-space: pre-wrap;
  }

  mark {
    background: var(--harm-wash);
    color: var(--harm);
    text-decoration: underline wavy;
  }
</style>
