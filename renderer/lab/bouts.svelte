<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { countBy } from 'es-toolkit';
  import type { Encounter } from '#shared/model/encounter';
  import { foesText } from '#shared/model/challenge';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../app/client.svelte';
  import { library } from '../bestiary/library.svelte';
  import MonsterPicker from '../encounters/monster-picker.svelte';
  import Button from '../ui/button.svelte';
  import Picker from '../ui/picker.svelte';
  import Popover from '../ui/popover.svelte';
  import { setup, tableBout, type Bout } from './setup.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  type Source = { name: string; bout(): Promise<Bout | null> };
  let prepared = $state.raw<Source[]>([]);
  const onTable = $derived(tableBout(campaign));
  const sources = $derived(
    onTable ? [{ name: `On the table: ${onTable.name}`, bout: async () => onTable }, ...prepared] : prepared,
  );

  async function read(id: string) {
    const found = await client.attempt('encounter', { id });
    return found.ok ? found.value : null;
  }

  client.attempt('documents', { kind: 'encounter' }).then((found) => {
    if (found.ok)
      prepared = found.value.map(({ id, value }) => ({
        name: (value as Pick<Encounter, 'name'>).name,
        bout: () => read(id),
      }));
  });

  library.load();

  function add(bout: Bout | null) {
    if (bout) setup.bouts = [...setup.bouts, bout];
  }

  function describe({ groups }: Bout) {
    const names = groups.flatMap(({ name, count }) => Array<string>(count).fill(name));
    return foesText(Object.entries(countBy(names, (name) => name)).map(([name, count]) => ({ name, count })));
  }
</script>

<ol class="plain-list stack" aria-label="Encounters in a row">
  {#each setup.bouts as bout, index (index)}
    <li class="row">
      <span class="grow"><span class="name">{bout.name}</span> <small class="soft">{describe(bout)}</small></span>
      <Button
        small
        variant="quiet"
        icon={X}
        label="Remove {bout.name}"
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
        text={({ name }) => name}
        empty="Prepare one on the Encounters screen."
        onpick={async ({ bout }) => {
          close();
          add(await bout());
        }}
      />
    {/snippet}
  </Popover>
  <Popover small label="Some monsters" icon={Plus}>
    {#snippet trigger()}Some monsters{/snippet}
    {#snippet children(close)}
      <MonsterPicker
        onpick={({ name, sheet, count }) => {
          close();
          add({ name, groups: [{ name, count, sheet }] });
        }}
      />
    {/snippet}
  </Popover>
</div>

<style>
  small {
    display: block;
  }
</style>
