<script lang="ts">
  import { figure, gold, sentenceCase } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import EffectChips from '../../widgets/creature/effect-chips.svelte';
  import Figure from '../../widgets/creature/figure.svelte';
  import HpBar from '../../widgets/creature/hp-bar.svelte';
  import { ailmentsOf } from '../../widgets/recovery/ailments';
  import Chip from '../../ui/chip.svelte';
  import { calling } from '../../widgets/party/describe';
  import Portrait from './portrait.svelte';

  interface Props {
    creature: CreatureView;
    selected: boolean;
    /** The skills and the speed go on a line below, for want of columns. */
    narrow: boolean;
    /** In copper. */
    wealth?: { worth: number; expected: number | null };
    onselect: () => void;
  }

  let { creature, selected, narrow, wealth, onselect }: Props = $props();

  const saves = ['fort', 'ref', 'will'] as const;
  const skills = [
    ['Spot', 'skill:spot'],
    ['Listen', 'skill:listen'],
    ['Sense Motive', 'skill:sense motive'],
  ] as const;

  const { next, needs, share, capped } = $derived(creature.progress);
  /** Lost levels and ability points. Negative levels, poisons and diseases are among the effects' chips. */
  const ailments = $derived(ailmentsOf({ ...creature, negativeLevels: [], timers: [] }, client.campaign?.now ?? 0));

  /** Killed by something other than wounds, so that its hit points say nothing. */
  const slain = $derived(creature.death !== null && creature.hp > 0);

  let row: HTMLElement;
  const isSelected = $derived(selected);
  $effect(() => void (isSelected && row.scrollIntoView({ block: 'nearest' })));

  const attend = (present: boolean) => client.run({ type: 'creature.edit', creature: creature.id, absent: !present });
</script>

<!-- The name's button selects by keyboard; the rest of the row is a larger target for the mouse. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<tbody
  bind:this={row}
  class={{ selected, absent: creature.absent || creature.death }}
  aria-label={creature.name}
  onclick={onselect}
>
  <tr>
    <td rowspan="2" class="here">
      <input
        type="checkbox"
        aria-label="{creature.name} is present"
        checked={!creature.absent}
        onchange={(event) => attend(event.currentTarget.checked)}
      />
    </td>
    <th scope="rowgroup" rowspan="2">
      <div class="row">
        <Portrait {creature} />
        <div class="grow">
          <button class="bare name" aria-current={selected}><span class="truncate">{creature.name}</span></button>
          <small class="soft truncate">{calling(creature.sheet)}</small>
          {#if creature.player}<small class="faint truncate"><i>{creature.player}</i></small>{/if}
        </div>
      </div>
    </th>
    <td class="hp">
      <div>
        <b class={{ harm: creature.hp <= 0 }}>{slain ? '—' : figure(creature.hp)}</b>
        <span class="faint">/</span>
        <Figure {creature} figure="maxHp" />
      </div>
      {#if !slain}<HpBar {creature} />{/if}
    </td>
    <td class="first lead"><Figure {creature} figure="ac" /></td>
    <td><Figure {creature} figure="touch" /></td>
    <td><Figure {creature} figure="flatFooted" /></td>
    {#each narrow ? saves : [...saves, ...skills.map(([, key]) => key)] as key, index (key)}
      <td class={{ first: index % 3 === 0 }}><Figure {creature} figure={key} signed /></td>
    {/each}
    {#if !narrow}<td class="first"><Figure {creature} figure="speed" /></td>{/if}
    <td class="xp">
      {#if creature.role !== 'pc'}
        <span class="faint">—</span>
      {:else}
        {#if capped}<span class="faint">Top level</span>{:else if needs > 0}{needs.toLocaleString('en')}{:else}<b
            class="heal"
          >
            Level {next}
          </b>{/if}
        <span class="progress" style:--share="{share * 100}%"></span>
      {/if}
    </td>
  </tr>
  <tr>
    <td colspan={narrow ? 8 : 12} class="state">
      {#if narrow}
        <div class="row wrap senses">
          {#each skills as [name, key] (key)}
            <small><span class="soft">{name}</span> <Figure {creature} figure={key} signed /></small>
          {/each}
          <small><span class="soft">Speed</span> <Figure {creature} figure="speed" /></small>
        </div>
      {/if}
      <div class="row wrap">
        {#if creature.absent}<Chip>Absent</Chip>{/if}
        {#if creature.life !== 'up'}<Chip tone="harm">{sentenceCase(creature.life)}</Chip>{/if}
        {#if creature.nonlethal > 0}<Chip tone="harm">{creature.nonlethal} nonlethal</Chip>{/if}
        {#each ailments as { key, name, outlook } (key)}<Chip tone="harm" title={outlook}>{name}</Chip>{/each}
        <EffectChips {creature} />
        {#if creature.sheet.languages?.length}<small class="faint languages">
            Speaks {creature.sheet.languages.join(', ')}
          </small>{/if}
        {#if wealth && creature.role === 'pc' && (wealth.worth || wealth.expected)}
          <small class="faint wealth" title="Gear and coins, against the wealth that suits the level">
            Wealth {gold(Math.round(wealth.worth / 100) * 100)}{wealth.expected ? ` of ${gold(wealth.expected)}` : ''}
          </small>
        {/if}
      </div>
    </td>
  </tr>
</tbody>

<style>
  .wealth {
    margin-left: auto;
  }

  tbody {
    border-bottom: 1px solid var(--line);

    &:hover {
      background: var(--hover);
    }

    &.selected {
      background: var(--selected);
      box-shadow: inset 3px 0 var(--ink-soft);
    }
  }

  .absent {
    color: var(--ink-faint);
  }

  tr {
    border: 0;
  }

  td {
    padding: var(--space-2) 0 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
    vertical-align: baseline;
    white-space: nowrap;
  }

  th {
    padding-left: 0;
  }

  th small {
    display: block;
    font-weight: 400;
    line-height: 1.3;
  }

  .name {
    justify-content: start;
    max-width: 100%;
    font-size: 0.9375rem;
  }

  .here {
    padding: 0;
    vertical-align: middle;
  }

  .xp {
    padding-inline: var(--space-1);
  }

  .hp {
    padding-inline: var(--space-2);
    text-align: left;
  }

  .hp b,
  .lead {
    font-size: var(--text-lg);
    font-weight: 620;
  }

  .first {
    padding-left: var(--space-2);
  }

  .progress {
    display: block;
    height: 3px;
    margin: var(--space-1) var(--space-1) 0;
    background: linear-gradient(to right, var(--ink-faint) var(--share), var(--line) 0);
  }

  .state {
    padding: var(--space-1) var(--space-2) var(--space-2);
    font-variant-numeric: normal;
    text-align: left;
    white-space: normal;
  }

  .state .row {
    gap: var(--space-1);
    align-items: stretch;
    min-height: 1.25rem;
  }

  .state .senses {
    column-gap: var(--space-3);
    margin-bottom: var(--space-1);
  }

  .languages {
    align-self: center;
    margin-left: auto;
  }

  .languages + .wealth {
    align-self: center;
    margin-left: var(--space-3);
  }
</style>
