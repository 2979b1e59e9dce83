<script lang="ts">
  import type { UsageWords } from '#shared/features/usages';
  import type { Reference } from '#shared/model/part-fields';
  import SelectField from '../../ui/select-field.svelte';

  interface Props {
    label: string;
    usages: UsageWords[];
    value: Reference | undefined;
    /** What choosing none of them is called. Without this, one must be chosen. */
    none?: string;
    onchange: (usage: UsageWords | undefined) => unknown;
  }

  let { label, usages, value, none, onchange }: Props = $props();
  const chosen = $derived(usages.find((each) => each.point === value?.point && each.case === value.case));
</script>

<div class="usage">
  <SelectField
    {label}
    value={chosen?.label ?? ''}
    options={[
      ...(none ? [{ value: '', label: none }] : []),
      ...usages.map(({ label, chapter }) => ({ value: label, label, group: chapter })),
    ]}
    onchange={(label) => onchange(usages.find((each) => each.label === label))}
  />
</div>

<style>
  /* The longest label in the list would otherwise set its width. */
  .usage {
    flex: 1 1 18rem;
    min-width: 0;
    max-width: 34rem;

    :global(select) {
      width: 100%;
      text-overflow: ellipsis;
    }
  }
</style>
