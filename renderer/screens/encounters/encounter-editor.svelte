<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import Swords from '~icons/lucide/swords';
  import { untrack } from 'svelte';
  import type { Encounter } from '#shared/model/encounter';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { EditedDocument } from '../../client/edited-document.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import Menu from '../../ui/menu.svelte';
  import TitleField from '../../ui/title-field.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import CoinsField from '../../widgets/encounters/coins-field.svelte';
  import QuickRisk from '../../widgets/lab/quick-risk.svelte';
  import EncounterLevel from './encounter-level.svelte';
  import EncounterTraps from './encounter-traps.svelte';
  import Groups from './groups.svelte';

  let { campaign, id: given, isNew }: { campaign: CampaignView; id: string; isNew: boolean } = $props();

  const id = untrack(() => given);
  const named = (encounter: Encounter) => ({ ...encounter, name: encounter.name.trim() || 'Encounter' });
  const edited = new EditedDocument<Encounter>({
    kind: 'encounter',
    id,
    async read() {
      const result = await client.attempt('encounter', { id });
      return result.ok ? result.value : null;
    },
    write: (encounter) => ({ type: 'encounter.save', id, ...named(encounter) }),
  });
  const encounter = $derived(edited.value);
  let groups = $state<Groups>();
  const manned = $derived(!!(encounter?.groups.length || encounter?.traps?.length));

  async function play(type: 'encounter.start' | 'encounter.join') {
    const former = campaign.fight;
    await edited.save();
    if (!encounter || !(await client.run({ type, ...named(encounter) }))) return;
    if (former && client.campaign?.paused.some((each) => each.id === former.id))
      toast(`${former.name} is paused. Resume it from the Fight menu.`);
    navigation.go('Table');
  }

  async function copy() {
    if (!encounter) return;
    const twin = { ...encounter, id: crypto.randomUUID(), name: `${encounter.name.slice(0, 190)} (copy)` };
    if (await client.run({ type: 'encounter.save', ...twin })) navigation.subject = twin.id;
  }

  async function remove() {
    await edited.save();
    if (!encounter) return;
    const { name } = named(encounter);
    if (await client.run({ type: 'encounter.delete', id, name })) toast(`${name} is deleted. Undo brings it back.`);
  }

  const items = $derived([
    { label: 'Add to the fight that is on', disabled: !manned || !campaign.fight, run: () => play('encounter.join') },
    { label: 'Make a copy', run: copy },
    'separator' as const,
    { label: 'Delete the encounter', danger: true, run: remove },
  ]);

  useKeys('Encounters', [
    { keys: 's', label: 'Set the encounter on the table', when: () => manned, run: () => play('encounter.start') },
  ]);
</script>

{#if encounter}
  <section class="stack framed" aria-label="Encounter" onfocusout={() => edited.save()}>
    <div class="row">
      <TitleField
        label="Name of the encounter"
        value={encounter.name}
        fresh={isNew}
        onchange={(name) => edited.type({ name })}
        onenter={() => groups?.beginAdding()}
      />
      <Button variant="primary" icon={Swords} keys="s" disabled={!manned} onclick={() => play('encounter.start')}>
        Set on the table
      </Button>
      <Menu label="More for this encounter" icon={Ellipsis} {items} />
    </div>
    <EncounterLevel {campaign} {encounter} />
    <QuickRisk {campaign} {encounter} />
    <Groups bind:this={groups} groups={encounter.groups} onchange={(groups, also) => edited.change({ groups }, also)} />
    <EncounterTraps traps={encounter.traps ?? []} onchange={(traps) => edited.change({ traps })} />
    <div class="prose-fields">
      <Field label="Notes">
        <textarea
          placeholder="The ground, their tactics, when they flee."
          value={encounter.notes}
          oninput={({ currentTarget }) => edited.type({ notes: currentTarget.value })}></textarea>
      </Field>
      <div class="stack">
        <CoinsField copper={encounter.copper} onchange={(copper) => copper !== null && edited.type({ copper })} />
        <Field label="Other treasure">
          <textarea
            class="short"
            maxlength="10000"
            value={encounter.items}
            oninput={({ currentTarget }) => edited.type({ items: currentTarget.value })}></textarea>
        </Field>
      </div>
    </div>
  </section>
{/if}

<style>
  section {
    position: relative;
    gap: var(--space-3);
    padding: var(--space-4);
    overflow: auto;
  }

  .prose-fields {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-4);
  }

  textarea {
    min-height: 8rem;
    field-sizing: content;
    resize: none;
  }

  .short {
    min-height: 4rem;
  }
</style>
