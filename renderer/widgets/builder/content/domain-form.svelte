<script lang="ts">
  import type { Domain } from '#shared/model/content';
  import ListField from '../../../ui/list-field.svelte';
  import TraitFields from './trait-fields.svelte';

  let { entry = $bindable() }: { entry: Domain } = $props();
</script>

<ListField
  label="Class skills that it adds"
  value={entry.classSkills}
  onchange={(list) => (entry.classSkills = list)}
/>
<ListField label="Bonus feats" value={entry.bonusFeats} onchange={(list) => (entry.bonusFeats = list)} />
<TraitFields bind:traits={entry.traits} />
