<script lang="ts">
  import { untrack } from 'svelte';
  import { withPresentNames } from '#shared/model/links';
  import type { CampaignView } from '#shared/views/dm-view';
  import { DocumentList, type Listed } from '../../client/document-list.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import IndexList from '../../ui/index-list.svelte';
  import Panel from '../../ui/panel.svelte';
  import { linkTargets, type LinkTarget } from '../../widgets/journal/link-targets';
  import { matches } from './matches';
  import { nightText } from './nights';

  interface Props {
    campaign: CampaignView;
    notes: readonly Listed<'note'>[];
    words: string;
    onopen: (note: string) => unknown;
  }

  let { campaign, notes, words, onopen }: Props = $props();

  let targets = $state.raw<LinkTarget[]>([]);
  void untrack(() => linkTargets(campaign)).then((found) => (targets = found));
  const encounters = new DocumentList('encounter');

  // A note is searched as it is shown, with each link under its target's present name.
  const written = $derived(
    notes.map(({ id, value }) => ({
      id,
      title: value.title,
      mark: nightText(value.night),
      text: value.links ? withPresentNames(value, targets).text : value.text,
    })),
  );
  const prepared = $derived(
    (encounters.all ?? []).map(({ id, value }) => ({ id, title: value.name, text: value.notes })),
  );
  const inNotes = $derived(matches(written, words));
  const inEncounters = $derived(matches(prepared, words));
  const openEncounter = (id: string) => navigation.go('Encounters', id);

  /** Returns whether anything was found. */
  export function openFirst(): boolean {
    const [[note], [encounter]] = [inNotes, inEncounters];
    if (note) onopen(note.id);
    else if (encounter) openEncounter(encounter.id);
    return Boolean(note ?? encounter);
  }
</script>

<Panel title="In the notes">
  {#if inNotes.length === 0}<p class="faint">No note has those words.</p>{/if}
  <IndexList label="In the notes" entries={inNotes} selected={undefined} onselect={onopen} />
  {#if inEncounters.length > 0}
    <h3 class="caption">In encounters</h3>
    <IndexList label="In encounters" entries={inEncounters} selected={undefined} onselect={openEncounter} />
  {/if}
</Panel>
