<script lang="ts" module>
  import { Experiment } from '../../widgets/lab/experiment.svelte';

  const MOST_WORKERS = 8;
  /** It outlives the screen, so that a long run goes on while the DM is at the table. */
  const experiment = new Experiment(Math.min(MOST_WORKERS, navigator.hardwareConcurrency));
  /** What its results rest on. */
  let played = $state.raw<{ campaign: string } | null>(null);
</script>

<script lang="ts">
  import FlaskConical from '~icons/lucide/flask-conical';
  import { isEqual } from 'es-toolkit';
  import { onDestroy, untrack } from 'svelte';
  import type { CampaignView } from '#shared/views/dm-view';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import Columns from '../../ui/columns.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import Page from '../../ui/page.svelte';
  import Switch from '../../ui/switch.svelte';
  import Bouts from './bouts.svelte';
  import Results from './results.svelte';
  import RuleSets from './rule-sets.svelte';
  import { setup } from '../../widgets/lab/setup.svelte';
  import TacticsFields from './tactics-fields.svelte';

  let { campaign }: { campaign: CampaignView } = $props();

  const basis = $derived({
    campaign: campaign.id,
    rules: campaign.rules,
    plan: setup.plan,
    party: setup.party.map((id) => (setup.rested ? campaign.creatures[id]?.sheet : campaign.creatures[id])),
  });
  const ours = $derived(played?.campaign === campaign.id);
  const missing = $derived.by(() => {
    if (campaign.party.length === 0) return 'Enter the characters on the Party screen first.';
    if (setup.party.length === 0) return 'Tick who fights.';
    return setup.bouts.length === 0 ? 'Choose an encounter, or some monsters, for the party to fight.' : null;
  });

  function start() {
    played = basis;
    experiment.start(setup.plan);
  }

  onDestroy(experiment.crew.hold());
  untrack(() => {
    setup.follow(campaign);
    if (setup.eager && !missing) start();
    setup.eager = false;
  });
  $effect(() => {
    if (!missing) untrack(() => experiment.running || experiment.warmUp(setup.plan));
  });
  useKeys('Rules lab', [
    { keys: 'p', label: 'Play the fights', when: () => !missing, run: start },
    { keys: 'Escape', label: 'Stop playing', when: () => experiment.running, run: () => experiment.cancel() },
  ]);
</script>

<Page title="Rules lab" subtitle="What the dice will do, before the table finds out">
  {#snippet actions()}
    {#if experiment.running}
      <progress
        aria-label="Fights played"
        value={experiment.played}
        max={(experiment.plan?.fights ?? 1) * experiment.results.length || 1}
      ></progress>
      <Button keys="Escape" onclick={() => experiment.cancel()}>Stop</Button>
    {:else}
      <Button variant="primary" keys="p" disabled={missing !== null} onclick={start}>Play the fights</Button>
    {/if}
  {/snippet}
  <Columns widths="18rem minmax(0, 75rem)">
    <div class="column stack">
      <h2 class="caption">Against</h2>
      <Bouts {campaign} />
      <h2 class="caption">Under</h2>
      <RuleSets {campaign} />
      <h2 class="caption">Who fights</h2>
      <div>
        {#each campaign.party as id (id)}
          <label class="row">
            <input type="checkbox" value={id} bind:group={setup.party} /><span class="name truncate">
              {campaign.creatures[id]?.name}
            </span>
          </label>
        {/each}
      </div>
      <Switch label="They start rested" bind:checked={setup.rested} />
      <h2 class="caption">Tactics</h2>
      <TacticsFields />
    </div>
    <div class="column stack">
      {#if experiment.problem && ours}<p class="harm" role="alert">{experiment.problem}</p>{/if}
      {#if experiment.played > 0 && ours}
        {#if !isEqual(played, basis)}
          <p class="outdated framed">
            The choices, the party or the rules have changed since these fights. Play them again.
          </p>
        {/if}
        <Results {experiment} />
      {:else}
        <EmptyState
          icon={FlaskConical}
          title={experiment.running ? 'Playing…' : 'Try it before they do'}
          text={missing ??
            'The lab plays this fight thousands of times under each rule set, with the rules that run your table, and counts who dies.'}
        />
      {/if}
    </div>
  </Columns>
</Page>

<style>
  .column {
    position: relative;
    gap: var(--space-2);
    padding: 2px var(--space-2) var(--space-3) 2px;
    overflow-y: auto;
  }

  .column > :global(*) {
    flex: none;
  }

  h2 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  h2:not(:first-child) {
    margin-top: var(--space-2);
  }

  label {
    min-height: 1.6rem;
  }

  .outdated {
    padding: var(--space-2) var(--space-3);
  }

  progress {
    accent-color: var(--ink-soft);
  }
</style>
