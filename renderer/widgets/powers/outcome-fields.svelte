<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { partition } from 'es-toolkit';
  import type { Names } from '#shared/formula/names';
  import { isBareModifiers, modifiersIn, withModifiers, type ModifierRecipe } from '#shared/model/passive-features';
  import type { EffectRecipe, Outcome } from '#shared/model/power';
  import { conditionIds, damageTypes, type Ability } from '#shared/model/vocabulary';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import { patched, withItem } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';
  import FeatureList from '../features/feature-list.svelte';
  import Duration from './outcome-duration.svelte';
  import { abilityNames, powerNames, tagsIn, titled } from './outcome-kinds';
  import Modifier from './outcome-modifier.svelte';
  import Recurring from './outcome-recurring.svelte';

  let {
    outcome,
    names = powerNames,
    timed = true,
    onchange,
  }: {
    outcome: Outcome;
    names?: Names;
    /** False where something else ends it, so that it has no duration and no later save. */
    timed?: boolean;
    onchange: (outcome: Outcome) => unknown;
  } = $props();

  const set = (fields: Partial<Outcome>) => onchange(patched(outcome, fields));

  const bearers: { value: EffectRecipe['onWeapon']; label: string }[] = [
    { value: undefined, label: 'the creature' },
    { value: 'any', label: 'one weapon' },
    { value: 'manufactured', label: 'one manufactured weapon' },
    { value: 'natural', label: 'one natural weapon' },
    { value: 'edged', label: 'one slashing or piercing weapon' },
  ];
</script>

<div class="fields">
  {#if 'amount' in outcome}
    <FormulaField label="Amount" value={outcome.amount} {names} onchange={(amount) => set({ amount })} />
  {/if}
  {#if outcome.kind === 'damage'}
    <SelectField label="Damage type" value={outcome.type} options={damageTypes} onchange={(type) => set({ type })} />
    <span class="aside">
      <Switch label="Nonlethal" checked={outcome.nonlethal} onchange={(nonlethal) => set({ nonlethal })} />
    </span>
    <span class="aside">
      <Switch
        label="Dust at 0 hp"
        checked={outcome.disintegrates}
        onchange={(on) => set({ disintegrates: on || undefined })}
      />
    </span>
  {:else if outcome.kind === 'condition'}
    <SelectField
      label="Condition"
      value={outcome.condition}
      options={conditionIds}
      onchange={(condition) => set({ condition })}
    />
    {#if timed}<Duration
        rounds={outcome.rounds}
        {names}
        empty="Until removed"
        onchange={(rounds) => set({ rounds })}
      />{/if}
  {:else if outcome.kind === 'ability'}
    <SelectField
      label="Ability"
      value={outcome.ability}
      options={abilityNames}
      onchange={(ability: Ability) => set({ ability })}
    />
    <span class="aside"><Switch label="Drain" checked={outcome.drain} onchange={(drain) => set({ drain })} /></span>
  {:else if outcome.kind === 'temporary-hp'}
    {#if timed}<Duration
        rounds={outcome.rounds}
        {names}
        empty="Until lost"
        onchange={(rounds) => set({ rounds })}
      />{/if}
  {:else if outcome.kind === 'negative-levels' && timed}
    <FormulaField
      label="Save DC"
      value={outcome.dc}
      {names}
      empty="By the book"
      onchange={(dc) => set({ dc: dc || undefined })}
    />
    <Duration rounds={outcome.rounds} {names} empty="Until the save" onchange={(rounds) => set({ rounds })} />
  {:else if outcome.kind === 'remove'}
    <Field label="Conditions, or kinds of effect">
      <input value={outcome.what.join(', ')} onchange={(event) => set({ what: tagsIn(event.currentTarget.value) })} />
    </Field>
  {:else if outcome.kind === 'cue'}
    <div class="grow">
      <TextField label="Reminder" value={outcome.text} maxlength={2000} onchange={(text) => set({ text })} />
    </div>
  {:else if outcome.kind === 'effect'}
    {const effect = $derived(outcome.effect)}
    {const [plain, features] = $derived(partition(effect.features ?? [], isBareModifiers))}
    {const modifiers = $derived(modifiersIn(plain))}
    {const revise = (fields: Partial<EffectRecipe>) => set({ effect: patched(effect, fields) })}
    {const setModifiers = (all: ModifierRecipe[]) => revise({ features: [...withModifiers([], all), ...features] })}
    <TextField
      label="Effect’s name"
      value={effect.name}
      maxlength={90}
      onchange={(name) => onchange(titled(outcome, name))}
    />
    {#if timed}<Duration
        rounds={outcome.rounds}
        {names}
        empty="Until removed"
        onchange={(rounds) => set({ rounds })}
      />{/if}
    <SelectField
      label="It sits on"
      options={bearers}
      value={effect.onWeapon}
      onchange={(onWeapon) => revise({ onWeapon })}
    />
    {#each modifiers as modifier, index (index)}
      <div class="fields">
        <Modifier {modifier} {names} onchange={(changed) => setModifiers(withItem(modifiers, index, changed))} />
        <span class="aside">
          <Button
            small
            variant="quiet"
            icon={X}
            label="Remove this modifier"
            onclick={() => setModifiers(withItem(modifiers, index, null))}
          />
        </span>
      </div>
    {/each}
    {#if effect.eachTurn}
      <div class="fields">
        <Recurring eachTurn={effect.eachTurn} onchange={(eachTurn) => revise({ eachTurn })} />
        <span class="aside">
          <Button
            small
            variant="quiet"
            icon={X}
            label="Remove the damage each round"
            onclick={() => revise({ eachTurn: undefined })}
          />
        </span>
      </div>
    {/if}
    <div class="fields">
      <Button
        small
        variant="quiet"
        icon={Plus}
        onclick={() => setModifiers([...modifiers, { stat: 'ac', amount: '-2' }])}
      >
        Modifier
      </Button>
      {#if !effect.eachTurn}
        <Button
          small
          variant="quiet"
          icon={Plus}
          onclick={() => revise({ eachTurn: { outcomes: [{ kind: 'damage', amount: '1d6', type: 'untyped' }] } })}
        >
          Damage each round
        </Button>
      {/if}
    </div>
    <FeatureList
      label="Features that it gives"
      {features}
      title={effect.name}
      amountNames={names}
      onchange={(changed) => revise({ features: [...plain, ...changed] })}
    />
  {/if}
</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: start;
    width: 100%;
  }

  /* Level with the inputs beside it, under their labels. */
  .aside {
    margin-top: 1.45rem;
  }
</style>
