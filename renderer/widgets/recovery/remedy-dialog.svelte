<script lang="ts">
  import { remedies } from '#shared/content/remedies';
  import { remedyIds, type RemedyId } from '#shared/model/vocabulary';
  import { gold, lineText, sentenceCase } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import Changes from './changes.svelte';
  import CommandDialog from './command-dialog.svelte';
  import type { DialogProps } from './dialog-props';

  let { campaign, creature, onclose }: DialogProps = $props();

  const spells = remedyIds.map((value) => ({ value, label: sentenceCase(remedies[value].name) }));
  let spell = $state<RemedyId>('restoration');
  let fromPurse = $state(true);
  const remedy = $derived(remedies[spell]);
  let casterLevel = $derived(remedy.lowestCasterLevel);
  const command = $derived({
    type: 'drain.restoration',
    creature: creature.id,
    spell,
    casterLevel,
    fromPurse,
  } as const);
  const preview = new Asked('preview', () => (casterLevel ? { command: { ...command, fromPurse: false } } : undefined));
</script>

<CommandDialog title="Restore {creature.name}" width="36rem" action="Cast {remedy.name}" {command} {onclose}>
  <div class="row">
    <div class="grow">
      <SelectField label="Spell" options={spells} bind:value={spell} />
    </div>
    <NumberField label="Caster level" required min={1} max={100} bind:value={casterLevel} />
  </div>
  <p class="soft">{remedy.summary}</p>
  {#if remedy.price}
    <Switch
      label="Take {gold(remedy.price * 100)} from the purse"
      hint="It holds {gold(campaign.purse)}."
      bind:checked={fromPurse}
    />
  {/if}
  <hr />
  {#if preview.value}
    <h3 class="caption">{spell === 'lesser-restoration' ? 'At best' : 'What changes'}</h3>
    <Changes preview={preview.value} creature={creature.id} />
    {#if preview.value.creatures.length === 0}<p class="faint">None of {creature.name}’s numbers.</p>{/if}
    {#each preview.value.lines.filter(({ tone }) => tone === 'cue') as line, index (index)}
      <p>{lineText(line)}</p>
    {/each}
  {:else if preview.refusal}
    <p class="harm">{preview.refusal}</p>
  {/if}
</CommandDialog>
