<!-- Opens the entry of any link on the page, and of anything marked with `readable`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { EntryKind } from '#shared/model/entry';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import { topDialog } from '../../ui/dialogs.svelte';
  import { entryIndex } from './entry-index.svelte';
  import EntryPane from './entry-pane.svelte';
  import { reader } from './reader.svelte';

  const LINK = '[role=link][data-entry]';
  /** Long enough for the service to have answered what the screen itself asks. */
  const QUIET_MS = 300;

  // Content is edited in dialogs and on other screens, so the index is checked after each of those.
  const campaign = $derived(client.campaign?.id);
  const edition = $derived(client.campaign?.libraryChange.edition);
  $effect(() => {
    void [campaign, edition, navigation.screen, topDialog()];
    const timer = setTimeout(() => entryIndex.refresh(), QUIET_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    void [campaign, navigation.screen];
    untrack(() => (reader.trail = []));
  });

  function read(event: Event, marked: Element | null | undefined) {
    if (!(marked instanceof HTMLElement)) return;
    const inherited = (key: string) => marked.closest(`[${key}]`)?.getAttribute(key) ?? undefined;
    const name = marked.dataset.entry ?? '';
    const wanted = { name, kind: inherited('data-entry-kind') as EntryKind, of: inherited('data-entry-of') };
    if (reader.names && !reader.names.find(name, wanted.kind)) return;
    event.preventDefault();
    event.stopPropagation();
    // A menu that is left open would lie over the pane.
    marked.closest<HTMLElement>('[popover]')?.hidePopover();
    reader.trail = marked.closest('aside') ? [...reader.trail, wanted] : [wanted];
  }

  const closest = ({ target }: Event, selector: string) =>
    target instanceof Element ? target.closest(selector) : undefined;
  const markedIn = (element: Element | null | undefined) =>
    element?.querySelector('[data-entry]') ?? element?.closest('[data-entry]');

  /** What the keyboard is on: the current row of a list, or else the focused control. */
  function focused() {
    const { activeElement } = document;
    const row = document.getElementById(activeElement?.getAttribute('aria-activedescendant') ?? '');
    return markedIn(row) ?? activeElement?.closest('[data-entry]');
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (event.key === 'Enter') read(event, closest(event, LINK));
    if (event.key !== 'F1') return;
    event.preventDefault();
    read(event, focused() ?? [...document.querySelectorAll('[data-entry]:hover')].at(-1));
  }

  useKeys('Getting about', [{ keys: 'F1', hint: 'F1', label: 'Read the entry of the focused name', run: () => {} }]);
</script>

<svelte:window
  {onkeydowncapture}
  onclickcapture={(event) => read(event, closest(event, LINK))}
  oncontextmenu={(event) => read(event, markedIn(closest(event, '[role=option]')) ?? closest(event, '[data-entry]'))}
/>

{#if reader.trail.length > 0}<EntryPane />{/if}

<style>
  :global([role='link'][data-entry]) {
    text-decoration: underline;
    text-decoration-color: color-mix(in srgb, currentColor 30%, transparent);
    text-underline-offset: 0.22em;
    cursor: pointer;

    &:hover {
      text-decoration-color: currentColor;
    }
  }
</style>
