<script lang="ts">
  import { DAY, formatSpan } from '#shared/model/time';
  import { gold, plural, sentenceCase } from '#shared/model/words';
  import { returnSpells, type ReturnSpellId } from '#shared/content/spells/returning/spells';
  import { client } from '../../client/client.svelte';
  import Breakdown from '../creature/breakdown.svelte';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Popover from '../../ui/popover.svelte';
  import Changes from './changes.svelte';

  interface Props {
    creature: string;
    spell: ReturnSpellId;
    fromPurse: boolean;
    oncast: () => void;
  }

  let { creature, spell, fromPurse, oncast }: Props = $props();

  const YEAR = 365 * DAY;
  const { name, price, material, lowestCasterLevel } = $derived(returnSpells[spell]);
  let typedLevel = $derived<number | null>(lowestCasterLevel);
  const casting = $derived({ creature, spell, casterLevel: typedLevel ?? lowestCasterLevel });
  const plan = new Asked('returnPlan', () => casting);
  const preview = new Asked('preview', () => ({
    command: { type: 'life.return', ...casting, fromPurse: false, overrule: true },
  }));
  const short = $derived(fromPurse ? price * 100 - (client.campaign?.purse ?? 0) : 0);
  const barred = $derived(!!plan.value?.obstacles.length);

  function timeText(left: number): string {
    if (left < 0) return 'none';
    return left >= 2 * YEAR ? plural(Math.round(left / YEAR), 'year') : formatSpan(left);
  }

  async function cast() {
    if (await client.run({ type: 'life.return', ...casting, fromPurse, overrule: barred })) oncast();
  }

  /** Overruling takes the button. */
  function onkeydown({ key, repeat, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (key === 'Enter' && !repeat && plan.value && !barred && currentTarget.reportValidity()) void cast();
  }
</script>

<section aria-label={sentenceCase(name)}>
  <h3>{sentenceCase(name)}</h3>
  <div>
    {#each plan.value?.obstacles ?? [] as obstacle (obstacle)}<p class="harm">{sentenceCase(obstacle)}.</p>{/each}
    {#if plan.refusal}<p class="harm">{plan.refusal}</p>{/if}
    {#if plan.value && !barred}<p><span class="heal">Can work:</span> {plan.value.cost}.</p>{/if}
    {#if short > 0}<p class="soft">The purse is {gold(short)} short.</p>{/if}
  </div>
  <div class="terms">
    <span class="soft" aria-hidden="true">Caster level</span>
    <NumberField
      label="Caster level"
      style="text-align: right"
      --width="3.5rem"
      hideLabel
      min={1}
      max={100}
      bind:value={typedLevel}
      {onkeydown}
    />
    <span class="soft">{sentenceCase(material)}</span><span>{gold(price * 100)}</span>
    {#if plan.value}
      {const { timeLeft, failure } = $derived(plan.value)}
      <span class="soft">Time left</span><span>{timeText(timeLeft)}</span>
      <span class="soft">Chance of failure</span>
      {#if failure.terms.length > 0}
        <Popover label="Chance of failure" variant="explained">
          {#snippet trigger()}{Math.max(0, failure.total)}%{/snippet}<Breakdown breakdown={failure} />
        </Popover>
      {:else}
        <span>none</span>
      {/if}
    {/if}
  </div>
  <Button variant={barred || short > 0 ? 'plain' : 'primary'} disabled={!plan.value} onclick={cast}>
    {barred ? 'Overrule and cast' : `Cast ${name}`}
  </Button>
  <div>
    {#if preview.value}<Changes preview={preview.value} {creature} />{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-row: span 5;
    grid-template-rows: subgrid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--page);
  }

  .terms {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    justify-items: end;
    gap: 2px var(--space-2);

    .soft {
      justify-self: start;
    }
  }
</style>
