<script lang="ts">
  import { untrack } from 'svelte';
  import { formatDate } from '#shared/model/time';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import { changedFields } from '../../ui/form-changes';
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';
  import CommandDialog from './command-dialog.svelte';
  import type { DialogProps } from './dialog-props';

  let { campaign, creature, onclose }: DialogProps = $props();

  const bodies = [
    { value: undefined, label: 'Whole' },
    { value: 'remains', label: 'Some remains' },
    { value: 'destroyed', label: 'Nothing left' },
  ] as const;
  const { death } = $derived(creature);
  const record = $state({ cause: '', deathEffect: false, undead: false, oldAge: false, ...untrack(() => death) });
  let body = $state(untrack(() => death?.body));
  let casterLevel = $state(3);
  let effectLevel = $state(9);
  const typed = $derived({ ...record, body, cause: record.cause.trim() || 'the DM’s ruling' });
  const opened = untrack(() => typed);
  const details = $derived({ ...opened, ...death, ...changedFields(opened, typed), creature: creature.id });
  const preservedUntil = $derived(death?.repose?.until ?? 0);
</script>

<CommandDialog
  title="The death of {creature.name}"
  action={death ? 'Save' : 'Kill'}
  danger={!death}
  command={death
    ? { type: 'death.record', ...details }
    : { type: 'life.kill', ...details, ...(record.deathEffect && { casterLevel: effectLevel }) }}
  {onclose}
>
  <Field label="Cause"><input bind:value={record.cause} placeholder="the DM’s ruling" maxlength="300" /></Field>
  <Switch label="A death effect" hint="Raise dead and reincarnate cannot undo it." bind:checked={record.deathEffect} />
  {#if death}
    <Switch label="Made undead since" bind:checked={record.undead} />
    <Switch label="Old age" bind:checked={record.oldAge} />
    <Segmented label="The body" options={bodies} bind:value={body} />
    <hr />
    <div class="bottom row">
      <NumberField label="Caster level" min={1} max={100} bind:value={casterLevel} />
      <Button
        disabled={!casterLevel}
        onclick={() => client.run({ type: 'death.repose', creature: creature.id, casterLevel })}
      >
        Cast gentle repose
      </Button>
    </div>
    <small class="faint" role="status">
      {preservedUntil > campaign.now
        ? `Preserved until ${formatDate(preservedUntil, campaign.calendar)}.`
        : 'Days under it do not count against raise dead.'}
    </small>
  {:else if record.deathEffect}
    <NumberField label="Its caster level or Hit Dice" required min={1} max={100} bind:value={effectLevel} />
    <small class="faint">Immunities and house rules apply, as they do to a spell.</small>
  {/if}
</CommandDialog>
