<script lang="ts">
  import { sumBy } from 'es-toolkit';
  import { signed } from '#shared/model/words';
  import type { LevelView } from '#shared/views/build-view';
  import Breakdown from '../creature/breakdown.svelte';
  import Popover from '../../ui/popover.svelte';
  import Switch from '../../ui/switch.svelte';
  import type { Draft } from './draft.svelte';
  import { readable } from '../reference/readable';

  let { draft, open }: { draft: Draft; open: LevelView } = $props();

  type Row = LevelView['skills'][number];
  let all = $state(false);
  const ranks = $derived(draft.record.skills);
  const trained = $derived(new Set(draft.build.levels.flatMap(({ skills }) => Object.keys(skills))));
  const rows = $derived(open.skills.filter(({ name, classSkill }) => all || classSkill || trained.has(name)));

  /** As many ranks as the limit and the points allow, or none if it has some. */
  function fill({ name, room, cost }: Row) {
    const spent = sumBy(open.skills, (skill) => (ranks[skill.name] ?? 0) * skill.cost);
    const affordable = Math.floor(Math.min(room * cost, open.points.total - spent)) / cost;
    draft.setRanks(name, ranks[name] ? 0 : Math.max(0, affordable));
  }

  function addSkill({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const name = field.value.trim().toLowerCase();
    if (name) draft.setRanks(name, ranks[name] ?? 1);
    field.value = '';
  }
</script>

<section class="stack" aria-label="Skills">
  <div class="row wrap">
    <h3>Skills</h3>
    <span class={open.spent > open.points.total ? 'harm' : 'soft'}>
      <Popover label="Skill points" variant="explained">
        {#snippet trigger()}{open.spent} of {open.points.total} points{/snippet}
        <Breakdown breakdown={open.points} label="Skill points" />
      </Popover>
    </span>
    <small class="grow faint">Click a name to fill it.</small>
    <input aria-label="Another skill" placeholder="Add: Craft (bows)" size="15" maxlength="100" onchange={addSkill} />
    <Switch label="Cross-class too" bind:checked={all} />
  </div>
  <ul class="plain-list">
    {#each rows as row (row.name)}
      <li class="row">
        <button
          type="button"
          class={['bare grow', { faint: !row.classSkill }]}
          tabindex="-1"
          title={row.title}
          {...readable(row.name, 'skills')}
          onclick={() => fill(row)}
        >
          <span class="grow truncate">
            {row.title.replace('Knowledge', 'Know.')}{row.cost === 1 ? '' : ` ×${row.cost}`}
          </span>
        </button>
        <input
          type="number"
          {...readable(row.name, 'skills')}
          aria-label="{row.title} ranks"
          aria-invalid={(ranks[row.name] ?? 0) > Math.max(0, row.room) || undefined}
          min="0"
          step={row.cost === 1 ? 1 : 0.5}
          bind:value={() => ranks[row.name] ?? null, (value) => draft.setRanks(row.name, value)}
        />
        <small class="soft number">{row.name === 'speak language' ? '' : signed(row.total)}</small>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  small.grow {
    min-width: max-content;
  }

  ul {
    columns: 12.5rem;
    column-gap: var(--space-5);
    column-rule: 1px solid var(--line);
  }

  li {
    padding-block: 1px;
    break-inside: avoid;
  }

  input,
  li button {
    min-height: var(--control-sm);
  }

  li input {
    width: 2.75rem;
    text-align: right;
  }

  li small {
    width: 1.5rem;
  }
</style>
