<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { roles } from '#shared/model/vocabulary';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import type { RuleSet } from '../../widgets/lab/experiment.svelte';
  import { ownRules, setup, switched } from '../../widgets/lab/setup.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const MOST_SETS = 4;
  let offered = $state.raw<RuleSet[]>([]);
  let choosing = $state(false);
  const unchosen = $derived(offered.filter(({ name }) => !setup.sets.some((set) => set.name === name)));

  function toggled({ id, title }: { id: string; title: string }): RuleSet {
    const held = campaign.rules[id] ?? { on: false, settings: {}, scope: [...roles] };
    return {
      name: switched(title, !held.on),
      preset: null,
      changes: { [id]: { ...held, on: !held.on } },
    };
  }

  /** The catalogue loads every house rule, so it waits until it is wanted. */
  async function loadOffers() {
    const [presets, rules] = await Promise.all([client.attempt('presets', {}), client.attempt('catalogue', {})]);
    if (!presets.ok || !rules.ok) return;
    offered = [
      ownRules,
      ...presets.value.map(({ id, title }) => ({ name: title, preset: id, changes: {} })),
      ...rules.value.map(toggled),
    ];
  }

  $effect(() => {
    if (choosing) loadOffers();
  });
</script>

<ol class="plain-list" aria-label="Rule sets">
  {#each setup.sets as { name }, index (name)}
    <li class="row">
      <span class="grow truncate" title={name}>{name}</span>
      {#if setup.sets.length > 1}
        <Button
          small
          variant="quiet"
          icon={X}
          label="Remove {name}"
          onclick={() => (setup.sets = setup.sets.toSpliced(index, 1))}
        />
      {/if}
    </li>
  {/each}
</ol>
{#if setup.sets.length < MOST_SETS}
  <div>
    <Popover small label="A rule set" icon={Plus} bind:open={choosing}>
      {#snippet trigger()}A rule set{/snippet}
      {#snippet children(close)}
        <Picker
          label="A preset, or one rule changed"
          items={unchosen}
          empty="No preset or rule by that name."
          loading={offered.length === 0}
          text={({ name }) => name}
          detail={({ preset }) => (preset ? 'Preset' : undefined)}
          onpick={(set) => {
            setup.sets = [...setup.sets, set];
            close();
          }}
        />
      {/snippet}
    </Popover>
  </div>
{/if}
