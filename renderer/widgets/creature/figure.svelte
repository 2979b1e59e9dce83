<script lang="ts">
  import type { Snippet } from 'svelte';
  import * as words from '#shared/model/words';
  import type { FigureKey } from '#shared/rules/resolution/figures';
  import type { CreatureView } from '#shared/views/creature-view';
  import Popover from '../../ui/popover.svelte';
  import { later } from '../../client/later.svelte';

  interface Props {
    creature: CreatureView;
    figure: FigureKey | `${'attack' | 'damage'}:${number}`;
    /** Shown as a bonus, such as +3. */
    signed?: boolean;
    /** Shown in place of the number. An attack's figures need it. */
    children?: Snippet;
  }

  let { creature, figure, signed, children: shown }: Props = $props();

  const value = $derived(figure in creature.figures ? creature.figures[figure as FigureKey] : null);
  const text = $derived(value === null ? null : (signed ? words.signed : words.figure)(value));
</script>

{#if text === null && !shown}
  <span class="faint">—</span>
{:else}
  <Popover label="Breakdown" variant="explained">
    {#snippet trigger()}
      {#if shown}{@render shown()}{:else}{text}{/if}{#if figure in creature.adjustments}<span title="Overridden">
          *
        </span>{/if}
    {/snippet}
    {#snippet children(close)}{#if later.parts}<later.parts.Explanation {creature} {figure} {close} />{/if}{/snippet}
  </Popover>
{/if}
