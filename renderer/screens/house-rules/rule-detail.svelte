<script lang="ts">
  import Copy from '~icons/lucide/copy';
  import Dices from '~icons/lucide/dices';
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
  import { patched } from '../../ui/patched';
  import Switch from '../../ui/switch.svelte';
  import Affected from './affected.svelte';
  import { Asked } from '../../client/asked.svelte';
  import { draft } from './draft.svelte';
  import ExcludesField from './excludes-field.svelte';
  import OwnRuleForm from './own-rule-form.svelte';
  import RuleSection from './rule-section.svelte';
  import RuleSettings from './rule-settings.svelte';
  import ScopeField from './scope-field.svelte';
  import TryDialog from './try-dialog.svelte';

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

  let trying = $state(false);
  const problem = $derived(tried.refusal ?? (tried.value?.problem && `${tried.value.problem}.`));

  /** A built-in rule's copy takes its place. The copy of one of the DM's own waits beside it, switched off. */
  function copy() {
    if (!tried.fresh) return;
    const { parts, excludes } = tried.fresh;
    const title = `${rule.title.slice(0, 73)} (copy)`;
    const id = draft.add(choice.own ? { ...choice.own, title } : { title, parts, excludes: [rule.id, ...excludes] });
    draft.change(id, { on: !choice.own, scope: choice.scope });
    if (!choice.own) draft.change(rule.id, { on: false });
    navigation.subject = id;
  }

  function tryInLab() {
    setup.follow(campaign);
    setup.tryRule(rule.id, rule.title, choice, draft.changes);
    navigation.go('Rules lab');
  }
</script>

<article class="stack" aria-label={rule.title}>
  <header class="row wrap">
    <h2 class="truncate" title={rule.title}>{rule.title}</h2>
    <Chip>{kindNames[tried.value?.kind ?? rule.kind]}</Chip>
    <div class="row tools">
      {#if campaign.party.length > 0 && (choice.own || rule.kind !== 'cue')}
        <Button
          small
          icon={Dices}
          disabled={!!problem || choice.own?.parts.length === 0}
          onclick={() => (trying = true)}
        >
          Try it
        </Button>
      {/if}
      {#if rule.editable}
        <Button small variant="quiet" icon={Copy} disabled={!tried.value || !!problem} onclick={copy}>
          {choice.own ? 'Copy' : 'Change a copy'}
        </Button>
      {/if}
      {#if choice.own}<Button small variant="quiet" icon={Trash} onclick={() => draft.remove(rule.id)}>
          Delete
        </Button>{/if}
      <Switch label="Use this rule" checked={choice.on} onchange={(on) => draft.change(rule.id, { on })} />
    </div>
  </header>

  {#if choice.own}<OwnRuleForm
      id={rule.id}
      {rules}
      own={choice.own}
      onchange={(own) => draft.change(rule.id, { own })}
    />{/if}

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
    {#if problem}
      <p class="harm">{problem}</p>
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

  {#if choice.own?.parts.length}
    {const own = $derived(choice.own)}
    <ExcludesField
      excludes={own.excludes ?? []}
      rules={rules.filter(({ id }) => id !== rule.id)}
      onchange={(excludes) => draft.change(rule.id, { own: patched(own, { excludes }) })}
    />
  {/if}
</article>

{#if trying}<TryDialog id={rule.id} title={rule.title} {campaign} onclose={() => (trying = false)} />{/if}

<style>
  article {
    position: relative;
    flex: 1;
    gap: var(--space-4);
    min-height: 0;
    padding: 2px var(--space-2) var(--space-2) 2px;
    overflow: auto;
  }

  header {
    flex: none;
  }

  .tools {
    margin-left: auto;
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
