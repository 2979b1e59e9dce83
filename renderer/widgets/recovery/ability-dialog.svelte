<script lang="ts">
  import { abilities, type Ability } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import Field from '../../ui/field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';
  import CommandDialog from './command-dialog.svelte';
  import type { DialogProps } from './dialog-props';

  let { creature, onclose }: DialogProps = $props();

  const options = abilities.map((value) => ({ value, label: sentenceCase(value) }));
  let ability = $state<Ability>('str');
  let amount = $state('');
  let drain = $state(false);
</script>

<CommandDialog
  title="Ability loss for {creature.name}"
  action="Apply"
  command={{ type: 'ability.harm', creature: creature.id, ability, amount, drain }}
  {onclose}
>
  <Field label="Points" hint="A number, or dice such as 1d6."><input bind:value={amount} required /></Field>
  <Segmented label="Ability" {options} bind:value={ability} />
  <Switch label="Drain" hint="Rest does not heal it." bind:checked={drain} />
</CommandDialog>
