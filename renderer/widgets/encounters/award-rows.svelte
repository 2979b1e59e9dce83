<script lang="ts">
  import { uniq } from 'es-toolkit';
  import Breakdown from '../creature/breakdown.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Popover from '../../ui/popover.svelte';
  import type { AwardSheet } from './award-sheet.svelte';

  let { sheet }: { sheet: AwardSheet } = $props();

  const unit = $derived(sheet.characters[0]?.progress.unit);
  const unjudged = $derived(
    uniq(
      Object.values(sheet.proposals.value ?? {}).flatMap(({ terms }) =>
        terms.filter(({ amount }) => amount === 0).map(({ label }) => label),
      ),
    ),
  );
</script>

{#if unit}
  <table aria-label="Awards">
    <thead>
      <tr>
        <th scope="col" class="widest">Character</th>
        <th scope="col" class="number">Proposed</th>
        <th scope="col" class="number">{unit}</th>
        <th scope="col" class="number then">Next level</th>
      </tr>
    </thead>
    <tbody>
      {#each sheet.characters as character (character.id)}
        {const { id, name, progress } = $derived(character)}
        {const shares = $derived(sheet.shares(character))}
        {const proposal = $derived(sheet.proposals.value?.[id])}
        {const needs = $derived(progress.needs - sheet.amount(id))}
        <tr>
          <td>
            <label class="row">
              <input
                type="checkbox"
                checked={shares}
                onchange={({ currentTarget }) => (sheet.ticked[id] = currentTarget.checked)}
              />
              <span class="name">{name}</span>
              {#if character.death}<small class="faint">dead</small>{/if}
            </label>
          </td>
          {#if shares}
            <td class="number">
              {#if proposal?.terms.length}
                <Popover label="Why {name} gets this" variant="explained">
                  {#snippet trigger()}{proposal.total.toLocaleString('en')}{/snippet}<Breakdown breakdown={proposal} />
                </Popover>
              {:else}
                <span class="faint">—</span>
              {/if}
            </td>
            <td>
              <NumberField
                style="text-align: right"
                label="{unit} for {name}"
                hideLabel
                min={-1e7}
                max={1e7}
                bind:value={
                  () => (id in sheet.typed ? sheet.typed[id] : sheet.amount(id)),
                  (typed) => (sheet.typed[id] = typed ?? null)
                }
                placeholder={`${proposal?.total ?? 0}`}
                --width="5.5rem"
              />
            </td>
            <td class="number then">
              {#if progress.capped}
                <span class="faint">Top level</span>
              {:else if needs > 0}
                <span class="soft">{needs.toLocaleString('en')} to go</span>
              {:else}
                <b class="heal">Level {progress.next}</b>
              {/if}
            </td>
          {:else}
            <td colspan="3" class="faint number">No share</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#each unjudged as why (why)}<small class="soft" role="status">{why}, so its worth is yours to add.</small>{/each}
{:else}
  <p class="soft">Add player characters on the Party screen to award them experience.</p>
{/if}

<style>
  td {
    padding-block: var(--space-1);
  }

  .then {
    min-width: 7rem;
    white-space: nowrap;
  }
</style>
