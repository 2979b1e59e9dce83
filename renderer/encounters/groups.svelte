<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { range } from 'es-toolkit';
  import type { Encounter } from '#shared/model/encounter';
  import { fraction } from '#shared/model/words';
  import { client } from '../app/client.svelte';
  import { useKeys } from '../app/keys.svelte';
  import { arrivalOf, library } from '../bestiary/library.svelte';
  import type { Arrival } from '../table/arrivals';
  import Button from '../ui/button.svelte';
  import NumberField from '../ui/number-field.svelte';
  import Popover from '../ui/popover.svelte';
  import MonsterPicker from './monster-picker.svelte';

  type Group = Encounter['groups'][number];

  let { groups, onchange }: { groups: Group[]; onchange: (groups: Group[]) => unknown } = $props();

  const ratings = [1 / 10, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, ...range(1, 31)];
  const ratingsWith = (cr: number | null) => (cr === null || ratings.includes(cr) ? ratings : [cr, ...ratings]);

  let adding = $state(false);
  let pasting = $state(false);
  void library.load();

  const change = (index: number, fields: Partial<Group>) =>
    onchange(groups.map((group, each) => (each === index ? { ...group, ...fields } : group)));

  /** The service fills in the rest of the sheet as it saves. */
  async function add({ picture, sheet, ...who }: Arrival['who']) {
    if (picture) await client.run({ type: 'picture.save', ...picture });
    const portrait = picture?.id ?? null;
    onchange([
      ...groups,
      { ...who, sheet: { cr: null, ...sheet } as Group['sheet'], portrait, hidden: false, rollHp: false },
    ]);
  }

  async function addPasted(id: string) {
    pasting = false;
    await library.load();
    const monster = library.get(id);
    if (monster) await add({ ...arrivalOf(monster), count: 1 });
  }

  useKeys('Encounters', [{ keys: 'a', label: 'Add creatures', run: () => (adding = true) }]);
</script>

{#if groups.length > 0}
  <table aria-label="Creatures">
    <thead>
      <tr>
        <th scope="col">Count</th>
        <th scope="col" class="widest">Creature</th>
        <th scope="col">CR</th>
        <th scope="col">AC</th>
        <th scope="col">Hit points</th>
        <th scope="col">Hidden</th>
        <th scope="col"><span class="visually-hidden">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      {#each groups as { name, count, hidden, rollHp, sheet }, index (index)}
        <tr>
          <td>
            <NumberField
              label="Count of {name}"
              hideLabel
              required
              min={1}
              max={1000}
              value={count}
              onchange={(count) => count && change(index, { count })}
              --width="3.5rem"
            />
          </td>
          <td>
            <input
              class="name seamless"
              aria-label="Name of {name}"
              maxlength="200"
              value={name}
              onchange={({ currentTarget: input }) =>
                change(index, { name: (input.value = input.value.trim() || name) })}
            />
          </td>
          <td>
            <select
              class="rating"
              aria-label="CR of {name}"
              value={`${sheet.cr ?? ''}`}
              onchange={({ currentTarget: { value } }) =>
                change(index, { sheet: { ...sheet, cr: value ? Number(value) : null } })}
            >
              <option value="">—</option>
              {#each ratingsWith(sheet.cr) as cr (cr)}<option value={`${cr}`}>{fraction(cr)}</option>{/each}
            </select>
          </td>
          <td>{sheet.ac}</td>
          <td>
            {#if sheet.hpDice}
              <select
                aria-label="Hit points of {name}"
                value={rollHp ? 'rolled' : 'average'}
                onchange={({ currentTarget }) => change(index, { rollHp: currentTarget.value === 'rolled' })}
              >
                <option value="average">Average, {sheet.hp}</option>
                <option value="rolled">Roll {sheet.hpDice}</option>
              </select>
            {:else}
              {sheet.hp}
            {/if}
          </td>
          <td>
            <input
              type="checkbox"
              aria-label="Hide {name}"
              checked={hidden}
              onchange={({ currentTarget }) => change(index, { hidden: currentTarget.checked })}
            />
          </td>
          <td>
            <Button
              variant="quiet"
              small
              icon={X}
              label="Remove {name}"
              onclick={() => onchange(groups.toSpliced(index, 1))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
<div class="row">
  <Popover label="Add creatures" icon={Plus} keys="a" bind:open={adding}>
    {#snippet trigger()}Add creatures{/snippet}
    {#snippet children(close)}
      <MonsterPicker
        onpick={(who) => {
          add(who);
          close();
        }}
      />
    {/snippet}
  </Popover>
  <Button variant="quiet" icon={ClipboardPaste} onclick={() => (pasting = true)}>Paste a stat block</Button>
</div>
{#if pasting}
  {#await import('../bestiary/import-dialog.svelte') then { default: ImportDialog }}
    <ImportDialog sources={[]} onclose={() => (pasting = false)} onsaved={addPasted} />
  {/await}
{/if}

<style>
  th {
    white-space: nowrap;
  }

  select {
    width: 9.5rem;
  }

  .rating {
    width: 4.5rem;
  }

  input.name {
    line-height: 1.75;
    width: 100%;
  }
</style>
