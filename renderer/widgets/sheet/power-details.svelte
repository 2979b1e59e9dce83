<script lang="ts">
  import { featureId } from '#shared/model/feature-text';
  import type { Power } from '#shared/model/power';
  import { sentenceCase } from '#shared/model/words';
  import Disclosure from '../../ui/disclosure.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';
  import { powerNames } from '../powers/outcome-kinds';
  import PersistenceFields from '../powers/persistence-fields.svelte';

  interface Props {
    power: Power;
    /** It has uses of its own, which a spell and an item's power have not. */
    counted: boolean;
    set: (fields: Partial<Power>) => unknown;
  }

  let { power, counted, set }: Props = $props();

  const aims = { foe: 'Foes', ally: 'An ally', allies: 'Allies', self: 'Its user' };
  const touches = { '': 'None', melee: 'Melee', ranged: 'Ranged' };
  const orNothing = (text: string) => (text.trim() ? text : undefined);

  /** A pool is kept by its id, and shown as it was typed for as long as that is the same. */
  let typedPool = $state('');
  const pool = $derived(
    featureId(typedPool) === (power.pool ?? '') ? typedPool : sentenceCase(power.pool?.replaceAll('-', ' ') ?? ''),
  );
</script>

{#snippet toggle(label: string, field: 'spellResistance' | 'portioned' | 'oncePerFight' | 'onceADay')}
  <Switch {label} checked={!!power[field]} onchange={(on) => set({ [field]: on || undefined })} />
{/snippet}

<div class="row wrap bottom">
  <SelectField
    label="Meant for"
    value={power.aim === 'foes' ? 'foe' : (power.aim ?? 'foe')}
    options={aims}
    onchange={(aim) => set({ aim: aim === 'foe' ? undefined : aim })}
  />
  <SelectField
    label="Touch attack"
    value={power.touch ?? ''}
    options={touches}
    onchange={(touch) => set({ touch: touch || undefined })}
  />
  {@render toggle('Spell resistance applies', 'spellResistance')}
</div>
{#if power.area}<PersistenceFields persists={power.persists} onchange={(persists) => set({ persists })} />{/if}
<Disclosure
  label={counted ? 'Pool, levels, missiles and limits' : 'Levels, missiles and limits'}
  filled={!!(power.pool ?? power.missiles ?? power.portioned)}
>
  {#if counted}
    <div class="row wrap bottom">
      <TextField
        label="Draws on the pool"
        size={14}
        maxlength={80}
        placeholder="None"
        value={pool}
        onchange={(text) => set({ pool: featureId((typedPool = text)) || undefined })}
      />
      <OptionalNumber
        label="It takes"
        min={1}
        placeholder="1"
        value={power.takes}
        onchange={(takes) => set({ takes })}
      />
      {@render toggle('Its user picks how many, as “points”', 'portioned')}
    </div>
    {#if power.pool}
      <small class="faint">Powers in one pool share their uses a day. Give that number on any one of them.</small>
    {/if}
  {/if}
  <div class="row wrap levels">
    <OptionalNumber label="Spell level" min={0} max={20} value={power.level} onchange={(level) => set({ level })} />
    <OptionalNumber
      label="Caster level"
      min={1}
      placeholder="Usual"
      value={power.casterLevel}
      onchange={(casterLevel) => set({ casterLevel })}
    />
    <FormulaField
      label="Missiles or rays"
      value={power.missiles}
      names={powerNames}
      dice={false}
      empty="One"
      onchange={(text) => set({ missiles: orNothing(text) })}
    />
    <FormulaField
      label="Works only on"
      value={power.affects}
      dice={false}
      empty="Anyone. Or: living and hd <= 4"
      --width="14rem"
      onchange={(text) => set({ affects: orNothing(text) })}
    />
  </div>
  <div class="row wrap" style:gap="var(--space-4)">
    {@render toggle('Once in a fight', 'oncePerFight')}
    {@render toggle('Whoever saves is safe for a day', 'onceADay')}
  </div>
</Disclosure>

<style>
  .levels {
    align-items: start;
  }
</style>
