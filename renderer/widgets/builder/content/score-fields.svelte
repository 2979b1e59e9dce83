<script lang="ts">
  import { abilities, type Ability } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import { patched } from '../../../ui/patched';
  import OptionalNumber from '../../../ui/optional-number.svelte';

  type Scores = Partial<Record<Ability, number>>;
  let {
    legend,
    value = {},
    onchange,
  }: { legend: string; value?: Scores; onchange: (value: Scores) => unknown } = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row" style:--width="3.25rem">
    {#each abilities as ability (ability)}
      <OptionalNumber
        label={sentenceCase(ability)}
        value={value[ability]}
        onchange={(score) => onchange(patched(value, { [ability]: score }))}
      />
    {/each}
  </div>
</fieldset>
