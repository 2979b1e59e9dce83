<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { BonusDraft } from '#shared/import/sheet-draft';
  import { withArmorRead } from '#shared/import/armor-name';
  import { heftOf, hefts } from '#shared/model/armor-limits';
  import { bonusTypes, modifiable, statNames } from '#shared/model/vocabulary';
  import Button from '../../ui/button.svelte';
  import { choices } from './choices';
  import FormSection from './form-section.svelte';
  import ListField from '../../ui/list-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';

  interface Props {
    included: BonusDraft[];
    problems: (string | undefined)[];
    insist: boolean;
  }

  let { included = $bindable(), problems, insist }: Props = $props();

  const stats = modifiable.map((value) => ({ value, label: statNames[value] }));
  const types = [{ value: undefined, label: 'Untyped' }, ...choices(bonusTypes)];

  const heftLabels = { none: 'Nothing', light: 'Light armor', medium: 'Medium armor', heavy: 'Heavy armor' };

  /** The first is what its name and amount say. */
  function wornChoices({ heft: _, ...bonus }: BonusDraft) {
    const read = heftOf(withArmorRead({ ...bonus, amount: Number.parseInt(bonus.amount) || 0 }));
    const isShield = bonus.type === 'shield';
    const labelOf = (heft: typeof read) => (isShield && heft !== 'none' ? 'A shield' : heftLabels[heft]);
    const others = hefts.slice(0, isShield ? 2 : undefined).map((value) => ({ value, label: labelOf(value) }));
    return [{ value: undefined, label: `(${labelOf(read).toLowerCase()})` }, ...others];
  }
</script>

<FormSection title="Bonuses in the totals">
  {#each included as bonus, index (index)}
    <div role="group" aria-label="Bonus {index + 1}" class="bonus">
      <TextField label="Amount" span={2} {insist} bind:value={bonus.amount} problem={problems[index]} />
      <SelectField label="Bonus type" span={3} bind:value={bonus.type} options={types} />
      <SelectField label="To" span={3} bind:value={bonus.stat} options={stats} />
      {const isWorn = $derived(bonus.stat === 'ac' && (bonus.type === 'armor' || bonus.type === 'shield'))}
      <TextField
        label="From"
        span={2}
        {insist}
        bind:value={() => bonus.label ?? '', (label) => (bonus.label = label)}
      />
      {#if isWorn}<SelectField label="Worn" span={2} bind:value={bonus.heft} options={wornChoices(bonus)} />{:else}
        <div class="when">
          <ListField
            label="Only for"
            placeholder={bonus.stat === 'saves' ? 'e.g. poison' : 'Always'}
            value={bonus.when}
            onchange={(tags) => (bonus.when = tags.length > 0 ? tags.map((tag) => tag.toLowerCase()) : undefined)}
          />
        </div>
      {/if}
    </div>
  {/each}
  <div class="add row">
    <Button small icon={Plus} onclick={() => included.push({ stat: 'ac', type: 'deflection', amount: '' })}>
      Add a bonus
    </Button>
    <small class="faint">
      Name what the totals already hold, and <i>mage armor</i> will not stack with a breastplate.
    </small>
  </div>
</FormSection>

<style>
  .bonus,
  .add {
    grid-column: 1 / -1;
  }

  .when {
    grid-column: span 2;
  }

  .bonus {
    display: grid;
    grid-template-columns: subgrid;
  }
</style>
