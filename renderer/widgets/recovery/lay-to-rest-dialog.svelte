<script lang="ts">
  import Field from '../../ui/field.svelte';
  import CommandDialog from './command-dialog.svelte';
  import type { DialogProps } from './dialog-props';

  let { creature, onclose }: DialogProps = $props();

  let epitaph = $state('');
</script>

<CommandDialog
  title="Lay {creature.name} to rest"
  action="Lay to rest"
  command={{ type: 'memorial.add', creature: creature.id, epitaph }}
  {onclose}
>
  <p class="soft">They leave the roster for the memorial, which keeps their sheet in case a way back is found.</p>
  <Field label="Epitaph"><input bind:value={epitaph} maxlength="300" /></Field>
</CommandDialog>
