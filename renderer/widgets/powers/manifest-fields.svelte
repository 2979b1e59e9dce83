<script lang="ts">
  import { priceOf, timesOf, type Terms } from '#shared/content/psionics/price';
  import { plural } from '#shared/model/words';
  import type { Switches } from '#shared/rules/points/attacks';
  import type { PsionicsView } from '#shared/views/psionics-view';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';

  interface Props {
    terms: Terms;
    value: Switches;
    /** The manifester level, if it is known. */
    level?: number;
    /** Absent where the power costs its user nothing. */
    payer?: PsionicsView;
    onchange: (value: Switches) => unknown;
  }

  let { terms, value, level, payer, onchange }: Props = $props();

  const price = $derived(priceOf(terms, value));
  const limit = $derived(level === undefined ? undefined : level + price.raised);
  const counted = $derived([...terms.augments, ...terms.options.filter(({ most }) => most > 1)]);
  const toggles = $derived(terms.options.filter(({ most }) => most === 1));

  type Option = Terms['options'][number];
  const set = ({ id, most }: Option, times: number) =>
    onchange({ ...value, [id]: Math.max(0, Math.min(most, Math.floor(times) || 0)) });

  /** As many as the limit and the reserve leave room for. */
  function fullest(option: Option): number {
    if (option.points === 0) return option.most;
    const affordable = (times: number) => {
      const { total, paid } = priceOf(terms, { ...value, [option.id]: times });
      return total <= (limit ?? 0) && paid <= (payer?.points ?? Infinity);
    };
    let times = 0;
    while (times < option.most && affordable(times + 1)) times++;
    return times;
  }
</script>

<fieldset>
  <legend>Power points</legend>
  {#each counted as option, index (option.id)}
    {const times = $derived(timesOf(option, value))}
    <div class="row option">
      {#if option.most === 1}
        <input
          type="checkbox"
          aria-label={option.label}
          checked={times > 0}
          data-autofocus={index === 0 || undefined}
          onchange={() => set(option, 1 - times)}
        />
      {:else}
        <NumberField
          hideLabel
          label={option.label}
          min={0}
          max={option.most}
          placeholder="0"
          data-autofocus={index === 0 || undefined}
          bind:value={() => times || null, (typed) => set(option, typed ?? 0)}
          --width="3.5rem"
        />
      {/if}
      <span class="grow">{option.label}</span>
      <small class="soft">
        {option.raises ? 'manifester levels' : `${plural(option.points, 'point')}${option.most > 1 ? ' each' : ''}`}
      </small>
      {#if option.most > 1 && limit !== undefined}
        <Button small label="The most of {option.label}" onclick={() => set(option, fullest(option))}>Most</Button>
      {/if}
    </div>
  {/each}
  {#if toggles.length > 0}
    <div class="row wrap toggles">
      {#each toggles as option (option.id)}
        <label class="row">
          <input type="checkbox" checked={!!value[option.id]} onchange={() => set(option, value[option.id] ? 0 : 1)} />
          {option.label}
          <small class="soft">
            {[option.points && `+${option.points}`, option.focus && 'focus'].filter(Boolean).join(', ')}
          </small>
        </label>
      {/each}
    </div>
  {/if}
  <p role="status">
    <b class={{ harm: limit !== undefined && price.total > limit }}>
      {plural(price.total, 'power point')}{limit === undefined ? '' : `, of at most ${limit}`}.
    </b>
    {#if payer && price.paid > payer.points}<span class="harm">Only {payer.points} are left.</span>
    {:else if payer}<span class="soft">That leaves {payer.points - price.paid} of {payer.reserve}.</span>{/if}
    {#if payer && price.focuses > payer.focuses}
      <span class="harm">
        {payer.focuses === 0 ? 'It takes psionic focus.' : 'Each feat takes a focus of its own.'}
      </span>
    {/if}
  </p>
</fieldset>

<style>
  .option {
    min-height: 2.25rem;

    [type='checkbox'] {
      margin-inline: 1.25rem;
    }
  }

  .toggles {
    column-gap: var(--space-4);
    padding-block: var(--space-1);

    label {
      gap: var(--space-1);
    }
  }

  p {
    margin-top: var(--space-1);
  }
</style>
