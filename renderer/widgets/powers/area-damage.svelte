<script lang="ts">
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import { readArea } from './area-shorthand';
  import TargetChoice from './target-choice.svelte';

  let { selected, onclose }: { selected: string[]; onclose: () => void } = $props();

  let targets = $derived(selected);
  let text = $state('');
  const reading = $derived(text.trim() ? readArea(text) : null);
  const ready = $derived(reading && 'power' in reading ? reading : null);

  const command = $derived(ready && { type: 'power.use' as const, creature: null, power: ready.power, targets });
  $effect(() => (command ? client.expect(command) : undefined));

  async function onsubmit() {
    if (command && (await client.run(command))) onclose();
  }
</script>

<Dialog title="Area damage" width="56rem" {onclose} {onsubmit}>
  <Field
    label="Damage, its type and the DC"
    hint={ready?.words ?? '28 14 · 8d6 fire 17 · 6d6 acid fort 15 · 2d6 ref 12 negates'}
    error={reading && 'reason' in reading ? reading.reason : null}
  >
    <input bind:value={text} autocomplete="off" spellcheck="false" />
  </Field>
  <TargetChoice label="Caught in it" chosen={targets} onchange={(ids) => (targets = ids)} />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" keys="Enter" disabled={!ready || targets.length === 0}>
      Roll and apply
    </Button>
  {/snippet}
</Dialog>
