<script lang="ts">
  import { isEqual, range } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { learned, levelFor, levelOn } from '#shared/content/psionics/learning';
  import type { Manifester } from '#shared/content/psionics/manifesters';
  import { plural } from '#shared/model/words';
  import type { ListedPower } from '#shared/rules/points/powers';
  import type { CreatureView } from '#shared/views/creature-view';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Columns from '../../ui/columns.svelte';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import Segmented from '../../ui/segmented.svelte';
  import EntryLink from '../reference/entry-link.svelte';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  const untouched = untrack(() => creature.sheet.powersKnown ?? []);
  const lists = new Asked('powerLists', () => ({}));
  const manifesters = $derived(creature.psionics?.manifesters ?? []);
  const expanded = $derived(creature.psionics?.expanded ?? 0);

  let chosen = $state.raw(untouched);
  let className = $state(untrack(() => manifesters[0]?.className ?? ''));
  let query = $state('');

  const manifester = $derived(manifesters.find((each) => each.className === className) as Manifester);
  const byName = $derived(new Map(lists.value?.map((power) => [power.name.toLowerCase(), power])));
  const all = $derived(
    lists.value ? learned(manifesters, chosen, expanded, (name) => byName.get(name.toLowerCase())) : [],
  );
  const rows = $derived(all.filter((row) => row.chosen.className === className));
  const byClass = $derived(rows.filter(({ by }) => by === 'class'));
  const levels = $derived(range(1, 1 + Math.max(manifester.room.length, ...rows.map(({ level }) => level))));
  const problems = $derived(rows.filter(({ by }) => !by));

  /** Its own lists first, from the highest level that it has. The rest are found by typing. */
  const offered = $derived.by(() => {
    const isOwn = (power: ListedPower) => (levelOn(manifester, power) ?? Infinity) <= manifester.room.length;
    const open = (lists.value ?? [])
      .filter(({ name }) => !rows.some((row) => row.chosen.name === name))
      .sort(
        (one, other) => levelFor(manifester, other) - levelFor(manifester, one) || one.name.localeCompare(other.name),
      );
    return query.trim() ? search(open, query, ({ name }) => name, isOwn) : open.filter(isOwn);
  });

  function learn({ name }: ListedPower) {
    chosen = [...chosen, { name, className }];
    query = '';
  }

  const allow = () =>
    (chosen = chosen.map((each) => (problems.some((row) => row.chosen === each) ? { ...each, allowed: true } : each)));

  async function save() {
    if (await client.run({ type: 'powers.choose', creature: creature.id, powers: chosen })) onclose();
  }

  const notes = { class: undefined, feat: 'Expanded Knowledge', leave: 'by your leave' };
</script>

<DraftDialog
  title="{creature.name}’s powers"
  width="70rem"
  action="Save"
  changed={() => !isEqual(chosen, untouched)}
  onsave={save}
  {onclose}
>
  {#if manifesters.length > 1}
    {const options = $derived(manifesters.map((each) => ({ value: each.className, label: each.className })))}
    <div class="row"><Segmented label="Class" hideLabel {options} bind:value={className} /></div>
  {/if}
  <div class="frame">
    <Columns widths="5fr 4fr">
      <div class="levels">
        {#each levels as level (level)}
          {const most = $derived(manifester.room[level - 1] ?? 0)}
          <div class="level" role="group" aria-label="Level {level}">
            <div>
              <h3 class="caption">Level {level}</h3>
              {#if level > 1}
                <small class="soft" title="Powers of this level and higher, of the most that it could have learned">
                  {byClass.filter((row) => row.level >= level).length} of {most}{level < manifester.room.length
                    ? ' this high'
                    : ''}
                </small>
              {/if}
            </div>
            <div class="row wrap">
              {#each rows.filter((row) => row.level === level) as { chosen: power, by, problem } (power)}
                <Chip
                  tone={by ? 'plain' : 'harm'}
                  detail={by ? notes[by] : problem}
                  remove={{
                    label: `Remove ${power.name}`,
                    run: () => (chosen = chosen.filter((each) => each !== power)),
                  }}
                >
                  <EntryLink name={power.name} kind="powers" />
                </Chip>
              {/each}
            </div>
          </div>
        {/each}
      </div>
      <div class="stack">
        <Picker
          label="Learn a power"
          entryKind="powers"
          first
          placeholder="A few letters of a power"
          items={offered}
          loading={!lists.value}
          filter={false}
          bind:query
          text={({ name }) => name}
          onpick={learn}
          --list-height="100%"
        >
          {#snippet row(power)}
            <span class="what grow">
              <span class="row">
                <span class="grow truncate">{power.name}</span>
                <small class="soft">
                  {levelOn(manifester, power) === undefined ? 'another list' : power.discipline}
                  {levelFor(manifester, power)}
                </small>
              </span>
              {#if power.summary}<small class="soft truncate">{power.summary}</small>{/if}
            </span>
          {/snippet}
        </Picker>
      </div>
    </Columns>
  </div>
  {#snippet note()}
    <p class="grow" role="status">
      {byClass.length} of {plural(manifester.room[0] ?? 0, 'power')} known{expanded > 0
        ? `, and ${all.filter(({ by }) => by === 'feat').length} of ${expanded} by Expanded Knowledge`
        : ''}.
      {#if problems.length > 0}<span class="harm">Those in red are kept, but cannot be manifested.</span>{/if}
    </p>
    {#if problems.length > 0}<Button onclick={allow}>Allow them</Button>{/if}
  {/snippet}
</DraftDialog>

<style>
  .frame {
    display: flex;
    height: min(36rem, 86vh - 13.5rem);
  }

  .levels {
    overflow: auto;
  }

  .level {
    display: grid;
    grid-template-columns: 8.5rem minmax(0, 1fr);
    align-items: start;
    padding-block: var(--space-2);

    & + & {
      border-top: 1px solid var(--line);
    }

    .row {
      gap: var(--space-1);
    }
  }

  .what {
    display: grid;
    min-width: 0;
    padding-block: 2px;
  }
</style>
