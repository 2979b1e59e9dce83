<script lang="ts">
  import type { Reply } from '#shared/campaign/contract';
  import type { Creature } from '#shared/model/creature';
  import type { CreatureRole } from '#shared/model/vocabulary';
  import type { FieldValue } from '#shared/rules/character/roster-commands';
  import { client } from '../../client/client.svelte';
  import SettingField from '../house-rules/setting-field.svelte';
  import FormSection from './form-section.svelte';

  interface Props {
    role: CreatureRole;
    built?: boolean;
    stored?: Creature['ruleData'];
    /** Only what the DM has set here. */
    changed: FieldValue[];
  }

  let { role, built, stored, changed = $bindable() }: Props = $props();

  let asked = $state.raw<Reply<'rosterFields'>>([]);
  const askedOf = $derived(role);

  type Place = Pick<FieldValue, 'ruleId' | 'key'>;
  const at = (one: Place) => (other: Place) => one.ruleId === other.ruleId && one.key === other.key;

  $effect(() => {
    client.request('rosterFields', { role: askedOf }).then((result) => {
      asked = result.ok ? result.value.filter(({ totalsOnly }) => !(built && totalsOnly)) : [];
      changed = changed.filter((field) => asked.some(at(field)));
    });
  });
</script>

{#if asked.length > 0}
  <FormSection title="House rules">
    {#each asked as { ruleId, key, setting, rule }, index (`${ruleId} ${key}`)}
      {const here = $derived(at({ ruleId, key }))}
      {const opens = $derived(rule !== asked[index - 1]?.rule)}
      <!-- A rule with several fields begins a line, so that they read as one. -->
      <div style:grid-column="{opens && rule === asked[index + 1]?.rule ? 1 : 'auto'} / span {built ? 6 : 3}">
        <SettingField
          {setting}
          value={changed.find(here)?.value ?? stored?.[ruleId]?.[key]}
          onchange={(value) => (changed = [...changed.filter((field) => !here(field)), { ruleId, key, value }])}
        />
        {#if rule && opens}<small class="house">{rule}</small>{/if}
      </div>
    {/each}
  </FormSection>
{/if}
