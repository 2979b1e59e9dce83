<script lang="ts">
  import Ellipsis from '~icons/lucide/ellipsis';
  import X from '~icons/lucide/x';
  import { range } from 'es-toolkit';
  import type { Group } from '#shared/model/encounter';
  import { fraction } from '#shared/model/words';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import Popover from '../../ui/popover.svelte';
  import Switch from '../../ui/switch.svelte';

  interface Props {
    group: Group;
    /** Null removes it. */
    onchange: (group: Group | null) => unknown;
    onopen: (as: 'stat block' | 'form') => unknown;
  }

  let { group, onchange, onopen }: Props = $props();
  const { name, count, hidden, rollHp, sheet, role, together, unaware, arrives } = $derived(group);
  const set = (fields: Partial<Group>) => onchange(patched(group, fields));

  const usual = [1 / 10, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, ...range(1, 31)];
  const ratings = $derived(sheet.cr === null || usual.includes(sheet.cr) ? usual : [sheet.cr, ...usual]);
  const remarks = $derived(
    [role && 'Named NPC', together && 'One initiative', unaware && 'Unaware', arrives && `Arrives in round ${arrives}`]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<tr>
  <td>
    <NumberField
      label="Count of {name}"
      hideLabel
      required
      min={1}
      max={1000}
      value={count}
      onchange={(count) => count && set({ count })}
      --width="3.25rem"
    />
  </td>
  <td>
    <input
      class="name seamless truncate"
      aria-label="Name of {name}"
      maxlength="200"
      value={name}
      onchange={({ currentTarget: input }) => set({ name: (input.value = input.value.trim() || name) })}
    />
    {#if remarks}<small class="faint">{remarks}</small>{/if}
  </td>
  <td>
    <select
      class="seamless"
      aria-label="CR of {name}"
      value={`${sheet.cr ?? ''}`}
      onchange={({ currentTarget: { value } }) => set({ sheet: { ...sheet, cr: value ? Number(value) : null } })}
    >
      <option value="">—</option>
      {#each ratings as cr (cr)}<option value={`${cr}`}>{fraction(cr)}</option>{/each}
    </select>
  </td>
  <td>{sheet.ac}</td>
  <td>
    {#if sheet.hpDice}
      <select
        class="seamless"
        aria-label="Hit points of {name}"
        value={rollHp ? 'rolled' : 'average'}
        onchange={({ currentTarget }) => set({ rollHp: currentTarget.value === 'rolled' })}
      >
        <option value="average">{sheet.hp}, average</option>
        <option value="rolled">Roll {sheet.hpDice}</option>
      </select>
    {:else}
      {sheet.hp}
    {/if}
  </td>
  <td class="tick">
    <input
      type="checkbox"
      aria-label="Hide {name}"
      checked={hidden}
      onchange={({ currentTarget }) => set({ hidden: currentTarget.checked })}
    />
  </td>
  <td>
    <div class="row tools">
      <Popover label="More for {name}" icon={Ellipsis} variant="quiet" small>
        {#snippet children(close)}
          <div class="stack">
            <div class="row">
              <Button data-autofocus onclick={() => (close(), onopen('stat block'))}>Show the stat block</Button>
              <Button onclick={() => (close(), onopen('form'))}>Edit the statistics</Button>
            </div>
            <hr />
            <Switch
              label="Named NPC"
              hint="It can be dying, and has the house rules for named NPCs."
              checked={!!role}
              onchange={(on) => set({ role: on ? 'npc' : undefined })}
            />
            <Switch label="One initiative" checked={together} onchange={(on) => set({ together: on || undefined })} />
            <Switch
              label="Unaware of the party"
              checked={unaware}
              onchange={(on) => set({ unaware: on || undefined })}
            />
            <NumberField
              label="Arriving in round"
              placeholder="At once"
              min={1}
              max={1000}
              value={arrives}
              onchange={(round) => set({ arrives: round ?? undefined })}
              --width="5.5rem"
            />
          </div>
        {/snippet}
      </Popover>
      <Button variant="quiet" small icon={X} label="Remove {name}" onclick={() => onchange(null)} />
    </div>
  </td>
</tr>

<style>
  td {
    padding-block: var(--space-1);
  }

  select {
    margin-left: calc(-1 * var(--space-3));
    field-sizing: content;
  }

  option {
    background: var(--raised);
  }

  .name {
    width: calc(100% + var(--space-2));
    margin-left: calc(-1 * var(--space-2));
    line-height: 1.75;
  }

  small {
    display: block;
  }

  .tick {
    text-align: center;
  }

  .tick input {
    vertical-align: middle;
  }

  .tools {
    gap: var(--space-1);
  }
</style>
