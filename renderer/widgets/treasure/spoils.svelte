<script lang="ts">
  import X from '~icons/lucide/x';
  import { hoardText } from '#shared/model/ecology-text';
  import { plural } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import { stash } from './stash.svelte';

  /** `keyed` gives its buttons keys, which a dialog cannot have. */
  let { from, keyed }: { from: string; keyed?: boolean } = $props();

  let all = $state(false);
  const left = new Asked('spoils', () => ({ all }));
  const { foes = '', standing = 0, hoards = [], carried = 0 } = $derived({ ...left.value });
  const touched = $derived(client.campaign?.spoils?.rolled || client.campaign?.spoils?.looted);

  async function take(type: 'spoils.roll' | 'spoils.loot') {
    if (await client.run({ type, all })) stash.open = true;
  }

  useKeys('After a fight', [
    { keys: 'l', label: 'Roll the treasure', when: () => !!keyed && hoards.length > 0, run: () => take('spoils.roll') },
    {
      keys: 'Shift+l',
      label: 'Take the foes’ gear',
      when: () => !!keyed && carried > 0,
      run: () => take('spoils.loot'),
    },
  ]);
</script>

{#if hoards.length + carried > 0 || (standing > 0 && !touched)}
  <section class="stack" aria-label="Spoils">
    <div class="row">
      <div class="grow">
        <h3 class="caption">Spoils{from === 'Fight' ? '' : ` of ${from}`}</h3>
        <p class="name">{foes || 'No foe fell'}</p>
      </div>
      <Button
        small
        variant="quiet"
        icon={X}
        label="Leave the spoils"
        onclick={() => client.run({ type: 'spoils.leave' })}
      />
    </div>
    {#each hoards as { level, line }, index (index)}
      <small class="soft">Treasure of level {level}: {hoardText(line).toLowerCase()}</small>
    {/each}
    {#if standing > 0}
      <label class="row">
        <input type="checkbox" bind:checked={all} />
        <small>Count {plural(standing, 'foe')} still standing</small>
      </label>
    {/if}
    <div class="row wrap">
      {#if hoards.length > 0}
        <Button variant="primary" keys={keyed ? 'l' : undefined} onclick={() => take('spoils.roll')}>
          Roll the treasure
        </Button>
      {/if}
      {#if carried > 0}
        <Button keys={keyed ? 'Shift+l' : undefined} onclick={() => take('spoils.loot')}>Take their gear</Button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
