<script lang="ts">
  import NumberField from '../../ui/number-field.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    onchange: (value: number | undefined) => unknown;
  }

  let { label, value, onchange }: Props = $props();
</script>

<NumberField {label} bind:value={() => value ?? null, (typed) => onchange(typed ?? undefined)} />
