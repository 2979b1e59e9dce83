<script lang="ts">
  import { untrack } from 'svelte';
  import type { Details } from '#shared/import/sheet-fields';
  import type { FieldValue } from '#shared/rules/character/roster-commands';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client, type Command } from '../../client/client.svelte';
  import LazyBuilder from '../builder/lazy-builder.svelte';
  import { changedFields } from '../../ui/form-changes';
  import HouseFields from './house-fields.svelte';
  import SheetEditor from './sheet-editor.svelte';

  /** Edits any creature in the campaign, or without one adds a member to the party. */
  let { creature, onclose }: { creature?: CreatureView; onclose: () => void } = $props();

  const opened = untrack(() => creature);
  let fields = $state.raw<FieldValue[]>([]);

  async function save(details: Details) {
    const latest = opened && client.campaign?.creatures[opened.id];
    const command: Command = opened
      ? { type: 'creature.edit', creature: opened.id, ...changedFields<Details>(opened, details, latest), fields }
      : { type: 'party.add', ...details, fields };
    const result = await client.submit(command);
    if (!result.ok) return result.reason;
    return result.value ? null : 'It has not been saved yet.';
  }
</script>

{#if creature?.build}<LazyBuilder {creature} {onclose} />{:else}
  <SheetEditor
    title={creature ? `Edit ${creature.name}` : 'Add a character'}
    action={creature ? 'Save' : 'Add to the party'}
    details={creature}
    creature={creature?.id}
    alsoChanged={fields.length > 0}
    onsave={save}
    {onclose}
  >
    {#snippet children(role)}
      <HouseFields {role} stored={creature?.ruleData} bind:changed={fields} />
    {/snippet}
  </SheetEditor>{/if}
