<script lang="ts">
  import { HOUR } from '#shared/model/time';
  import Field from '../../ui/field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import CommandDialog from './command-dialog.svelte';
  import type { DialogProps } from './dialog-props';

  let { creature, onclose }: DialogProps = $props();

  const endings = [
    { value: false, label: 'A save after 24 hours' },
    { value: true, label: 'They fade, with no save' },
  ];
  let count = $state(1);
  let source = $state('');
  let fades = $state(false);
  let dc = $state(14);
  let hours = $state(7);
</script>

<CommandDialog
  title="Negative levels on {creature.name}"
  action="Add"
  command={{
    type: 'drain.add',
    creature: creature.id,
    count,
    source: source.trim() || 'energy drain',
    ...(fades ? { dc: null, rounds: hours * HOUR } : { dc }),
  }}
  {onclose}
>
  <div class="row">
    <NumberField label="How many" required min={1} max={100} bind:value={count} />
    {#if fades}
      <NumberField label="Hours" --width="5.5rem" required min={1} max={9999} bind:value={hours} />
    {:else}
      <NumberField label="Fortitude DC" --width="5.5rem" required min={0} max={200} bind:value={dc} />
    {/if}
    <div class="grow">
      <Field label="Source"><input bind:value={source} placeholder="energy drain" maxlength="200" /></Field>
    </div>
  </div>
  <Segmented label="How they end" options={endings} bind:value={fades} />
</CommandDialog>
