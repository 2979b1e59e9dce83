<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import { groupBy } from 'es-toolkit';
  import type { CreatureView } from '#shared/views/creature-view';
  import { withReport } from '../log/report';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import type { Variant } from '../../ui/types';
  import { act, offersFor, type OfferedAction } from './offers';
  import { readable } from '../reference/readable';

  interface Props {
    creature: CreatureView;
    /** Whom an action that needs targets is done to. Without it such actions are left out. */
    targets?: readonly string[];
    variant?: Variant;
    small?: boolean;
    keys?: string;
    open?: boolean;
  }

  let { creature, targets, open = $bindable(false), ...button }: Props = $props();

  let actions = $state.raw<OfferedAction[]>([]);
  let loading = $state(false);

  async function load() {
    loading = true;
    const usable = (await offersFor(creature)).actions.filter((action) => targets || !action.targets);
    actions = Object.values(groupBy(usable, ({ group }) => group)).flat();
    loading = false;
  }

  $effect(() => {
    if (open) load();
  });
</script>

<Popover label="{creature.name}’s actions" bind:open {...button}>
  {#snippet trigger()}Actions{#if !button.keys}<ChevronDown />{/if}{/snippet}
  {#snippet children(close)}
    <Picker
      label="Find an action"
      items={actions}
      {loading}
      text={({ label, group }) => `${label} ${group}`}
      empty="No such action is open to {creature.name} now."
      onpick={(action) => {
        withReport(() => act(creature, action, targets ?? []));
        close();
      }}
      --list-height="20rem"
    >
      {#snippet row({ label, group, summary, rule })}
        <span class={['grow truncate', { house: rule }]} title={summary} {...readable(label, 'actions')}>{label}</span>
        <small class="soft">{group}</small>
      {/snippet}
    </Picker>
  {/snippet}
</Popover>
