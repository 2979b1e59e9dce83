<script lang="ts">
  import type { CampaignView, FightView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import type { MenuItem } from '../../ui/types';
  import FightSwitches from './fight-switches.svelte';
  import PausedFights from './paused-fights.svelte';
  import PreparedNotes from './prepared-notes.svelte';
  import { turnLimit } from './turn-limit.svelte';

  interface Props {
    campaign: CampaignView;
    fight: FightView;
    actions: MenuItem[];
    close: () => void;
  }

  let { campaign, fight, actions, close }: Props = $props();

  const limits = [
    { value: 0, label: 'Off' },
    { value: 30, label: '30 s' },
    { value: 60, label: '1 min' },
    { value: 120, label: '2 min' },
  ];

  function act({ run }: MenuItem) {
    run();
    close();
  }
</script>

<div class="stack">
  <Field label="Name of the fight">
    <input
      value={fight.name}
      onchange={({ currentTarget }) => client.run({ type: 'fight.rename', name: currentTarget.value })}
    />
  </Field>
  <PreparedNotes {fight} />
  <FightSwitches {fight} />
  <Segmented label="Turn timer" options={limits} bind:value={turnLimit.seconds} />
  <PausedFights {campaign} />
  <hr />
  <div class="actions">
    {#each actions as action (action.label)}<Button keys={action.keys} onclick={() => act(action)}>
        {action.label}
      </Button>{/each}
  </div>
</div>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    width: 20rem;
    min-width: 100%;

    > :global(button) {
      flex: 1 0 40%;
    }
  }
</style>
