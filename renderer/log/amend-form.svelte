<script lang="ts">
  import { untrack } from 'svelte';
  import { castingSwitches } from '#shared/rules/powers/casting-switches';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client, type Command } from '../app/client.svelte';
  import { offersFor } from '../creature/offers';
  import { rodSwitches } from '../powers/repertoire';
  import AttackSwitches from '../table/attack-switches.svelte';
  import Button from '../ui/button.svelte';
  import Field from '../ui/field.svelte';

  interface Props {
    campaign: CampaignView;
    last: NonNullable<CampaignView['last']>;
    close: () => void;
  }

  let { campaign, last, close }: Props = $props();

  const { command, answers } = untrack(() => last);
  const played = command as Command;
  const attack = played.type === 'attack.single' || played.type === 'attack.full' ? played : null;
  const casting = (played.type === 'power.use' || played.type === 'gear.use') && played.creature ? played : null;
  const attacker = untrack(() => attack && campaign.creatures[attack.creature]);
  const rolls = Object.entries(answers).filter(([, { dice }]) => dice);

  let aim = $state({ target: attack?.target ?? '', switches: (attack ?? casting)?.switches ?? {} });
  /** By the roll's key. An emptied field is rolled again. */
  let dice = $state<Record<string, number | null>>({});
  let problem = $state('');

  /** Whoever made the roll, if it still has the Luck domain's reroll. */
  const luckyIn = (key: string) => {
    const roller = campaign.creatures[key.split('|')[0] ?? ''];
    return roller?.sheet.features.includes('luck domain') && !roller.spent?.['feature:good fortune'] && !played.fortune
      ? roller.id
      : undefined;
  };

  async function amend(changed = dice, fortune?: string) {
    const command = attack ? { ...attack, ...aim } : casting ? { ...casting, switches: aim.switches } : played;
    const result = await client.request('amend', {
      command: fortune ? { ...command, fortune } : command,
      dice: changed,
    });
    if (result.ok) close();
    else problem = result.reason;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    amend();
  }
</script>

<form class="stack" {onsubmit}>
  <h3>{campaign.log[last.seq]?.label}</h3>
  <ul class="plain-list">
    {#each rolls as [key, roll] (key)}
      <li class="row">
        <label class="row grow">
          <span class="grow">{roll.label} <small class="faint">{roll.dice}</small></span>
          <input
            type="number"
            value={roll.value}
            onfocus={({ currentTarget }) => currentTarget.select()}
            oninput={({ currentTarget }) => (dice[key] = currentTarget.value ? currentTarget.valueAsNumber : null)}
          />
        </label>
        {#if luckyIn(key)}
          <Button
            small
            label="Good fortune on {roll.label}"
            title="The Luck domain’s reroll, once a day. For a die rolled by hand, type it first."
            onclick={() => amend({ [key]: null, ...dice }, luckyIn(key))}
          >
            Good fortune
          </Button>
        {/if}
        <Button small variant="quiet" label="Reroll {roll.label}" onclick={() => amend({ ...dice, [key]: null })}>
          Reroll
        </Button>
      </li>
    {/each}
  </ul>
  {#if attacker}
    <Field label="Target">
      <select bind:value={aim.target}>
        {#each campaign.fight?.order ?? [] as id (id)}
          {#if id !== attacker.id}<option value={id}>{campaign.creatures[id]?.name}</option>{/if}
        {/each}
      </select>
    </Field>
    {#await offersFor(attacker) then { switches }}<AttackSwitches
        offered={switches}
        bind:value={aim.switches}
      />{/await}
  {:else if casting}
    <AttackSwitches
      label="How it is cast"
      offered={[...rodSwitches(campaign.creatures[casting.creature ?? '']), ...castingSwitches]}
      usual={['threatened', 'cast defensively']}
      bind:value={aim.switches}
    />
  {/if}
  {#if problem}<p class="harm" role="alert">{problem}</p>{/if}
  <div class="row">
    <Button type="submit" variant="primary" keys="Enter">Play it again</Button>
    <small class="faint">The other dice stay as they fell.</small>
  </div>
</form>

<style>
  form {
    width: 22rem;
  }

  ul {
    display: grid;
    gap: var(--space-1);
    max-height: max(14rem, 30vh);
    padding-block: 2px;
    overflow: auto;
  }

  input {
    width: 3.25rem;
    text-align: center;
  }
</style>
