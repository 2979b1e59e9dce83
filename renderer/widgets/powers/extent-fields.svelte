<script lang="ts">
  import type { Area } from '#shared/model/power';
  import { areaShapes, namedRanges, type Extent } from '#shared/model/power-extent';
  import { sentenceCase } from '#shared/model/words';
  import FormulaField from '../../ui/formula-field.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';

  let { extent, onchange }: { extent: Extent; onchange: (fields: Extent) => unknown } = $props();

  const { range, area, targets } = $derived(extent);
  const names = { cl: 'Caster level', level: 'The user’s Hit Dice' };
  const labelled = <Value extends string>(none: string, values: readonly Value[]) => [
    { value: undefined, label: none },
    ...values.map((value) => ({ value, label: sentenceCase(value) })),
  ];
  const ranges = labelled('Not given', [...namedRanges, 'in feet']);
  const shapes = labelled('None', areaShapes);

  const setArea = (fields: Partial<Area>) => area && onchange({ area: patched(area, fields) });
  const counted = $derived(targets === undefined ? 'usual' : targets === 'any' ? 'any' : 'limited');
  const counts = $derived({
    usual: area ? 'All in the area' : extent.missiles ? 'One for each missile' : 'One',
    limited: 'Up to…',
    any: 'Any number',
  });
</script>

{#snippet feetField(label: string, feet: Area['feet'], required: boolean, set: (feet?: number) => unknown)}
  <NumberField
    {label}
    min={0}
    required={required && typeof feet !== 'string'}
    placeholder={typeof feet === 'string' ? 'By level' : undefined}
    bind:value={() => (typeof feet === 'number' ? feet : null), (typed) => set(typed ?? undefined)}
  />
{/snippet}

<div class="row wrap bottom">
  <SelectField
    label="Range"
    value={typeof range === 'object' ? 'in feet' : range}
    options={ranges}
    onchange={(kind) => onchange({ range: kind === 'in feet' ? { feet: 30 } : kind })}
  />
  {#if typeof range === 'object'}
    {@render feetField(
      'Range in feet',
      range.feet,
      true,
      (feet) => feet !== undefined && onchange({ range: { feet } }),
    )}
  {/if}
  <SelectField
    label="Area"
    value={area?.shape}
    options={shapes}
    onchange={(shape) => onchange({ area: shape && { ...area, shape } })}
  />
  {#if area && area.shape !== 'other'}
    {@render feetField('Size in feet', area.feet, false, (feet) => setArea({ feet }))}
  {/if}
  {#if area}
    <TextField
      label="Note on the area"
      maxlength={300}
      size={14}
      value={area.note}
      onchange={(note) => setArea({ note: note || undefined })}
    />
  {/if}
  <SelectField
    label="Number of targets"
    value={counted}
    options={counts}
    onchange={(count) => onchange({ targets: { usual: undefined, limited: '2', any: 'any' }[count] })}
  />
  {#if counted === 'limited'}
    <div class="most">
      <FormulaField
        label="At most"
        {names}
        dice={false}
        value={targets}
        onchange={(most) => onchange({ targets: most })}
      />
    </div>
  {/if}
</div>

<style>
  .most {
    width: 10rem;
  }
</style>
