<script lang="ts">
  import Play from '~icons/lucide/play';
  import Undo from '~icons/lucide/undo-2';
  import { randomInt } from 'es-toolkit';
  import { untrack } from 'svelte';
  import type { Move } from '#shared/campaign/rehearsal/rehearse';
  import type { CampaignView } from '#shared/views/dm-view';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import LogLines from '../../widgets/log/log-lines.svelte';
  import { draft } from './draft.svelte';
  import TryQuestion from './try-question.svelte';

  interface Props {
    id: string;
    title: string;
    campaign: CampaignView;
    onclose: () => unknown;
  }

  let { id, title, campaign, onclose }: Props = $props();

  const party = $derived(campaign.party.flatMap((member) => campaign.creatures[member] ?? []));
  let creature = $state(untrack(() => (party.find(({ life }) => life === 'up') ?? party[0])?.id ?? ''));
  let moves = $state.raw<Move[]>([]);
  const newSeed = () => randomInt(2 ** 31);
  let seed = $state(newSeed());
  const tried = new Asked('rehearseRule', () => ({ id, changes: draft.changes, creature, seed, moves }));

  let chosen = $state<string>();
  const amounts = $state<Record<string, number>>({});
  const { happenings = [], played = [], asks = [], suggested, exempt } = $derived({ ...tried.value });
  const happening = $derived(
    happenings.find((each) => each.id === chosen) ?? happenings.find((each) => each.id === suggested),
  );
  const amount = $derived(happening && (amounts[happening.id] ?? happening.amount?.[1]));
  let controls: HTMLFormElement;

  /** A move that still waits for its dice gives way to the new one. */
  function play(event: SubmitEvent) {
    event.preventDefault();
    if (!happening || tried.awaited) return;
    const kept = asks.length > 0 ? moves.slice(0, -1) : moves;
    moves = [...kept, { happening: happening.id, amount: amount ?? 0, replies: {} }];
  }

  function reply(replies: Move['replies']) {
    moves = moves.map((move) => (move === moves.at(-1) ? { ...move, replies: { ...move.replies, ...replies } } : move));
  }

  function startAgain() {
    moves = [];
    seed = newSeed();
  }

  $effect(() => {
    if (tried.fresh?.asks.length === 0 && document.activeElement === document.body)
      controls.querySelector<HTMLElement>('[type=submit]')?.focus();
  });
</script>

<Dialog title="Try “{title}”" width="48rem" {onclose}>
  <form class="row bottom" bind:this={controls} onsubmit={play}>
    <SelectField
      label="Who"
      bind:value={creature}
      options={party.map(({ id, name }) => ({ value: id, label: name }))}
      onchange={startAgain}
    />
    <div class="grow">
      <SelectField
        label="What happens"
        value={happening?.id}
        options={happenings.map(({ id, label, group }) => ({ value: id, label, group }))}
        onchange={(id) => (chosen = id)}
      />
    </div>
    {#if happening?.amount}
      {const { id } = $derived(happening)}
      <NumberField
        label={happening.amount[0]}
        value={amount ?? 0}
        min={0}
        max={1000000}
        onchange={(value) => (amounts[id] = value ?? 0)}
      />
    {/if}
    <Button type="submit" variant={asks.length > 0 ? undefined : 'primary'} icon={Play} data-autofocus>Play</Button>
  </form>
  {#if exempt}<p class="harm">The rule does not apply to this kind of creature. See “Applies to”.</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div
    class="played stack"
    role="log"
    aria-label="What happened"
    tabindex="0"
    {@attach (log) => void (tried.value && log.scrollTo({ top: log.scrollHeight }))}
  >
    {#each played as { label, lines, changes, remarks, refusal }, index (index)}
      <section>
        <h3 class="name">{label}</h3>
        <LogLines {lines} />
        {#each remarks as remark (remark)}<p class="soft">{remark}</p>{/each}
        {#if refusal}<p class="harm">{refusal}</p>{/if}
        <p class="changes">
          {#each changes as { label, before, after } (label)}
            <span><span class="soft">{label} {before} →</span> <strong>{after}</strong></span>
          {/each}
        </p>
        {#if index === played.length - 1 && asks.length > 0}
          {#key asks}<TryQuestion {asks} onreply={reply} />{/key}
        {/if}
      </section>
    {:else}
      {#if tried.refusal}
        <p class="harm">{tried.refusal}</p>
      {:else}
        <p class="faint">
          Choose what happens and press Play. You type each die, or leave it to the app. One thing can follow another,
          such as a wound and then a night’s rest. Fights are against a sparring partner with AC 15 and 60 hp.
        </p>
      {/if}
    {/each}
  </div>
  {#snippet footer()}
    <span class="grow soft">This is a copy. Nothing in the campaign changes.</span>
    <Button variant="quiet" icon={Undo} disabled={moves.length === 0} onclick={() => (moves = moves.slice(0, -1))}>
      Take back
    </Button>
    <Button variant="quiet" disabled={moves.length === 0} onclick={startAgain}>Start again</Button>
    <Button onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .played {
    position: relative;
    flex: none;
    height: clamp(12rem, 46vh, 30rem);
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  h3 {
    font-size: var(--text-md);
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    font-size: var(--text-sm);
  }
</style>
