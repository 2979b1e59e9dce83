<script lang="ts">
  import { difference, uniq } from 'es-toolkit';
  import { metamagicName, readMetamagic } from '#shared/content/feats/metamagic';
  import type { Power } from '#shared/model/power';
  import { extentText } from '#shared/model/power-extent';
  import { listed } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import SelectField from '../../ui/select-field.svelte';
  import CastingSwitches from './casting-switches.svelte';
  import { casting, figuresFor, type Draft } from './casting.svelte';
  import { isOwnPower, type Entry } from './repertoire';
  import TargetChoice from './target-choice.svelte';

  let { draft, onmake }: { draft: Draft; onmake: () => void } = $props();

  let query = $state('');
  const level = $derived(Number(/\d{1,2}\s*$/.exec(query)?.[0] ?? 0));
  const offered = $derived(casting.offered(draft.caster));
  const words = $derived(level ? query.replace(/\d+\s*$/, '') : query);
  const typed = $derived(readMetamagic(words));
  const found = $derived(
    uniq(uniq([words, typed.name]).flatMap((text) => search(offered, text, ({ power }) => power.name, isOwnPower))),
  );
  const casters = $derived({
    '': 'Nobody: a trap, an item or the DM',
    ...Object.fromEntries(casting.present.map(({ id, name }) => [id, name])),
  });
  const names = $derived(casting.present.filter(({ id }) => draft.targets.includes(id)).map(({ name }) => name));

  const caster = $derived(draft.caster);
  const chosen = $derived(draft.entry);
  const keyOf = ({ group, power }: Entry) => `${caster} ${group} ${power.name} ${power.casterLevel}`;
  let casterLevels = $state.raw<Record<string, number | null | undefined>>({});

  $effect(() => {
    if (!caster) return;
    const entries = chosen ? [chosen] : casting.own(client.campaign?.creatures[caster]);
    const keys = entries.map(keyOf);
    void figuresFor(caster, entries).then((found) => {
      casterLevels = { ...casterLevels, ...Object.fromEntries(keys.map((key, at) => [key, found?.[at]?.casterLevel])) };
    });
  });

  const extentOf = (entry: Entry, typedLevel = 0) =>
    extentText(entry.power, typedLevel || (casterLevels[keyOf(entry)] ?? entry.power.casterLevel));

  const onclose = () => (casting.draft = null);
  const loadForms = () =>
    Promise.all([
      import('./form-dialog.svelte'),
      import('../bestiary/library.svelte').then(({ library }) => library.load()),
    ]);

  /** Metamagic that was typed is applied on the spot, unless the spell was prepared with it. */
  const typedOn = ({ name, origin }: Power) =>
    origin === 'spell' || origin === 'spell-like' ? difference(typed.feats, readMetamagic(name).feats) : [];

  /** A cloud can be laid where nobody stands, and a dispel can be aimed at it alone. */
  function needsTargets({ persists, outcomes }: Power) {
    if (persists) return false;
    return !client.campaign?.areas?.length || !outcomes.some(({ kind }) => kind === 'dispel');
  }

  function pick(entry: Entry) {
    const added = typedOn(entry.power).map((feat) => [feat, 1]);
    casting.setSwitches(draft.caster, { ...Object.fromEntries(added), ...casting.switchesOf(draft.caster) });
    casting.advance({ ...draft, entry: level ? { ...entry, power: { ...entry.power, casterLevel: level } } : entry });
  }
</script>

{#if !draft.entry}
  <Dialog title="Cast or use" width="40rem" {onclose}>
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
      {#snippet row({ power, group, left })}
        <span class="what grow">
          <span class="truncate">{metamagicName(power.name, typedOn(power))}</span>
          {#if power.summary}<small class="soft truncate">{power.summary}</small>{/if}
        </span>
        <span class="what aside">
          <small class="soft">{left ? `${group} · ${left}` : group}</small>
          <small class="faint">{extentOf({ power, group }, level)}</small>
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
  {const power = $derived(draft.entry.power)}
  <Dialog title={power.name} width="56rem" {onclose} onsubmit={() => casting.advance({ ...draft, confirmed: true })}>
    {#if power.summary}<p class="soft">{power.summary}</p>{/if}
    <p>{extentOf(draft.entry)}</p>
    <TargetChoice
      label={power.splash ? 'The target first, then those next to it' : 'Targets'}
      first
      markFirst={!!power.splash}
      chosen={draft.targets}
      onchange={(targets) => (casting.draft = { ...draft, targets })}
    />
    {#snippet footer()}
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary" keys="Enter" disabled={draft.targets.length === 0 && needsTargets(power)}>
        {power.origin === 'spell' ? 'Cast' : power.splash ? 'Throw' : 'Use'}
      </Button>
    {/snippet}
  </Dialog>
{:else}
  {#await holdingKeys(loadForms()) then [{ default: FormDialog }, monsters]}
    <FormDialog {draft} power={draft.entry.power} {monsters} {onclose} />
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
