<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { sortBy } from 'es-toolkit';
  import { tick } from 'svelte';
  import { weapons } from '#shared/content/items/arms';
  import type { FeatChoice } from '#shared/model/build';
  import { schools } from '#shared/model/vocabulary';
  import { listed } from '#shared/model/words';
  import type { LevelView } from '#shared/views/build-view';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import { search } from '../../ui/search';
  import DefineButton from './content/define-button.svelte';
  import type { Draft } from './draft.svelte';
  import EntryLink from '../reference/entry-link.svelte';

  let { draft, open }: { draft: Draft; open: LevelView } = $props();

  type Offered = LevelView['feats'][number];
  const id = $props.id();
  const { record } = $derived(draft);
  const empty = $derived(
    open.slots
      .filter(({ filledBy }) => filledBy === undefined)
      .map(({ label, optional }) => (optional ? `${label} (optional)` : label)),
  );

  function obstacle({ held, hasSlot, unmet }: Offered): string {
    if (held) return 'Already taken.';
    if (unmet.length > 0) return `Needs ${listed(unmet)}.`;
    return hasSlot || empty.length === 0 ? '' : 'No slot is open for it.';
  }
  const offered = $derived(sortBy(open.feats, [(feat) => Number(obstacle(feat) !== ''), 'name']));

  let query = $state('');
  /** A name that matches nothing can be taken as it is, and defined later. */
  const choices = $derived.by((): Offered[] => {
    const name = query.trim().slice(0, 200);
    const found = search(offered, query, (feat) => feat.name);
    if (name.length < 3 || offered.some((feat) => feat.name.toLowerCase() === name.toLowerCase())) return [...found];
    const summary = 'Add it by name, and define it now or later.';
    return [...found, { name, summary, choice: undefined, held: false, hasSlot: true, unmet: [] }];
  });

  const subjects = $derived({
    skill: open.skills.map(({ name }) => name),
    school: schools,
    alignment: ['chaos', 'evil', 'good', 'law'],
    // prettier-ignore
    personality: ['artiste', 'bully', 'coward', 'friendly', 'hero', 'liar', 'meticulous', 'nimble', 'observant', 'poised', 'resolved', 'sage, arcana', 'single-minded', 'sneaky', 'sympathetic'],
    weapon: [...weapons.map(({ name }) => name.toLowerCase()), 'unarmed strike', 'grapple', 'ray'].sort(),
  });

  const isRetaken = (taken: FeatChoice) =>
    draft.build.levels
      .flatMap(({ feats }) => feats)
      .find(({ name, choice }) => name === taken.name && choice === taken.choice) !== taken;

  /** A feat that follows from another is most likely for the same weapon or school. */
  async function take({ name, choice }: Offered) {
    const kindOf = (feat: string) => open.feats.find((each) => each.name === feat)?.choice;
    const earlier = draft.build.levels.flatMap(({ feats }) => feats);
    const like = choice && earlier.findLast((feat) => feat.name !== name && kindOf(feat.name) === choice);
    record.feats.push(like ? { name, choice: like.choice } : { name });
    await tick();
    document.getElementById(`${id}-${record.feats.length - 1}`)?.focus();
  }
</script>

<section class="stack" aria-label="Feats">
  <div class="row wrap">
    <h3>Feats</h3>
    <Popover label="Feats on offer" icon={Plus} small>
      {#snippet trigger()}Add a feat{/snippet}
      {#snippet children(close)}
        <div class="offer" {@attach () => () => (query = '')}>
          <Picker
            entryKind="feats"
            label="Feat"
            items={choices}
            filter={false}
            bind:query
            text={({ name }) => name}
            onpick={(feat) => (close(), take(feat))}
          >
            {#snippet row(feat)}
              <span class={{ faint: obstacle(feat) }}>{feat.name}</span>
              <small class="grow truncate soft end">{obstacle(feat) || feat.summary}</small>
            {/snippet}
          </Picker>
        </div>
      {/snippet}
    </Popover>
    <small class="soft">
      {empty.length > 0
        ? `To choose: ${empty.join(', ').toLowerCase()}`
        : open.slots.length === 0
          ? 'None comes at this level.'
          : ''}
    </small>
  </div>
  {#each record.feats as taken, index (index)}
    {const feat = $derived(open.feats.find(({ name }) => name.toLowerCase() === taken.name.toLowerCase()))}
    <div class="row">
      <Button
        variant="quiet"
        small
        icon={X}
        label="Remove {taken.name}"
        onclick={() => record.feats.splice(index, 1)}
      />
      <b><EntryLink name={taken.name} kind="feats" /></b>
      {#if feat?.choice || taken.choice}
        <input
          id="{id}-{index}"
          aria-label="{taken.name} for"
          placeholder={feat?.choice}
          list="{id}-{feat?.choice}"
          size="14"
          maxlength="100"
          bind:value={() => taken.choice ?? '', (text) => (taken.choice = text || undefined)}
        />
      {/if}
      {#if taken.note || isRetaken(taken) || !feat}
        <input
          aria-label="Note on {taken.name}"
          placeholder="note"
          maxlength="200"
          bind:value={() => taken.note ?? '', (text) => (taken.note = text || undefined)}
        />
      {/if}
      <DefineButton kind="feats" name={taken.name} hidden={!!feat}>Define it…</DefineButton>
      <small class="grow truncate soft">{feat?.summary}</small>
      <small class="faint">{open.slots.find(({ filledBy }) => filledBy === index)?.label}</small>
    </div>
  {/each}
  {#each Object.entries(subjects) as [kind, names] (kind)}
    <datalist id="{id}-{kind}">
      {#each names as name (name)}<option value={name}></option>{/each}
    </datalist>
  {/each}
</section>

<style>
  section {
    gap: var(--space-1);
  }

  .offer {
    width: 28rem;
  }

  input {
    min-height: var(--control-sm);
  }
</style>
