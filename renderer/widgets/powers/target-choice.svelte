<script lang="ts">
  import { difference, union, xor } from 'es-toolkit';
  import { isNumbered } from '../creature/numbered';
  import Button from '../../ui/button.svelte';
  import { byName } from '../../ui/by-name';
  import { casting } from './casting.svelte';

  interface Props {
    label: string;
    chosen: string[];
    /** The first one chosen is the one aimed at. */
    markFirst?: boolean;
    /** Takes a dialog's first focus, on the first one chosen. */
    first?: boolean;
    onchange: (ids: string[]) => unknown;
  }

  let { label, chosen, markFirst, first, onchange }: Props = $props();

  const sides = $derived(
    Object.entries({ party: 'Allies', foe: 'Foes' })
      .map(([side, title]) => ({
        title,
        members: casting.present
          .filter((each) => each.side === side)
          .sort((one, other) => byName(one.name, other.name)),
      }))
      .filter(({ members }) => members.length > 0),
  );

  const steps: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
  let fieldset: HTMLElement;

  function onkeydown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const boxes = [...fieldset.querySelectorAll('input')];
    const at = boxes.findIndex((box) => box === event.target);
    const step = steps[key];
    const next = step
      ? boxes.at((at + step) % boxes.length)
      : [...boxes.slice(at + 1), ...boxes].find(({ dataset }) => dataset.initial === key.toLowerCase());
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
</script>

<fieldset bind:this={fieldset}>
  <legend>{label}</legend>
  <div class="sides">
    {#each sides as { title, members } (title)}
      {const ids = $derived(members.map(({ id }) => id))}
      {const living = $derived(members.filter(({ life }) => life !== 'dead').map(({ id }) => id))}
      {const all = $derived(living.every((id) => chosen.includes(id)))}
      <div class="side" role="group" aria-label={title}>
        <div class="members">
          {#each members as { id, name, life }, index (id)}
            <label class="row">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                tabindex={index === 0 ? 0 : -1}
                data-autofocus={(first && chosen[0] === id) || undefined}
                data-initial={name[0]?.toLowerCase()}
                onchange={() => onchange(xor(chosen, [id]))}
                {onkeydown}
              />
              <span class={['truncate', { numbered: isNumbered(name), faint: life === 'dead' }]} title={name}>
                {name}
              </span>
              {#if life === 'dead'}<small class="faint">dead</small>{/if}
              {#if markFirst && chosen[0] === id}<small class="soft">target</small>{/if}
            </label>
          {/each}
        </div>
        <Button small onclick={() => onchange(all ? difference(chosen, ids) : union(chosen, living))}>
          {all ? 'No' : 'All'}
          {title.toLowerCase()}
        </Button>
      </div>
    {/each}
  </div>
  <small class="faint">Move with the arrows or a name’s first letter. Space ticks.</small>
</fieldset>

<style>
  .sides {
    max-height: max(var(--least-height, 19rem), 100vh - 36rem);
    margin-bottom: var(--space-1);
    overflow-y: auto;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    align-items: start;
    padding-block: var(--space-1);

    + .side {
      border-top: 1px solid var(--line);
    }
  }

  .members {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  }

  label {
    min-height: 1.75rem;
    padding-inline: var(--space-1);
  }
</style>
