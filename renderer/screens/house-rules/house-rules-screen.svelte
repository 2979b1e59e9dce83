<script lang="ts">
  import Layers from '~icons/lucide/layers';
  import Plus from '~icons/lucide/plus';
  import Printer from '~icons/lucide/printer';
  import Share from '~icons/lucide/share-2';
  import { onDestroy } from 'svelte';
  import type { Reply } from '#shared/campaign/contract';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import { OWN_GROUP } from '#shared/model/rule-words';
  import { plural } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { openFile, saveFile, useArrivals } from '../../client/files.svelte';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import type { TextFile } from '../../host/host';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import Menu from '../../ui/menu.svelte';
  import Page from '../../ui/page.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import AdoptDialog from './adopt-dialog.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { draft, NEW_TITLE } from './draft.svelte';
  import HandoutDialog from './handout-dialog.svelte';
  import PendingChanges from './pending-changes.svelte';
  import PresetsDialog from './presets-dialog.svelte';
  import RuleDetail from './rule-detail.svelte';
  import RuleList from './rule-list.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  void draft.load();
  const catalogue = new Asked('catalogue', () => ({}));
  // prettier-ignore
  const unwritten = { group: OWN_GROUP, kind: 'auto', book: '', says: '', ruling: undefined, presets: [], settings: {}, scoped: true, slots: [], excludes: [], editable: true, problem: null } satisfies Partial<CatalogueEntry>;
  const rules: CatalogueEntry[] = $derived([
    ...draft.own.map(({ id, title }) => ({
      ...unwritten,
      ...catalogue.value?.find((rule) => rule.id === id),
      id,
      title: title || 'Unnamed rule',
    })),
    ...(catalogue.value ?? []).filter(({ group }) => group !== OWN_GROUP),
  ]);
  const inForce = $derived(rules.filter(({ id }) => campaign.rules[id]?.on));
  const selected = $derived(rules.find(({ id }) => id === navigation.subject) ?? rules[0]);
  let dialog = $state<'presets' | 'handout' | null>(null);
  let imported = $state.raw<Reply<'readRules'> | null>(null);
  const close = () => (dialog = null);

  const newRule = () => (navigation.subject = draft.add({ title: NEW_TITLE, parts: [] }));

  async function exportRules() {
    const file = await client.attempt('exportRules', {});
    if (file.ok && (await saveFile(file.value.name, file.value.text))) toast(`Exported ${file.value.name}.`);
  }

  const importRules = async () => readRules(await openFile(['rulezero']));
  useArrivals('rules', readRules);

  async function readRules(file: TextFile | null) {
    if (!file) return;
    const read = await client.request('readRules', { text: file.text });
    if (read.ok) imported = read.value;
    else toast(`${file.name} was not imported. ${read.reason}`, { tone: 'problem' });
  }

  const sharing = [
    { label: 'Export these rules', run: exportRules },
    { label: 'Import rules', run: importRules },
  ];
  useKeys('House rules', [{ keys: 'n', label: 'Write a new house rule', run: newRule }]);
  useFinds(() =>
    [
      ...sharing,
      { label: 'Apply or compare presets', run: () => (dialog = 'presets') },
      { label: 'Print the handout', run: () => (dialog = 'handout') },
    ].map((action) => ({ ...action, kind: 'Action' })),
  );

  onDestroy(() => {
    if (draft.size === 0) return;
    toast('Your changes to the house rules are not applied yet.', {
      action: { label: 'Review', run: () => navigation.go('House rules') },
    });
  });
</script>

<Page
  title="House rules"
  subtitle={inForce.length > 0 ? `${plural(inForce.length, 'rule')} in force` : 'This table plays by the book'}
>
  {#snippet actions()}
    <Menu label="Share" items={sharing}>{#snippet trigger()}<Share /> Share{/snippet}</Menu>
    <Button variant="quiet" icon={Printer} onclick={() => (dialog = 'handout')}>Handout</Button>
    <Button icon={Layers} onclick={() => (dialog = 'presets')}>Presets</Button>
    <Button icon={Plus} keys="n" onclick={newRule}>New rule</Button>
  {/snippet}
  <Columns widths="clamp(19rem, 22%, 24rem) 1fr">
    <RuleList {rules} selected={selected?.id} />
    <div class="stack">
      {#if selected}
        {#key selected.id}<RuleDetail rule={selected} {rules} {campaign} />{/key}
      {/if}
      {#if draft.size > 0}<PendingChanges folds={selected?.group === OWN_GROUP} />{/if}
    </div>
  </Columns>
</Page>

{#if dialog === 'presets'}<PresetsDialog {rules} {campaign} onclose={close} />{/if}
{#if dialog === 'handout'}<HandoutDialog name={campaign.name} onclose={close} />{/if}
{#if imported}
  <AdoptDialog title="Import rules" action="Take these rules" rules={imported.rules} onclose={() => (imported = null)}>
    <p class="prose">
      “{imported.name}” plays with {plural(Object.values(imported.rules).filter(({ on }) => on).length, 'house rule')}.
    </p>
    {#if imported.notice}<p role="status">{imported.notice}</p>{/if}
  </AdoptDialog>
{/if}
