<script lang="ts">
  import type { PublicCreature } from '#shared/views/players-view';

  /** The numbers of the foes in one row who are still up, marked by how hurt each is. */
  let { members, active }: { members: PublicCreature[]; active?: number | null } = $props();

  const numberOf = ({ name }: PublicCreature) => Number(/\d+$/.exec(name)?.[0] ?? 1);
  const standing = $derived(
    members.filter(({ down }) => !down).toSorted((one, other) => numberOf(one) - numberOf(other)),
  );
</script>

<p class="truncate">
  {#each standing as member (member.id)}
    <span class={{ harm: !['Unhurt', ''].includes(member.health), active: member.id === active }}>
      {numberOf(member)}
      {#if member.effects.length > 0}<i>{member.effects[0]?.name.toLowerCase()}</i>{/if}
    </span>
  {/each}
</p>

<style>
  p {
    color: var(--ink-soft);
  }

  span {
    margin-right: 0.45em;
  }

  .harm {
    text-decoration: underline;
  }

  .active {
    color: var(--turn);
    font-weight: 700;
  }
</style>
