<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import X from '~icons/lucide/x';
  import { formatDate } from '#shared/model/time';
  import type { CreatureView } from '#shared/views/creature-view';
  import type { CampaignView } from '#shared/views/dm-view';
  import { client } from '../../client/client.svelte';
  import { useFinds } from '../../client/finds';
  import { holdingKeys } from '../../client/type-ahead';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import { ailmentsOf } from './ailments';

  let { campaign, creature }: { campaign: CampaignView; creature: CreatureView } = $props();

  const dialogs = {
    drain: () => import('./drain-dialog.svelte'),
    ability: () => import('./ability-dialog.svelte'),
    affliction: () => import('./affliction-dialog.svelte'),
    remedy: () => import('./remedy-dialog.svelte'),
    return: () => import('./return-dialog.svelte'),
    record: () => import('./death-record-dialog.svelte'),
    memorial: () => import('./lay-to-rest-dialog.svelte'),
  };
  let opened = $state<keyof typeof dialogs | null>(null);
  const opener = (label: string, dialog: keyof typeof dialogs) => ({ label, run: () => (opened = dialog) });

  const { death } = $derived(creature);
  const ailments = $derived(ailmentsOf(creature, campaign.now));
  const untended = $derived(creature.life === 'dying' || creature.stable?.tended === false);
  const main = $derived(death ? opener('Bring back…', 'return') : opener('Restore…', 'remedy'));
  const items = $derived(
    death
      ? [
          opener('Death record…', 'record'),
          ...(campaign.party.includes(creature.id) ? [opener('Lay to rest…', 'memorial')] : []),
          { label: 'Rule that they did not die', run: () => client.run({ type: 'life.spare', creature: creature.id }) },
        ]
      : [
          opener('Negative levels…', 'drain'),
          opener('Ability damage or drain…', 'ability'),
          opener('Poison or disease…', 'affliction'),
          opener('Death…', 'record'),
        ],
  );

  useFinds(() =>
    [death ? opener('Bring back, raise or resurrect…', 'return') : main, ...items].map(({ label, run }) => ({
      label: `${label} ${creature.name}`,
      kind: 'Action',
      run,
    })),
  );
</script>

<section class="stack" aria-label="Ailments">
  {#if death || ailments.length > 0}
    <ul class="plain-list">
      {#if death}
        <li>
          <span class="harm">Died: {death.cause}</span>
          <small class="faint">
            {formatDate(death.at, campaign.calendar)}{death.deathEffect ? ' · a death effect' : ''}
            {death.body && `· ${death.body === 'remains' ? 'only remains are left' : 'nothing is left'}`}
          </small>
        </li>
      {/if}
      {#each ailments as { key, name, outlook, removal } (key)}
        <li class="row">
          <div class="grow">{name}<small class="faint">{outlook}</small></div>
          {#if removal}
            <Button small variant="quiet" icon={X} label="Remove {name}" onclick={() => client.run(removal)} />
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="row wrap">
    {#if untended}
      <Button small onclick={() => client.run({ type: 'life.stabilize', creature: creature.id })}>
        {creature.life === 'dying' ? 'Stabilize' : 'Tend'}
      </Button>
    {/if}
    <Button small variant={death && creature.side === 'party' ? 'primary' : 'plain'} onclick={main.run}>
      {main.label}
    </Button>
    <Menu label={death ? 'The body' : 'Afflict'} small variant="plain" {items}>
      {#snippet trigger()}{death ? 'The body' : 'Afflict'}<ChevronDown />{/snippet}
    </Menu>
  </div>
</section>

{#if opened}
  {#await holdingKeys(dialogs[opened]()) then { default: Shown }}
    <Shown {campaign} {creature} onclose={() => (opened = null)} />
  {/await}
{/if}

<style>
  section {
    gap: var(--space-2);
  }

  ul {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line-strong);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  li + li {
    margin-top: var(--space-1);
  }

  small {
    display: block;
  }
</style>
