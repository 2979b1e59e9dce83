<script lang="ts">
  import type { DiceMode } from '#shared/model/questions';
  import type { Options } from '#shared/model/state';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import { changedFields } from '../../ui/form-changes';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const diceModes: { value: DiceMode; label: string; hint: string }[] = [
    {
      value: 'players',
      label: 'Players roll their own',
      hint: 'You type the players’ rolls. The app rolls for monsters.',
    },
    { value: 'app', label: 'The app rolls all', hint: 'You are never asked for a roll.' },
    { value: 'typed', label: 'People roll all', hint: 'You type every roll, or press Enter to have it rolled.' },
  ];

  const campaign = client.campaign;
  const opened = campaign && { name: campaign.name, options: campaign.options };
  let name = $state(opened?.name ?? '');
  const options = $state<Options | undefined>(opened ? { ...opened.options } : undefined);

  async function save() {
    if (!opened || !options) return;
    const changes = changedFields(opened.options, { ...options });
    const saved = await client.runTogether([
      name.trim() !== opened.name && { type: 'campaign.rename', name },
      Object.keys(changes).length > 0 && { type: 'campaign.options', ...changes },
    ]);
    if (saved) onclose();
  }
</script>

{#if options}
  <Dialog title="Campaign options" width="32rem" {onclose} onsubmit={save}>
    <Field label="Campaign name"><input bind:value={name} required pattern=".*\S.*" maxlength="200" /></Field>
    <div>
      <Segmented label="Who rolls the dice" options={diceModes} bind:value={options.dice} />
      <small class="faint">{diceModes.find(({ value }) => value === options.dice)?.hint}</small>
    </div>
    <hr />
    <Switch
      label="Monsters are out at 0 hp"
      hint="Unnamed monsters skip dying, unless they can fight on or regenerate."
      bind:checked={options.monstersOutAtZero}
    />
    <Switch
      label="Plain labels for foes"
      hint="Players see a new foe as “Large giant” until you identify it."
      bind:checked={options.plainLabels}
    />
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary">Save</Button>
    {/snippet}
  </Dialog>
{/if}
