<script lang="ts">
  import { grounds, type GroundId } from '#shared/model/tables/sighting';
  import SelectField from '../../ui/select-field.svelte';

  interface Props {
    value: GroundId | undefined;
    /** What having no terrain is called, where that is allowed. */
    none?: string;
    onchange: (value: GroundId | undefined) => unknown;
  }

  let { value, none, onchange }: Props = $props();
  const options = $derived([
    ...(none ? [{ value: '', label: none }] : []),
    ...Object.entries(grounds).map(([id, { name }]) => ({ value: id, label: name })),
  ]);
</script>

<SelectField label="Terrain" {options} value={value ?? ''} onchange={(id) => onchange((id as GroundId) || undefined)} />
