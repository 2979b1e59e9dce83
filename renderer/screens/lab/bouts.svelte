<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { countBy } from 'es-toolkit';
  import { foesText } from '#shared/model/challenge';
  import type { FoeGroup } from '#shared/simulation/scenario';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { documentsOf } from '../../client/document-list.svelte';
  import { library } from '../../widgets/bestiary/library.svelte';
  import MonsterPicker from '../../widgets/encounters/monster-picker.svelte';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import { setup, tableBout, type Bout } from '../../widgets/lab/setup.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  type Source = { name: string; bout(): Promise<Bout | null> };
  let prepared = $state.raw<Source[] | null>(null);
  const onTable = $derived(tableBout(campaign));
  const sources = $derived([
    ...(onTable ? [{ name: `On the table: ${onTable.name}`, bout: async () => onTable }] : []),
    ...(prepared ?? []),
  ]);

  async function read(id: string) {
    const found = await client.attempt('encounter', { id });
    return found.ok ? found.value : null;
  }

  void documentsOf('encounter').then((found) => {
    prepared = found.map(({ id, value: { name } }) => ({ name, bout: () => read(id) }));
  });

  library.load();

  function add(bout: Bout | null) {
    if (bout) setup.bouts = [...setup.bouts, bout];
  }

  function reinforce(index: number, bout: Bout, group: FoeGroup) {
    setup.bouts = setup.bouts.with(index, { name: bout.name, groups: [...bout.groups, group] });
  }

  function describe({ groups }: Bout) {
    const names = groups.flatMap(({ name, count }) => Array<string>(count).fill(name));
    return foesText(Object.entries(countBy(names, (name) => name)).map(([name, count]) => ({ name, count })));
  }
</script>

{#snippet monsters(label: string, take: (group: FoeGroup) => void, spelledOut = false)}
  {#snippet words()}{label}{/snippet}
  <Popover
    small
    {label}
    icon={Plus}
    variant={spelledOut ? undefined : 'quiet'}
    trigger={spelledOut ? words : undefined}
  >
    {#snippet children(close)}
      <MonsterPicker
        onpick={({ name, sheet, count }) => {
          close();
          take({ name, count, sheet });
        }}
      />
    {/snippet}
  </Popover>
{/snippet}

<ol class="plain-list stack" aria-label="Encounters in a row">
  {#each setup.bouts as bout, index (index)}
    <li class="row">
      <span class="grow">
        {#if index > 0}<span class="soft">then</span>{/if}
        <span class="name">{bout.name || describe(bout)}</span>
        {#if bout.name}<small class="soft">{describe(bout)}</small>{/if}
      </span>
      {@render monsters(`Add monsters to ${bout.name || describe(bout)}`, (group) => reinforce(index, bout, group))}
      <Button
        small
        variant="quiet"
        icon={X}
        label="Remove {bout.name || describe(bout)}"
        onclick={() => (setup.bouts = setup.bouts.toSpliced(index, 1))}
      />
    </li>
  {/each}
</ol>
<div class="row wrap">
  <Popover small label={setup.bouts.length > 0 ? 'Then another' : 'An encounter'} icon={Plus}>
    {#snippet trigger()}{setup.bouts.length > 0 ? 'Then another' : 'An encounter'}{/snippet}
    {#snippet children(close)}
      <Picker
        label="Encounter"
        items={sources}
        loading={!prepared}
        text={({ name }) => name}
        empty="Prepare one on the Encounters screen."
        onpick={async ({ bout }) => {
          close();
          add(await bout());
        }}
      />
    {/snippet}
  </Popover>
  {@render monsters(
    setup.bouts.length > 0 ? 'Then monsters' : 'Some monsters',
    (group) => add({ name: '', groups: [group] }),
    true,
  )}
</div>

<style>
  small {
    display: block;
  }
</style>
