<script lang="ts" module>
  /** What has been typed for a question goes with it from screen to screen. */
  const typed = new WeakMap<object, Record<string, Entry>>();
</script>

<script lang="ts">
  import Dices from '~icons/lucide/dices';
  import { onMount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useKeys } from '../../client/keys.svelte';
  import { withReport } from '../log/report';
  import Button from '../../ui/button.svelte';
  import { topDialog } from '../../ui/dialogs.svelte';
  import QuestionRow from './question-row.svelte';
  import { headingOf, read, sharedRoll, type Entry } from './reply';

  interface Props {
    waiting: NonNullable<CampaignView['waiting']>;
    /** It fills a dialog of its own, which is its frame. */
    inDialog?: boolean;
  }

  let { waiting, inDialog }: Props = $props();

  let form: HTMLFormElement;
  const entries = $state(untrack(() => typed.get(waiting.asks) ?? {}));
  $effect(() => void typed.set(waiting.asks, entries));
  let checked = $state<Record<string, boolean>>({});

  const readings = $derived(waiting.asks.map((ask) => ({ ask, ...read(ask, entries[ask.key]) })));
  const rolls = $derived(readings.filter(({ ask }) => ask.kind === 'roll'));
  const left = $derived(rolls.filter(({ value }) => value === null).length);
  const action = $derived(left === 0 ? 'Continue' : left === rolls.length ? 'Roll for me' : 'Roll the rest');

  const heading = $derived(headingOf(waiting.asks));

  /** The same roll for several creatures is a table: what it is up against is said once. */
  const shared = $derived(sharedRoll(waiting.asks));

  const cancel = () => client.attempt('cancel', {});
  useKeys('Question', [{ keys: 'Escape', label: 'Cancel the question', inFields: true, run: cancel }]);

  const rows = () => [...form.querySelectorAll('li')];

  function focusRow(index: number, column?: string) {
    const row = rows()[index];
    const field =
      row?.querySelector<HTMLElement>(`[type=search], [data-column="${column}"], :checked`) ??
      row?.querySelector('input');
    field?.focus();
  }

  let opener: Element | null = null;

  const isCovered = () => topDialog()?.contains(form) === false;

  // A dialog that the DM opens meanwhile has the focus until it closes.
  $effect(() => {
    if (isCovered()) return;
    opener ??= document.activeElement;
    queueMicrotask(() => form?.isConnected && focusRow(0));
  });

  onMount(() => () => {
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  });

  async function answer() {
    const wrong = readings.findIndex(({ error }) => error);
    if (wrong >= 0) {
      for (const { ask, error } of readings) checked[ask.key] = Boolean(error);
      return focusRow(wrong, entries[waiting.asks[wrong]?.key ?? '']?.as);
    }
    const answers = Object.fromEntries(readings.map(({ ask, value }) => [ask.key, value ?? null]));
    await withReport(() => client.attempt('answer', { answers }));
  }

  /** Enter after an entry goes on to the next question. On a roll left empty, or at the end, it answers them all. */
  function onkeydown(event: KeyboardEvent) {
    const field = event.target;
    if (!(field instanceof HTMLInputElement)) return;
    const index = rows().findIndex((row) => row.contains(field));
    const reading = readings[index];
    if (!reading) return;
    const { column } = field.dataset;
    if (event.key === 'Enter') {
      checked[reading.ask.key] = true;
      if (reading.error) field.select();
      else if (reading.value === null || index === readings.length - 1) form.requestSubmit();
      else focusRow(index + 1, column);
    } else if (column && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      focusRow(index + (event.key === 'ArrowDown' ? 1 : -1), column);
    } else return;
    event.preventDefault();
  }

  /**
   * Ctrl+Z drops the question once nothing is typed for it to take back. Esc is taken here in a dialog, since the browser's
   * own would close the dialog beneath as well.
   */
  function cancelOnKey(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, shiftKey, target, repeat } = event;
    const inField = target instanceof HTMLInputElement && target.type !== 'radio';
    const undoes = key === 'z' && (ctrlKey || metaKey) && !shiftKey && !repeat && !(inField && target.value);
    const drops = inDialog ? undoes || key === 'Escape' : undoes && inField && form.contains(target);
    if (!drops || isCovered() || document.querySelector(':popover-open')) return;
    event.preventDefault();
    void cancel();
  }

  function enter(key: string, entry: Entry) {
    entries[key] = entry;
    checked[key] = false;
  }
</script>

<svelte:window onkeydowncapture={cancelOnKey} />

<form
  bind:this={form}
  aria-label="Question"
  data-question
  class={{ inline: !inDialog }}
  onsubmit={(event) => {
    event.preventDefault();
    answer();
  }}
  {@attach (element) => on(element, 'keydown', onkeydown)}
>
  <h2 class="row"><Dices />{heading}</h2>
  {#if shared?.against}<p class="soft">{shared.against}</p>{/if}
  <ul class="plain-list">
    {#each waiting.asks as ask (ask.key)}
      <QuestionRow
        {ask}
        {heading}
        entry={entries[ask.key]}
        showError={checked[ask.key] ?? false}
        compact={shared !== null}
        onentry={(entry) => enter(ask.key, entry)}
      />
    {/each}
  </ul>
  <div class="actions row">
    <Button type="submit" variant="primary" keys="Enter">{action}</Button>
    <Button variant="quiet" keys="Escape" onclick={cancel}>Cancel</Button>
  </div>
</form>

<style>
  form {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    max-height: 68vh;
  }

  .inline {
    padding: var(--space-3);
    border: 1px solid var(--ink-soft);
    border-top-width: 3px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  h2 {
    font-size: var(--text-lg);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    align-items: start;
    column-gap: var(--space-6);
    min-height: 0;
    overflow: auto;
  }
</style>
