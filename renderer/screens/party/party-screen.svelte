<script lang="ts">
  import Award from '~icons/lucide/award';
  import ChevronDown from '~icons/lucide/chevron-down';
  import Users from '~icons/lucide/users';
  import { plural } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView } from '#shared/views/dm-view';
  import { openFile } from '../../client/files.svelte';
  import { useFinds } from '../../client/finds';
  import { useKeys } from '../../client/keys.svelte';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import LazyBuilder from '../../widgets/builder/lazy-builder.svelte';
  import StoryAwardDialog from '../../widgets/encounters/story-award-dialog.svelte';
  import Memorial from '../../widgets/recovery/memorial.svelte';
  import CreatureEditor from '../../widgets/sheet/creature-editor.svelte';
  import PrintedSheets from '../../widgets/sheet/printed-sheets.svelte';
  import type { TextFile } from '../../host/host';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import Menu from '../../ui/menu.svelte';
  import Page from '../../ui/page.svelte';
  import AddCharacter from './add-character.svelte';
  import MemberPane from './member-pane.svelte';
  import Purse from './purse.svelte';
  import Retired from './retired.svelte';
  import RosterFiles from './roster-files.svelte';
  import RosterTable from './roster-table.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const everyone = $derived(campaign.party.flatMap((id) => campaign.creatures[id] ?? []));
  const characters = $derived(everyone.filter(({ role }) => role === 'pc'));
  const members = $derived([...characters, ...everyone.filter(({ role }) => role !== 'pc')]);
  const selected = $derived(members.find(({ id }) => id === navigation.subject) ?? members[0]);
  const absent = $derived(members.filter((member) => member.absent).length);
  const subtitle = $derived(plural(characters.length, 'character') + (absent > 0 ? `, ${absent} absent` : ''));

  // Whoever has just joined, which may be after a question, is the one that the DM goes on to equip.
  let known: readonly string[] | undefined;
  $effect(() => {
    const newcomer = known && campaign.party.find((id) => !known?.includes(id));
    known = campaign.party;
    if (newcomer) navigation.subject = newcomer;
  });

  let editing = $state.raw<{ creature?: CreatureView } | null>(null);
  let printing = $state.raw<CreatureView[] | null>(null);
  let building = $state.raw<{ creature?: CreatureView; levelUp?: boolean } | null>(null);
  let awarding = $state(false);
  let importing = $state.raw<TextFile | null>();
  let files: RosterFiles;

  const add = () => (editing = {});
  const build = () => (building = {});
  const edit = () => (editing = { creature: selected });

  function levelUp() {
    if (selected?.build) building = { creature: selected, levelUp: true };
    else if (selected) void client.run({ type: 'creature.levelUp', creature: selected.id });
  }

  function step(by: number) {
    const next = selected && members[members.indexOf(selected) + by];
    if (next) navigation.subject = next.id;
  }

  useKeys('Party', [
    { keys: 'a', label: 'Add a character from paper', run: add },
    { keys: 'c', label: 'Build a character', run: build },
    { keys: 'l', label: 'Level up the selected member', when: () => !!selected, run: levelUp },
    { keys: 'e', label: 'Edit the selected member', when: () => !!selected, run: edit },
    { keys: 'x', label: 'Give a story award', when: () => characters.length > 0, run: () => (awarding = true) },
    { keys: 'ArrowDown', label: 'Select the next member', when: () => !!selected, run: () => step(1) },
    { keys: 'ArrowUp', label: 'Select the previous member', when: () => !!selected, run: () => step(-1) },
  ]);

  const importCharacter = async () => (importing = await openFile(['pcg', 'json']));
  const content = { label: 'Your own content', run: () => (navigation.overlay = 'content') };
  const tools = $derived([
    { label: 'Import from PCGen or Foundry', run: importCharacter },
    { label: 'Import from CSV', run: () => files.choose() },
    ...(selected
      ? [
          { label: 'Export as CSV', run: () => files.save() },
          { label: 'Print every sheet', run: () => (printing = members) },
        ]
      : []),
  ]);
  useFinds(() => tools.map((tool) => ({ ...tool, kind: 'Action' })));
</script>

<Page title="Party" subtitle={selected && subtitle}>
  {#snippet actions()}
    <Memorial {campaign} />
    <Retired {campaign} />
    {#if characters.length > 0}<Button variant="quiet" icon={Award} onclick={() => (awarding = true)}>
        Award
      </Button>{/if}
    <Purse copper={campaign.purse} />
    <Menu label="Roster" items={[content, ...tools]}>{#snippet trigger()}Roster<ChevronDown />{/snippet}</Menu>
    {#if selected}<AddCharacter onpaper={add} onbuild={build} />{/if}
  {/snippet}
  {#if selected}
    <Columns widths="1fr clamp(17.5rem, 25%, 26rem)">
      <div class="roster framed">
        <RosterTable {members} selected={selected.id} onselect={(id) => (navigation.subject = id)} />
      </div>
      <MemberPane
        {campaign}
        creature={selected}
        onedit={edit}
        onlevel={levelUp}
        onprint={() => (printing = [selected])}
      />
    </Columns>
  {:else}
    <EmptyState
      title="Nobody is in the party yet"
      text="Copy the totals from a paper sheet. A name and a class are enough to begin. Or build a character by the table’s rules."
      icon={Users}
    >
      <AddCharacter onpaper={add} onbuild={build} />
      <Button variant="quiet" onclick={importCharacter}>Import from PCGen or Foundry</Button>
      <Button variant="quiet" onclick={() => files.choose()}>Import from CSV</Button>
    </EmptyState>
  {/if}
</Page>

<RosterFiles bind:this={files} campaignName={campaign.name} />
{#if editing}<CreatureEditor creature={editing.creature} onclose={() => (editing = null)} />{/if}
{#if building}<LazyBuilder {...building} onclose={() => (building = null)} />{/if}
{#if importing}
  {#await import('./character-import.svelte') then { default: CharacterImport }}
    <CharacterImport file={importing} onclose={() => (importing = null)} />
  {/await}
{/if}
{#if awarding}<StoryAwardDialog onclose={() => (awarding = false)} />{/if}
{#if printing}<PrintedSheets creatures={printing} ondone={() => (printing = null)} />{/if}

<style>
  .roster {
    position: relative;
    overflow: auto;
    scroll-padding-top: 3rem;
  }
</style>
