<script lang="ts" module>
  const tasks = {
    search: { title: 'Search for', who: 'Who searches?', action: 'Search in secret' },
    disable: { title: 'Disable', who: 'Who tries?', action: 'Try in secret' },
    spring: { title: 'Spring', who: 'Whom does it catch?', action: 'Spring it' },
  };
  export type Task = keyof typeof tasks;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlacedTrap } from '#shared/model/trap';
  import { trapEffect } from '#shared/model/trap-text';
  import { client, type Command } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import Switch from '../../ui/switch.svelte';
  import { casting } from '../../widgets/powers/casting.svelte';
  import TargetChoice from '../../widgets/powers/target-choice.svelte';

  interface Props {
    placed: PlacedTrap;
    task: Task;
    selected: string[];
    onclose: () => unknown;
  }

  let { placed, task, selected, onclose }: Props = $props();

  const { id, trap } = $derived(placed);
  const { title, who, action } = $derived(tasks[task]);

  /** With nobody selected, the party's best at it is offered. */
  function firstChoice(): string[] {
    if (task === 'spring' || selected.length > 0) return task === 'disable' ? selected.slice(0, 1) : selected;
    const bonus = ({ sheet }: (typeof casting.present)[number]) =>
      sheet.skills[task === 'search' ? 'search' : 'disable device'] ?? -99;
    const able = casting.present.filter(({ side, life, absent }) => side === 'party' && life === 'up' && !absent);
    return able
      .toSorted((one, other) => bonus(other) - bonus(one))
      .slice(0, 1)
      .map((each) => each.id);
  }

  let chosen = $state.raw(untrack(firstChoice));
  let take = $state<0 | 10 | 20>(0);
  let stonework = $state(false);
  let unwary = $state(false);
  const dice = $derived(
    ([0, 10, 20] as const)
      .slice(0, task === 'search' ? 3 : 2)
      .map((value) => ({ value, label: value ? `Take ${value}` : 'Roll' })),
  );

  function command(creature: string): Command {
    if (task === 'spring') return { type: 'trap.spring', id, targets: chosen, unwary };
    if (task === 'disable') return { type: 'trap.disable', id, creature, take: take ? 10 : undefined };
    return { type: 'trap.search', id, creatures: chosen, take: take || undefined, stonework };
  }

  function go() {
    if (!chosen[0]) return;
    const sent = command(chosen[0]);
    onclose();
    void client.run(sent);
  }
</script>

<Dialog title="{title} “{trap.name}”" width="36rem" {onclose} onsubmit={go}>
  <p class="soft">
    {trapEffect(trap)}. Trigger: {trap.trigger}.
    {#if trap.reach}It catches {trap.reach}.{/if}
    {#if trap.bypass}Bypass: {trap.bypass}.{/if}
    {trap.notes}
  </p>
  <TargetChoice label={who} first {chosen} onchange={(ids) => (chosen = task === 'disable' ? ids.slice(-1) : ids)} />
  {#if task !== 'spring'}<Segmented label="The check" options={dice} bind:value={take} />{/if}
  {#if task === 'search'}<Switch label="It is worked in stone" bind:checked={stonework} />{/if}
  {#if task === 'spring' && trap.fall && trap.reflex}<Switch
      label="They ran onto it, and have no save"
      bind:checked={unwary}
    />{/if}
  {#snippet footer()}
    <Button type="submit" variant="primary" keys="Enter" disabled={chosen.length === 0}>{action}</Button>
  {/snippet}
</Dialog>
