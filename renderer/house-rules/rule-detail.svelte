<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isEqual, omit } from 'es-toolkit';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import { kindNames } from '#shared/model/rule-words';
  import { listed } from '#shared/model/words';
  import type { Json } from '#shared/model/zod';
  import type { CampaignView } from '#shared/views/dm-view';
  import { navigation } from '../app/navigation.svelte';
  import { setup } from '../lab/setup.svelte';
  import Button from '../ui/button.svelte';
  import Chip from '../ui/chip.svelte';
  import Switch from '../ui/switch.svelte';
  import Affected from './affected.svelte';
  import { Asked } from '../app/asked.svelte';
  import { draft } from './draft.svelte';
  import OwnRuleForm from './own/own-rule-form.svelte';
  import ScopeField from './scope-field.svelte';
  import SettingField from './setting-field.svelte';

  let { rule, rules, campaign }: { rule: CatalogueEntry; rules: CatalogueEntry[]; campaign: CampaignView } = $props();

  const choice = $derived(draft.choice(rule.id));
  const tried = new Asked('tryRule', () => ({ id: rule.id, changes: draft.changes }));
  const rivals = $derived(
    rules.filter(({ id, slots }) => id !== rule.id && slots.some((slot) => (tried.value ?? rule).slots.includes(slot))),
  );

  function tryInLab() {
    setup.follow(campaign);
    setup.tryRule(rule.id, rule.title, choice, draft.changes);
    navigation.go('Rules lab');
  }

  function set(key: string, value: Json) {
    const usual = isEqual(value, rule.settings[key]?.default);
    draft.change(rule.id, { settings: usual ? omit(choice.settings, [key]) : { ...choice.settings, [key]: value } });
  }
</script>

<article class="stack" aria-label={rule.title}>
  <header class="row">
    <h2 class="truncate">{rule.title}</h2>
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
      <p class="prose">{tried.value?.says ?? rule.says}</p>
    </section>
  </div>
  {#if rule.ruling}<p class="soft"><em>Ruling.</em> {rule.ruling}</p>{/if}
  {#if rivals.length > 0}
    <p class="soft">
      <em>One or the other.</em> For the same creatures, this takes the place of {listed(
        rivals.map(({ title }) => `“${title}”`),
        'or',
      )}.
    </p>
  {/if}

  <section aria-label="On this party">
    <div class="row heading">
      <h3 class="caption grow">On this party</h3>
      <Button small variant="quiet" icon={FlaskConical} onclick={tryInLab}>Try it on this party</Button>
    </div>
    {#if tried.value?.problem ?? tried.refusal}
      <p class="harm">{tried.refusal ?? `${tried.value?.problem}.`}</p>
    {:else if tried.value?.example.length}
      <Affected creatures={tried.value.example} />
    {:else if tried.value}
      <p class="faint">
        {campaign.party.length > 0
          ? 'No standing number of theirs moves: the rule comes in when its moment does.'
          : 'Add a character under Party to see their numbers with and without this rule.'}
      </p>
    {/if}
  </section>

  {#if Object.keys(rule.settings).length > 0}
    <section class="stack" aria-label="Settings">
      <div class="row heading">
        <h3 class="caption grow">Settings</h3>
        {#if Object.keys(choice.settings).length > 0}
          <Button small variant="quiet" onclick={() => draft.change(rule.id, { settings: {} })}>
            Reset to the defaults
          </Button>
        {/if}
      </div>
      <div class="settings">
        {#each Object.entries(rule.settings) as [key, setting] (key)}
          <div class={setting.kind}>
            <SettingField {setting} value={choice.settings[key]} onchange={(value) => set(key, value)} />
          </div>
        {/each}
      </div>
    </section>
  {/if}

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

  .versions {
    display: grid;
    grid-template-columns: 2fr 3fr;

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

  .heading {
    min-height: var(--control-sm);
    border-bottom: 1px solid var(--line);
  }

  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--space-3) var(--space-4);
    align-items: end;

    > :is(.row, .rollTable, .text) {
      display: block;
      grid-column: 1 / -1;
    }
  }
</style>
