<script lang="ts">
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Field from '../../ui/field.svelte';
  import type { Reply } from '#shared/campaign/contract';

  let name = $state('');
  let presets = $state.raw<Reply<'presets'>>([]);
  let chosen = $state<string>();
  const preset = $derived(presets.find(({ id }) => id === chosen));

  const presetsRead = client.attempt('presets', {}).then((result) => {
    if (!result.ok) return;
    presets = result.value;
    chosen = presets[0]?.id;
  });

  export async function create() {
    await presetsRead;
    if (!preset) return;
    const result = await client.attempt('createCampaign', { name, preset: preset.id });
    if (result.ok) navigation.goHome();
  }
</script>

<Field label="Campaign name">
  <input
    bind:value={name}
    required
    pattern=".*\S.*"
    maxlength="200"
    autocomplete="off"
    {@attach (input) => input.focus()}
  />
</Field>
<Field label="Rules preset" hint={preset?.summary}>
  <select bind:value={chosen}>
    {#each presets as { id, title } (id)}<option value={id}>{title}</option>{/each}
  </select>
</Field>
