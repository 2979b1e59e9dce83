<script lang="ts">
  import { isEqual, omit, partition } from 'es-toolkit';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import type { Json } from '#shared/model/zod';
  import Button from '../../ui/button.svelte';
  import { draft } from './draft.svelte';
  import RuleSection from './rule-section.svelte';
  import SettingField from '../../widgets/house-rules/setting-field.svelte';

  let { rule }: { rule: CatalogueEntry } = $props();

  const chosen = $derived(draft.choice(rule.id).settings);
  /** Switches have no label above them, so they line up only with each other. */
  const [switches, fields] = $derived(partition(Object.entries(rule.settings), ([, { kind }]) => kind === 'toggle'));

  function set(key: string, value: Json) {
    const usual = isEqual(value, rule.settings[key]?.default);
    draft.change(rule.id, { settings: usual ? omit(chosen, [key]) : { ...chosen, [key]: value } });
  }
</script>

<RuleSection title="Settings">
  {#snippet action()}
    {#if Object.keys(chosen).length > 0}
      <Button small variant="quiet" onclick={() => draft.change(rule.id, { settings: {} })}>
        Reset to the defaults
      </Button>
    {/if}
  {/snippet}
  {#each [switches, fields].filter(({ length }) => length > 0) as settings, index (index)}
    <div class="settings">
      {#each settings as [key, setting] (key)}
        <div class={{ whole: ['row', 'rollTable', 'text'].includes(setting.kind), toggle: setting.kind === 'toggle' }}>
          <SettingField {setting} value={chosen[key]} onchange={(value) => set(key, value)} />
        </div>
      {/each}
    </div>
  {/each}
</RuleSection>

<style>
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: var(--space-3) var(--space-4);
    align-items: end;
    padding-top: var(--space-1);
  }

  .whole {
    grid-column: 1 / -1;
  }

  .toggle {
    align-self: start;
  }
</style>
