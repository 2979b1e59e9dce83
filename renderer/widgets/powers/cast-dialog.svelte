<script lang="ts">
  import { untrack } from 'svelte';
  import { difference, uniq } from 'es-toolkit';
  import { metamagicName, readMetamagic } from '#shared/content/feats/metamagic';
  import { figuresText } from '#shared/model/power-extent';
  import { listed } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Picker from '../../ui/picker.svelte';
  import { searchLoosely } from '../../ui/search';
  import SelectField from '../../ui/select-field.svelte';
  import CastingSwitches from './casting-switches.svelte';
  import type { Offer } from '#shared/views/power-offers';
  import ManifestFields from './manifest-fields.svelte';
  import { casting, hasChoices, isAlone, type Draft } from './casting.svelte';
  import TargetChoice from './target-choice.svelte';
  import { readable } from '../reference/readable';

  let { draft, onmake }: { draft: Draft; onmake: () => void } = $props();

  let query = $state('');
  const level = $derived(Number(/\d{1,2}\s*$/.exec(query)?.[0] ?? 0));
  const offered = $derived(casting.offered(draft.caster));
  const words = $derived(level ? query.replace(/\d+\s*$/, '') : query);
  const typed = $derived(readMetamagic(words));
  const found = $derived(
    uniq(
      uniq([words, typed.name]).flatMap((text) =>
        searchLoosely(
          offered,
          text,
          ({ power }) => power.name,
          ({ innate }) => innate,
        ),
      ),
    ),
  );
  const casters = $derived({
    '': 'Nobody: a trap, an item or the DM',
    ...Object.fromEntries(casting.present.map(({ id, name }) => [id, name])),
  });
  const names = $derived(casting.present.filter(({ id }) => draft.targets.includes(id)).map(({ name }) => name));

  const caster = $derived(draft.caster);
  const choosing = $derived(!draft.entry);

  $effect(() => {
    const who = caster;
    if (choosing) untrack(() => casting.load(who));
  });

  /** A spell that is not the caster's own is shown at its usual caster level. */
  const figuresOf = ({ power, casterLevel, dc }: Offer, typedLevel = 0) =>
    figuresText(
      power,
      typedLevel || (casterLevel ?? power.casterLevel ?? client.campaign?.creatures[caster ?? '']?.figures.casterLevel),
      dc,
    );

  const onclose = () => (casting.draft = null);
  const loadForms = () =>
    Promise.all([
      import('./form-dialog.svelte'),
      import('../bestiary/library.svelte').then(async ({ library }) => library.wholly(await library.load())),
    ]);

  /** Metamagic that was typed is applied on the spot, unless the spell was prepared with it. */
  const typedOn = ({ power: { name, origin }, terms }: Offer) =>
    !terms && (origin === 'spell' || origin === 'spell-like') ? difference(typed.feats, readMetamagic(name).feats) : [];

  /** A cloud can be laid where nobody stands, and a dispel can be aimed at it alone. */
  const needsTargets = ({ takes }: Offer) => takes !== 'may' && !(takes === 'areas' && anyStanding);
  const anyStanding = $derived(
    !!client.campaign?.areas?.length ||
      casting.present.some(({ effects }) => effects.some(({ tags }) => tags?.includes('elsewhere'))),
  );

  function pick(entry: Offer) {
    const added = typedOn(entry).map((feat) => [feat, 1]);
    casting.setSwitches(draft.caster, { ...Object.fromEntries(added), ...casting.switchesOf(draft.caster) });
    casting.advance({ ...draft, entry, casterLevel: level || undefined });
  }
</script>

{#if !draft.entry}
  <Dialog title="Cast or use" width="50rem" {onclose}>
    <Picker
      label="Spell, power or potion"
      placeholder="fireball, empowered fireball, or fireball 9 for a caster level"
      items={found}
      filter={false}
      bind:query
      text={({ power }) => power.name}
      onpick={pick}
      empty="Nothing by that name. You can make it as an effect of your own."
      loading={casting.loading}
      --list-height="19rem"
    >
      {#snippet row(offer)}
        {const { power, group, left } = $derived(offer)}
        <span class="what grow" {...readable(power.name, offer.terms ? 'powers' : 'spells', draft.caster ?? undefined)}>
          <span class="truncate">{metamagicName(power.name, typedOn(offer))}</span>
          {#if power.summary}<small class="soft truncate">{power.summary}</small>{/if}
        </span>
        <span class="what aside">
          <small class="soft">{left ? `${group} · ${left}` : group}</small>
          <small class="faint">{figuresOf(offer, level)}</small>
        </span>
      {/snippet}
    </Picker>
    <CastingSwitches caster={draft.caster} />
    <div class="who row">
      <SelectField
        label="Caster"
        value={draft.caster ?? ''}
        options={casters}
        onchange={(id) => (casting.draft = { ...draft, caster: id || null })}
      />
      <p class="soft grow truncate">{names.length > 0 ? `On ${listed(names)}` : 'The targets come next.'}</p>
      <Button onclick={onmake}>Your own effects…</Button>
    </div>
  </Dialog>
{:else if !draft.confirmed}
  {const entry = $derived(draft.entry)}
  {const power = $derived(entry.power)}
  {const thrown = $derived(entry.takes === 'thrown')}
  <Dialog title={power.name} width="56rem" {onclose} onsubmit={() => casting.advance({ ...draft, confirmed: true })}>
    {#if power.summary}<p class="soft">{power.summary}</p>{/if}
    <p>
      {figuresOf(entry, draft.casterLevel)}{#if entry.dc && hasChoices(entry)}<span class="soft">
          , before augments and feats
        </span>{/if}
    </p>
    {#if entry.terms && hasChoices(entry)}
      {const user = $derived(client.campaign?.creatures[caster ?? ''])}
      <ManifestFields
        terms={entry.terms}
        value={draft.bought ?? {}}
        level={draft.casterLevel ?? entry.casterLevel}
        payer={entry.innate ? user?.psionics : undefined}
        onchange={(bought) => (casting.draft = { ...draft, bought })}
      />
    {/if}
    {#if !isAlone(draft, entry)}
      <TargetChoice
        label={thrown ? 'The target first, then those next to it' : 'Targets'}
        first={!hasChoices(entry) || draft.targets.length === 0}
        markFirst={thrown}
        chosen={draft.targets}
        onchange={(targets) => (casting.draft = { ...draft, targets })}
      />
      {#if entry.takes === 'areas' && anyStanding}
        <small class="faint">Tick nobody to aim it only at a wall, a cloud or the like.</small>
      {/if}
    {/if}
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button
        type="submit"
        variant="primary"
        keys="Enter"
        disabled={draft.targets.length === 0 && !isAlone(draft, entry) && needsTargets(entry)}
      >
        {entry.terms ? 'Manifest' : power.origin === 'spell' ? 'Cast' : thrown ? 'Throw' : 'Use'}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  {#await holdingKeys(loadForms()) then [{ default: FormDialog }, monsters]}
    <FormDialog {draft} offer={draft.entry} {monsters} {onclose} />
  {/await}
{/if}

<style>
  .what {
    display: grid;
    min-width: 0;
    padding-block: 2px;
  }

  .aside {
    flex: none;
    text-align: end;
  }

  p:empty {
    display: none;
  }

  .who {
    align-items: end;

    :global(select) {
      max-width: 13rem;
    }

    p {
      padding-bottom: var(--space-1);
    }
  }
</style>
