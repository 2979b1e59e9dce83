<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { Trap } from '#shared/model/trap';
  import { trapEffect } from '#shared/model/trap-text';
  import { fraction } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';

  interface Choice {
    name: string;
    detail: string;
    does: string;
    pick(): unknown;
  }

  interface Props {
    onpick: (trap: Trap) => unknown;
    onmake: () => unknown;
    /** What else is on offer, after the traps. */
    others?: Choice[];
  }

  let { onpick, onmake, others = [] }: Props = $props();

  const traps = new Asked('traps', () => ({}));
  const choices = $derived([
    ...(traps.value ?? []).map(({ trap }) => ({
      name: trap.name,
      detail: `CR ${fraction(trap.cr)}`,
      does: trapEffect(trap),
      pick: () => onpick(trap),
    })),
    ...others,
  ]);
</script>

<div class="stack">
  <Picker
    label={others.length > 0 ? 'Trap or hazard' : 'Trap'}
    placeholder="spiked pit, cr 5{others.length > 0 ? ', drowning, lava' : ''}"
    items={choices}
    text={({ name, detail }) => `${name} ${detail}`}
    loading={!traps.value}
    onpick={({ pick }) => pick()}
    --list-height="16rem"
  >
    {#snippet row({ name, detail, does })}
      <span class="grow lines">
        <span class="truncate">{name}</span>
        <small class="soft truncate">{does}</small>
      </span>
      <small class="soft">{detail}</small>
    {/snippet}
  </Picker>
  <div><Button small variant="quiet" icon={Plus} onclick={onmake}>Make a trap of your own</Button></div>
</div>

<style>
  .stack {
    gap: var(--space-2);
    width: 26rem;
  }

  .lines {
    padding-block: var(--space-1);
    line-height: 1.3;
  }

  .truncate {
    display: block;
  }
</style>
