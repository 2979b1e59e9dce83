<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';
  import Popover from '../../ui/popover.svelte';
  import { later } from '../../client/later.svelte';
  import { casting } from './casting.svelte';

  /** `caster` is whoever is acting, if anyone is. */
  let {
    caster,
    selected,
    children: more,
  }: { caster: string | null; selected: string[]; children?: Snippet } = $props();

  let open = $state<'area' | 'group' | 'own' | null>(null);
  let rolling = $state(false);

  const onclose = () => (open = null);

  const cast = () => casting.advance({ caster, targets: selected });

  function make() {
    casting.draft = null;
    open = 'own';
    void casting.readKept();
  }

  useKeys('Spells and dice', [
    { keys: 'p', label: 'Cast a spell or use a power', run: cast },
    { keys: 'Shift+p', label: 'Make an effect of your own', run: make },
    { keys: 'b', label: 'Area damage', run: () => (open = 'area') },
    { keys: 'g', label: 'Roll a save or skill for a group', run: () => (open = 'group') },
    { keys: 'r', label: 'Roll dice', run: () => (rolling = true) },
  ]);
  useFinds(async () => {
    await casting.load(caster);
    return casting.offered(caster).map((entry) => ({
      label: entry.power.name,
      kind: entry.group,
      favored: entry.innate,
      run: () => casting.advance({ caster, targets: selected, entry }),
    }));
  });
</script>

<div class="row wrap tools" role="group" aria-label="Spells and dice">
  <Button small variant="quiet" keys="p" onclick={cast}>Cast</Button>
  <Button small variant="quiet" keys="b" onclick={() => (open = 'area')}>Area damage</Button>
  <Button small variant="quiet" keys="g" onclick={() => (open = 'group')}>Group roll</Button>
  <Popover label="Roll dice" small variant="quiet" keys="r" bind:open={rolling}>
    {#snippet trigger()}Dice{/snippet}
    {#snippet children(close)}{#if later.parts}<later.parts.DiceRoller {close} />{/if}{/snippet}
  </Popover>
  {@render more?.()}
</div>

{#if casting.draft}{#if later.parts}<later.parts.CastDialog draft={casting.draft} onmake={make} />{/if}{/if}
{#if open === 'area'}
  {#if later.parts}<later.parts.AreaDamage {selected} {onclose} />{/if}
{:else if open === 'group'}
  {#if later.parts}<later.parts.GroupRoll {selected} {onclose} />{/if}
{:else if open === 'own'}
  {#await holdingKeys(import('./own-effect-dialog.svelte')) then { default: OwnEffectDialog }}
    <OwnEffectDialog targets={selected} {onclose} />
  {/await}
{/if}

<style>
  .tools {
    gap: var(--space-1);
    margin-top: auto;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);

    > :global(button) {
      gap: 0.3em;
      padding-inline: var(--space-1);
    }
  }
</style>
