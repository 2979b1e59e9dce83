<script lang="ts">
  import type { Move } from '#shared/campaign/rehearsal/rehearse';
  import type { Ask } from '#shared/model/questions';
  import Button from '../../ui/button.svelte';
  import QuestionRow from '../../widgets/questions/question-row.svelte';
  import { read, type Entry } from '../../widgets/questions/reply';

  let { asks, onreply }: { asks: Ask[]; onreply: (replies: Move['replies']) => unknown } = $props();

  const entries = $state<Record<string, Entry>>({});
  let checked = $state(false);
  const readings = $derived(asks.map((ask) => ({ ask, ...read(ask, entries[ask.key]) })));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    checked = true;
    if (readings.some(({ error }) => error)) return;
    onreply(Object.fromEntries(readings.map(({ ask, value }) => [ask.key, value ?? null])));
  }
</script>

<form class="framed" aria-label="Your dice" onsubmit={submit} {@attach (form) => form.querySelector('input')?.focus()}>
  <ul class="plain-list grow">
    {#each asks as ask (ask.key)}
      <QuestionRow
        {ask}
        heading=""
        entry={entries[ask.key]}
        showError={checked}
        compact={false}
        onentry={(entry) => ((entries[ask.key] = entry), (checked = false))}
      />
    {/each}
  </ul>
  <Button type="submit" variant="primary" keys="Enter">
    {readings.some(({ value }) => value === null) ? 'Roll for me' : 'Continue'}
  </Button>
</form>

<style>
  form {
    display: flex;
    align-items: end;
    gap: var(--space-3);
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    background: var(--raised);

    > :global(button) {
      min-width: 9rem;
      margin-bottom: var(--space-1);
    }
  }
</style>
