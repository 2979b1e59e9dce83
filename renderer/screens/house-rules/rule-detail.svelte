<script lang="ts">
  import FlaskConical from '~icons/lucide/flask-conical';
  import Trash from '~icons/lucide/trash-2';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import { kindNames } from '#shared/model/rule-words';
  import { listed } from '#shared/model/words';
  import type { CampaignView } from '#shared/views/dm-view';
  import { navigation } from '../../client/navigation.svelte';
  import { setup } from '../../widgets/lab/setup.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Switch from '../../ui/switch.svelte';
  import Affected from './affected.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { draft } from './draft.svelte';
  import OwnRuleForm from './own-rule-form.svelte';
  import RuleSection from './rule-section.svelte';
  import RuleSettings from './rule-settings.svelte';
  import ScopeField from './scope-field.svelte';

  let { rule, rules, campaign }: { rule: CatalogueEntry; rules: CatalogueEntry[]; campaign: CampaignView } = $props();

  const choice = $derived(draft.choice(rule.id));
  const tried = new Asked('tryRule', () => ({ id: rule.id, changes: draft.changes }));
  const says = $derived(tried.value?.says ?? rule.says);
  const rivals = $derived(
    rules.filter(({ id, slots, excludes }) => {
      const mine = tried.value ?? rule;
      const named = excludes.includes(rule.id) || mine.excludes.includes(id);
      return id !== rule.id && (named || slots.some((slot) => mine.slots.includes(slot)));
    }),
  );

  function tryInLab() {
    setup.follow(campaign);
    setup.tryRule(rule.id, rule.title, choice, draft.changes);
    navigation.go('Rules lab');
  }
</script>

<article class="stack" aria-label={rule.title}>
  <header class="row">
    <h2 class="truncate" title={rule.title}>{rule.title}</h2>
    <Chip>{kindNames[tried.value?.kind ?? rule.kind]}</Chip>
    <span class="grow"></span>
    {#if choice.own}<Button small variant="quiet" icon={Trash} onclick={() => draft.remove(rule.id)}>
        Delete
      </Button>{/if}
    <Switch label="Use this rule" checked={choice.on} onchange={(on) => draft.change(rule.id, { on })} />
  </header>

  {#if choice.own}<OwnRuleForm own={choice.own} onchange={(own) => draft.change(rule.id, { own })} />{/if}

  <div class="versions framed">
    <section>
      <h3 class="caption">By the book</h3>
      <p class="prose soft">{tried.value?.book ?? rule.book}</p>
    </section>
    <section class="ours">
      <h3 class="caption house">At this table</h3>
      <p class={['prose', { faint: !says }]}>{says || 'Add a part above, or put the rule in your own words.'}</p>
    </section>
  </div>
  {#if rule.ruling}<p class="soft"><em>Ruling.</em> {rule.ruling}</p>{/if}
  {#each tried.value?.whereabouts ?? [] as { place, labels } (place)}
    <p class="soft"><em>{place}.</em> {labels.join(' · ')}</p>
  {/each}
  {#if rivals.length > 0}
    <p class="soft">
      <em>One or the other.</em> For the same creatures, this takes the place of {listed(
        rivals.map(({ title }) => `“${title}”`),
        'or',
      )}.
    </p>
  {/if}

  <RuleSection title="On this party">
    {#snippet action()}
      {#if campaign.party.length > 0}<Button small variant="quiet" icon={FlaskConical} onclick={tryInLab}>
          Try it in the Rules lab
        </Button>{/if}
    {/snippet}
    {#if tried.value?.problem ?? tried.refusal}
      <p class="harm">{tried.refusal ?? `${tried.value?.problem}.`}</p>
    {:else if tried.value?.example.length}
      <Affected creatures={tried.value.example} />
    {:else if tried.value}
      <p class="faint">
        {campaign.party.length > 0
          ? 'It changes nothing on their sheets, only what happens in play.'
          : 'Add a character under Party to see their numbers with and without this rule.'}
      </p>
    {/if}
  </RuleSection>

  {#if Object.keys(rule.settings).length > 0}<RuleSettings {rule} />{/if}

  {#if rule.scoped}<ScopeField scope={choice.scope} onchange={(scope) => draft.change(rule.id, { scope })} />{/if}
</article>

<style>
  article {
    position: relative;
    flex: 1;
    gap: var(--space-4);
    min-height: 0;
    padding: 2px var(--space-2) var(--space-2) 2px;
    overflow: auto;
  }

  header > :global(:not(h2, .grow)) {
    flex: none;
  }

  .versions {
    display: grid;
    grid-template-columns: 1fr 2fr;

    section {
      padding: var(--space-3) var(--space-4);
    }
  }

  .ours {
    border-left: 1px solid var(--line);

    h3 {
      color: var(--house);
    }
  }

  h3 {
    margin-bottom: var(--space-1);
  }

  .prose {
    white-space: pre-line;
  }
</style>
