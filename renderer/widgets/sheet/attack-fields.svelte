<script lang="ts">
  import X from '~icons/lucide/x';
  import { attackRanges, type AttackDraft, type AttackKey, type AttackReading } from '#shared/import/attack-draft';
  import { abilities } from '#shared/model/vocabulary';
  import Button from '../../ui/button.svelte';
  import FeatureList from '../features/feature-list.svelte';
  import { choices } from './choices';
  import PowerFields from './power-fields.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';

  interface Props {
    draft: AttackDraft;
    reading: AttackReading;
    number: number;
    more: boolean;
    insist: boolean;
    onremove: () => void;
  }

  let { draft = $bindable(), reading, number, more, insist, onremove }: Props = $props();

  const strengthShares = [
    { value: '', label: 'Usual' },
    { value: '0', label: 'None' },
    { value: '0.5', label: 'Half' },
    { value: '1', label: 'All' },
    { value: '1.5', label: '1½ times' },
    { value: '2', label: 'Twice' },
  ];
</script>

{#snippet text(key: AttackKey, label: string, span: number, placeholder?: string)}
  <TextField {label} {span} {placeholder} {insist} bind:value={draft[key]} problem={reading.problems[key]} />
{/snippet}

<div role="group" aria-label="Attack {number}" class={{ more }}>
  {@render text('name', 'Weapon', 4)}
  {@render text('bonus', 'Bonus', 1, reading.proposals.bonus)}
  {@render text('damage', 'Damage', 2)}
  {@render text('critical', 'Critical', 2, '20/×2')}
  <SelectField
    label="Range"
    span={2}
    bind:value={draft.range}
    options={choices(attackRanges, reading.proposals.range)}
  />
  <span>
    {#if reading.attack}<Button variant="quiet" icon={X} label="Remove attack {number}" onclick={onremove} />{/if}
  </span>
  {#if more && reading.attack}
    {@render text('extra', 'Extra dice', 4, 'e.g. 1d6 fire, 2d6 sneak attack')}
    {@render text('properties', 'Properties', 4, 'e.g. masterwork, silver, light, natural')}
    {@render text('types', 'Damage types', 4, reading.proposals.types)}
    {@render text('enhancement', 'Enhancement', 2, reading.proposals.enhancement)}
    <SelectField label="Attacks with" span={2} bind:value={draft.ability} options={choices(abilities, 'usual')} />
    <SelectField label="Str in damage" span={2} bind:value={draft.strength} options={strengthShares} />
    <FeatureList
      label="Weapon’s features"
      example="keen, wounding"
      features={draft.features}
      title={draft.name}
      onchange={(features) => (draft.features = features)}
    />
    <div class="riders"><PowerFields rider bind:powers={draft.riders} /></div>
  {/if}
</div>

<style>
  .riders {
    grid-column: 1 / -1;
  }

  [role='group'] {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    row-gap: var(--space-2);
  }

  .more:not(:last-child) {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  span {
    padding-top: 1.28rem;
  }
</style>
