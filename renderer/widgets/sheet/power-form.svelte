<script lang="ts">
  import X from '~icons/lucide/x';
  import { pick } from 'es-toolkit';
  import { onMount, type Snippet } from 'svelte';
  import { describeAffliction } from '#shared/model/affliction-text';
  import { diseases, poisons } from '#shared/content/afflictions';
  import { printedDc } from '#shared/content/monsters/save-dcs';
  import type { Affliction } from '#shared/model/affliction';
  import type { Outcome, Power } from '#shared/model/power';
  import { abilities, actionCosts, powerOrigins, saves, statNames } from '#shared/model/vocabulary';
  import { plural } from '#shared/model/words';
  import ListField from '../../ui/list-field.svelte';
  import ExtentFields from '../powers/extent-fields.svelte';
  import Switch from '../../ui/switch.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import OutcomeList from '../powers/outcome-list.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';
  import FormulaField from '../../ui/formula-field.svelte';
  import { powerNames } from '../powers/outcome-kinds';
  import PowerDetails from './power-details.svelte';
  import SymptomFields from './symptom-fields.svelte';
  import { choices } from './choices';

  interface Props {
    power: Power;
    /** It comes with a hit, and so has no action, area or uses. */
    rider: boolean;
    /** False for a spell or an item's power, whose uses are counted elsewhere. */
    counted?: boolean;
    /** Takes the place of the field for its uses a day. */
    usesField?: Snippet;
    /** Null removes it. Whatever the form has no field for is kept as it is. */
    onchange: (power: Power | null) => unknown;
  }

  let { power, rider, counted = true, usesField, onchange }: Props = $props();

  const set = (fields: Partial<Power>) => onchange(patched(power, fields));
  const setSave = (fields: Partial<Power['save']>) => power.save && set({ save: patched(power.save, fields ?? {}) });

  const saveKinds = [
    { value: undefined, label: 'None' },
    ...saves.map((value) => ({ value, label: statNames[value] })),
  ];
  const usages = [...choices(actionCosts), { value: 'aura', label: 'An aura' }, { value: 'gaze', label: 'A gaze' }];
  const use = (usage: string) =>
    set({
      action: actionCosts.find((cost) => cost === usage),
      passive: usage === 'aura' || usage === 'gaze' ? usage : undefined,
    });

  const names = $derived(power.portioned ? { ...powerNames, points: 'The points spent' } : powerNames);
  const carried = $derived(power.outcomes.find((outcome) => outcome.kind === 'affliction'));
  const others = $derived<Outcome[]>(power.outcomes.filter((outcome) => outcome !== carried));
  const afflictions = $derived([...(carried ? [carried.affliction] : []), ...poisons, ...diseases]);
  const afflict = (affliction: Affliction | undefined) =>
    set({
      name: power.name || affliction?.name,
      outcomes: affliction ? [...others, { kind: 'affliction', affliction }] : others,
    });

  let form: HTMLElement;
  onMount(() => {
    if (!power.name) form.querySelector('input')?.focus();
    form.scrollIntoView({ block: 'nearest' });
  });
</script>

<div bind:this={form} class="stack form" role="group" aria-label={rider ? 'On a hit' : 'Power'}>
  <div class="row wrap bottom">
    <TextField label="Called" required maxlength={80} value={power.name} onchange={(name) => set({ name })} />
    <SelectField
      label="Save"
      value={power.save?.kind}
      options={saveKinds}
      onchange={(kind) => set({ save: kind && { ...power.save, kind } })}
    />
    {#if printedDc(power) !== undefined}
      <SelectField
        label="DC follows"
        value={power.dcAbility ?? ''}
        options={{ '': 'Whichever fits', ...pick(statNames, abilities) }}
        onchange={(ability) => set({ dcAbility: ability || undefined })}
      />
    {/if}
    {#if power.save}
      {const { dc, half } = $derived(power.save)}
      <div class="dc">
        <FormulaField
          label="DC"
          names={powerNames}
          dice={false}
          empty={power.origin === 'spell' || power.level !== undefined ? 'By its level' : 'Ask'}
          value={`${dc ?? ''}`}
          onchange={(text) => setSave({ dc: /^\d+$/.test(text) ? Number(text) : text.trim() ? text : undefined })}
        />
      </div>
      <SelectField
        label="If it is made"
        value={half ? 'half' : power.onSave ? 'lesser' : 'none'}
        options={{ none: 'No effect', half: 'Half damage', lesser: 'A lesser effect' }}
        onchange={(made) =>
          set({
            save: power.save && patched(power.save, { half: made === 'half' || undefined }),
            onSave: made === 'lesser' ? [] : undefined,
          })}
      />
    {/if}
    <ListField
      label="Descriptors"
      size={14}
      placeholder="e.g. fire, fear"
      value={power.tags}
      onchange={(tags) => set({ tags })}
    />
  </div>
  <div class="row wrap bottom">
    <SelectField
      label="Nature"
      value={power.origin ?? 'supernatural'}
      options={choices([...new Set(['extraordinary', 'supernatural', 'spell-like', power.origin ?? 'supernatural'])])}
      onchange={(chosen) => set({ origin: powerOrigins.find((origin) => origin === chosen) })}
    />
    <Switch
      label="What it leaves cannot be dispelled"
      checked={!!power.instantaneous}
      onchange={(on) => set({ instantaneous: on || undefined })}
    />
  </div>
  {#if !rider}
    <div class="row wrap bottom">
      <SelectField label="Action" value={power.passive ?? power.action ?? 'standard'} options={usages} onchange={use} />
      {#if usesField}{@render usesField()}{:else if counted}<NumberField
          label="Uses a day"
          min={1}
          placeholder="At will"
          bind:value={() => power.uses ?? null, (uses) => set({ uses: uses ?? undefined })}
        />{/if}
      {#if counted}<TextField
          label="Rounds to recharge"
          placeholder="e.g. 1d4"
          size={12}
          value={power.recharge}
          onchange={(rounds) => set({ recharge: rounds || undefined })}
        />{/if}
    </div>
    <ExtentFields extent={power} onchange={set} />
    <PowerDetails {power} {counted} {set} />
  {/if}
  <div class="row wrap bottom">
    <SelectField
      label="Poison or disease"
      value={carried?.affliction.name ?? 'None'}
      options={['None', ...new Set(afflictions.map(({ name }) => name))]}
      onchange={(chosen) => afflict(afflictions.find(({ name }) => name === chosen))}
    />
    {#if carried}
      {const { affliction } = $derived(carried)}
      <NumberField
        label="Its DC"
        required
        min={0}
        value={affliction.dc}
        onchange={(dc) => afflict({ ...affliction, dc: dc ?? 0 })}
      />
      {#if affliction.type === 'disease'}
        <OptionalNumber
          label="DC to break its curse"
          min={0}
          placeholder="No curse"
          value={affliction.curseDc}
          onchange={(curseDc) => afflict(patched(affliction, { curseDc }))}
        />
      {/if}
      {#key affliction.name}<SymptomFields {affliction} onchange={afflict} />{/key}
      <p class="soft">{describeAffliction(affliction)}</p>
    {/if}
  </div>
  <OutcomeList
    outcomes={others}
    {names}
    title={power.name || 'Effect'}
    onchange={(outcomes) => set({ outcomes: carried ? [...outcomes, carried] : outcomes })}
  />
  {#if power.save && power.onSave}
    <div class="stack" role="group" aria-label="On a made save">
      <span class="caption">On a made save</span>
      <OutcomeList
        outcomes={power.onSave}
        {names}
        title={power.name || 'Effect'}
        onchange={(onSave) => set({ onSave })}
      />
    </div>
  {/if}
  <span class="remove">
    <Button small variant="quiet" icon={X} label="Remove “{power.name}”" onclick={() => onchange(null)} />
  </span>
  {#if power.cases}
    <small class="faint">It has {plural(power.cases.length, 'special case')} for some targets, kept as before.</small>
  {/if}
</div>

<style>
  .form {
    position: relative;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--page);
  }

  .dc {
    width: 11rem;
  }

  .remove {
    position: absolute;
    inset: var(--space-1) var(--space-1) auto auto;
  }

  p {
    line-height: var(--control);
  }
</style>
