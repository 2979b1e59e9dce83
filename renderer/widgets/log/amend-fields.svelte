<script lang="ts">
  import { untrack } from 'svelte';
  import type { Reply } from '#shared/campaign/contract';
  import { amendableFields } from '#shared/model/amendable';
  import { plural } from '#shared/model/words';
  import { metamagicSwitches } from '#shared/content/feats/metamagic';
  import { castingSwitches } from '#shared/rules/resolution/powers/casting-switches';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client, type Command } from '../../client/client.svelte';
  import { offersFor } from '../creature/offers';
  import { rodSwitches } from '../powers/repertoire';
  import AttackSwitches from '../table/attack-switches.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import TargetPicker from './target-picker.svelte';

  interface Props {
    campaign: CampaignView;
    seq: number;
    step: Reply<'amendable'>;
    close: () => void;
  }

  let { campaign, seq, step, close }: Props = $props();

  const { command, answers, label, later } = untrack(() => step);
  const played = command as Command;
  const fields = command as Record<string, unknown>;
  const attack =
    played.type === 'attack.single' ||
    played.type === 'attack.full' ||
    (played.type === 'creature.act' && played.switches)
      ? played
      : null;
  const casting = (played.type === 'power.use' || played.type === 'gear.use') && played.creature ? played : null;
  const attacker = untrack(() => attack && campaign.creatures[attack.creature]);
  const { target: targetField, amount: amountField } = amendableFields(command);
  const aimedAt = targetField ? [fields[targetField] as string | string[]].flat() : [];
  const multiple = !!targetField && Array.isArray(fields[targetField]);

  const candidates = $derived(
    [...new Set([...(campaign.fight?.order ?? []), ...campaign.party, ...aimedAt])]
      .filter((id) => id !== attack?.creature)
      .map((id) => ({ id, name: campaign.creatures[id]?.name ?? 'One who has left' })),
  );

  let targets = $state(aimedAt);
  let amount = $state(amountField && (fields[amountField.field] as string | number));
  let switches = $state((attack ?? casting)?.switches ?? {});
  /** By the question's key. An emptied field is rolled or asked again. */
  let dice = $state<Record<string, number | null>>({});
  let problem = $state('');

  /** Whoever made the roll, if it has a reroll left. */
  function rerollOf(key: string) {
    const roller = campaign.creatures[key.split('|')[0] ?? ''];
    return roller?.reroll && !played.fortune ? { ...roller.reroll, by: roller.id } : undefined;
  }

  async function amend(changed = dice, fortune?: string) {
    const command = {
      ...played,
      ...(targetField && { [targetField]: multiple ? targets : targets[0] }),
      ...(amountField && { [amountField.field]: amount }),
      ...((attack ?? casting) && { switches }),
      ...(fortune && { fortune }),
    } as Command;
    const result = await client.request('amend', { seq, command, dice: changed });
    if (result.ok) close();
    else problem = result.reason;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    amend();
  }

  const focusFirstField = (form: HTMLElement) => form.querySelector<HTMLElement>('input, select, button')?.focus();
</script>

<form class="stack" {onsubmit} {@attach focusFirstField}>
  <h3>{label}</h3>
  {#if Object.keys(answers).length > 0}
    <ul class="plain-list">
      {#each Object.entries(answers) as [key, answer] (key)}
        <li class="row">
          {#if typeof answer.value === 'number'}
            <label class="row grow">
              <span class="grow">{answer.label} <small class="faint">{answer.dice}</small></span>
              <input
                type="number"
                value={answer.value}
                onfocus={({ currentTarget }) => currentTarget.select()}
                oninput={({ currentTarget }) => (dice[key] = currentTarget.value ? currentTarget.valueAsNumber : null)}
              />
            </label>
          {:else}
            <span class="grow">{answer.label}</span>
          {/if}
          {const reroll = $derived(rerollOf(key))}
          {#if answer.dice && reroll}
            <Button
              small
              label="{reroll.label} on {answer.label}"
              title="{reroll.summary} For a die rolled by hand, type it first."
              onclick={() => amend({ [key]: null, ...dice }, reroll.by)}
            >
              {reroll.label}
            </Button>
          {/if}
          {const again = $derived(answer.dice ? 'Reroll' : 'Ask again')}
          <Button small variant="quiet" label="{again} {answer.label}" onclick={() => amend({ ...dice, [key]: null })}>
            {again}
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if amountField}
    <Field label={amountField.label}>
      {#if typeof fields[amountField.field] === 'number'}
        <input type="number" required bind:value={amount} onfocus={({ currentTarget }) => currentTarget.select()} />
      {:else}
        <input required bind:value={amount} onfocus={({ currentTarget }) => currentTarget.select()} />
      {/if}
    </Field>
  {/if}
  {#if aimedAt.length > 0 && casting?.power?.aim !== 'self'}
    <TargetPicker {candidates} {multiple} bind:value={targets} />
  {/if}
  {#if attacker}
    {#await offersFor(attacker) then offers}<AttackSwitches offered={offers.switches} bind:value={switches} />{/await}
  {:else if casting}
    <AttackSwitches
      label="How it is cast"
      offered={[
        ...rodSwitches(campaign.creatures[casting.creature ?? ''], campaign.now),
        ...castingSwitches(metamagicSwitches),
      ]}
      usual={['threatened', 'cast defensively']}
      bind:value={switches}
    />
  {/if}
  {#if problem}<p class="harm" role="alert">{problem}</p>{/if}
  <div class="row">
    <Button type="submit" variant="primary" keys="Enter">Play it again</Button>
    {#if later > 0}
      <small class="faint">{plural(later, 'later step')} will follow, with the same dice.</small>
    {:else if Object.values(answers).some(({ dice }) => dice)}
      <small class="faint">The other dice stay as they fell.</small>
    {/if}
  </div>
</form>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    max-height: max(14rem, 30vh);
    margin-inline: -2px;
    padding: 2px;
    overflow: auto;
  }

  li input {
    width: 3.25rem;
    text-align: center;
  }
</style>
