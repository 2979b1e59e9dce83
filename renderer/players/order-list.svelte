<script lang="ts">
  import { figure } from '#shared/model/words';
  import type { PlayersView } from '#shared/views/players-view';
  import { isNumbered } from '../widgets/creature/numbered';
  import Conditions from './conditions.svelte';
  import Face from './face.svelte';
  import Health from './health.svelte';
  import Members from './members.svelte';
  import { orderRows, USUAL_ROWS } from './order-rows';

  let { view }: { view: PlayersView } = $props();

  const { rows, unlisted } = $derived(orderRows(view));
  const waitText = (wait: number | null) => (wait === null ? '' : (['Now', 'Next'][wait] ?? `in ${wait}`));
</script>

<div class="order" style:--fit={Math.min(1, USUAL_ROWS / rows.length)}>
  <ol class="plain-list" aria-label={view.turn ? 'Order' : 'Party'}>
    {#each rows as { key, name, members, first, wait } (key)}
      {const standing = $derived(members.filter(({ down }) => !down).length)}
      <li class={[first.side, { down: standing === 0, next: wait === 1 }]} aria-current={wait === 0}>
        {#if first.count !== null}<span class="count">{figure(first.count)}</span>{/if}
        <Face creature={first} {view} --size="2.1em" />
        <div class="grow">
          <div class={['name truncate', { numbered: isNumbered(name) }]}>{name}</div>
          {#if members.length > 1}
            <Members {members} active={view.turn?.active} />
          {:else}
            <div class="notes">
              {#if first.award}<b class="heal">{first.award}</b>{/if}
              <Conditions creature={first} now={view.now} most={first.award ? 1 : 2} />
            </div>
          {/if}
        </div>
        {#if members.length > 1}<i>{standing} of {members.length} up</i>{:else}<Health creature={first} />{/if}
        {#if view.turn}<b class="wait">{waitText(wait)}</b>{/if}
      </li>
    {/each}
  </ol>
  {#if unlisted > 0}<p>and {unlisted} more {unlisted === 1 ? 'foe' : 'foes'}</p>{/if}
</div>

<style>
  .order {
    display: flex;
    flex-direction: column;
    justify-content: center;
    font-size: calc(1em * var(--fit));
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.55em;
    height: 2.62em;
    padding: 0 0.5em 0 0.3em;
    border-left: 0.25em solid transparent;
    line-height: 1.1;

    .grow {
      margin-top: -0.15em;
    }

    + li {
      box-shadow: 0 -1px var(--line);
    }

    &.party {
      border-left-color: var(--ally);
      background: var(--hover);
    }

    &[aria-current='true'] {
      border-left-color: var(--turn);
      background: var(--turn-wash);
      color: var(--turn);
    }
  }

  /* Leaves room for descenders, which a name that is cut short would otherwise lose. */
  .name {
    margin-block: -0.15em;
    font-size: 1.25em;
    line-height: 1.4;
  }

  .notes:has(> b) {
    display: flex;
    gap: 0.9em;
    white-space: nowrap;
  }

  .count,
  .wait {
    flex: none;
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .count {
    width: 1.4em;
  }

  .wait {
    width: 2.7em;
    font-size: 1.2em;
    font-weight: 400;

    .party &,
    .next & {
      color: var(--ink);
      font-weight: 650;
    }

    [aria-current='true'] & {
      color: inherit;
      font-weight: 650;
    }
  }

  i {
    flex: none;
    color: var(--ink-soft);
    font-size: 1.1em;
  }

  .down .name {
    color: var(--ink-faint);
    font-style: italic;
    font-weight: 400;
  }

  p {
    color: var(--ink-soft);
    font: italic 1em / 1.2 var(--serif);
    text-align: center;
  }
</style>
