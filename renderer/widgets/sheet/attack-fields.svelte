<script lang="ts">
  import X from '~icons/lucide/x';
  import { attackRanges, type AttackDraft, type AttackKey, type AttackReading } from '#shared/import/attack-draft';
  import { NONE } from '#shared/import/notation';
  import { abilities, grips } from '#shared/model/vocabulary';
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
    /** It has a button of its own for the details, and shows what rides on a hit without them. */
    opens?: boolean;
    insist: boolean;
    onremove: () => void;
  }

  let { draft = $bindable(), reading, number, more: all, opens, insist, onremove }: Props = $props();

  let open = $state(false);
  const more = $derived(all || open || (opens && insist && Object.values(reading.problems).some(Boolean)));

  const isNew = $derived(draft.from === undefined);

  /** What was made of the name, where that is more than the name itself says. */
  const understood = $derived.by(() => {
    const { kind, hand, properties } = reading.proposals;
    const words = [kind, hand && 'off hand', properties].filter(Boolean).join(', ');
    return reading.attack && isNew && words !== draft.name.trim().toLowerCase() ? words : '';
  });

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
  {@render text('name', 'Weapon', opens ? 3 : 4)}
  {@render text('bonus', 'Bonus', 1, reading.proposals.bonus)}
  {@render text('damage', 'Damage', 2)}
  {@render text('critical', 'Critical', 2, reading.proposals.critical)}
  <SelectField
    label="Range"
    span={2}
    bind:value={draft.range}
    options={choices(attackRanges, reading.proposals.range)}
  />
  <span class={['row', { opens }]}>
    {#if reading.attack && opens}
      <Button small variant="quiet" aria-expanded={more} onclick={() => (open = !open)}>Details</Button>
    {/if}
    {#if reading.attack}<Button variant="quiet" icon={X} label="Remove attack {number}" onclick={onremove} />{/if}
  </span>
  {#if more && reading.attack}
    {@render text('extra', 'Extra dice', 4, 'e.g. 1d6 fire, 2d6 sneak attack')}
    {@render text(
      'properties',
      'Properties',
      4,
      (isNew && reading.proposals.properties) || 'e.g. keen, masterwork, silver, natural',
    )}
    {@render text('types', 'Damage types', 4, reading.proposals.types)}
    {@render text('enhancement', 'Enhancement', 2, reading.proposals.enhancement)}
    <SelectField label="Attacks with" span={2} bind:value={draft.ability} options={choices(abilities, 'usual')} />
    <SelectField label="Str in damage" span={2} bind:value={draft.strength} options={strengthShares} />
    <SelectField label="Grip" span={2} bind:value={draft.grip} options={choices(grips, reading.proposals.grip)} />
    <SelectField
      label="Hand"
      span={2}
      bind:value={draft.hand}
      options={choices(['main', 'off'], reading.proposals.hand || 'main')}
    />
    {@render text('plainThreat', 'Plain threat', 2, reading.proposals.plainThreat)}
    {@render text('kind', 'Kind of weapon', 2, reading.proposals.kind)}
    {@render text('reach', 'Reach in feet', 2, 'Usual')}
    {@render text(
      'traits',
      'What it can do',
      4,
      reading.proposals.traits === NONE ? 'e.g. finesse, trip, set, monk' : reading.proposals.traits,
    )}
    {@render text('hardness', 'Hardness', 2, reading.proposals.hardness)}
    {@render text('hp', 'Weapon’s hp', 2, reading.proposals.hp)}
    <FeatureList
      label="Weapon’s features"
      example="improved grab"
      features={draft.features}
      title={draft.name}
      onchange={(features) => (draft.features = features)}
    />
    <div class="riders"><PowerFields rider bind:powers={draft.riders} /></div>
  {:else if opens && draft.riders.length > 0}
    <div class="riders"><PowerFields rider bind:powers={draft.riders} /></div>
  {:else if understood}
    <p>Counts as: {understood}.</p>
  {/if}
</div>

<style>
  .riders,
  p {
    grid-column: 1 / -1;
  }

  p {
    margin: 0;
    color: var(--ink-soft);
    font-size: var(--text-sm);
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

  .opens {
    grid-column: span 2;
  }

  span {
    padding-top: 1.28rem;
  }
</style>
