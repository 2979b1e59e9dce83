<script lang="ts">
  import { writeCritical } from '#shared/import/notation';
  import { feetText } from '#shared/model/movement-text';
  import { abilities } from '#shared/model/vocabulary';
  import { sentenceCase, signed } from '#shared/model/words';
  import type { FigureKey } from '#shared/rules/resolution/figures';
  import type { CreatureView } from '#shared/views/creature-view';
  import Figure from '../../widgets/creature/figure.svelte';
  import { routineText } from '../../widgets/creature/routine-text';

  let { creature }: { creature: CreatureView } = $props();
</script>

{#snippet entry(figure: FigureKey, label: string, bonus = false)}
  <div>
    <dt class="caption">{label}</dt>
    <dd><Figure {creature} {figure} signed={bonus} /></dd>
  </div>
{/snippet}

<dl>
  {#each abilities as ability (ability)}{@render entry(ability, ability)}{/each}
</dl>
<dl>
  {@render entry('initiative', 'Initiative', true)}
  {@render entry('bab', 'BAB', true)}
  {@render entry('grapple', 'Grapple', true)}
</dl>
<dl>
  {@render entry('dyingAt', 'Dying at')}
  {@render entry('deadAt', `${sentenceCase(creature.fate)} at`)}
  {@render entry('massiveDamage', 'Massive')}
</dl>

{#if creature.attacks.length > 0}
  <ul class="plain-list" aria-label="Attacks">
    {#each creature.attacks as { attack, name, bonus, damage, reach, ...critical } (attack)}
      <li class="attack">
        <span>
          {name}{#if reach !== null && reach !== 5}<small class="soft">, reach {feetText(reach)}</small>{/if}
        </span>
        <Figure {creature} figure="attack:{attack}">{signed(bonus)}</Figure>
        {#if damage}<Figure {creature} figure="damage:{attack}">{damage}</Figure>{/if}
        <small class="faint">{writeCritical(critical)}</small>
      </li>
    {/each}
    {#each creature.fullAttacks.filter((blows) => blows.length > 1) as blows, index (index)}
      <li><small class="soft">Full attack: {routineText(blows)}</small></li>
    {/each}
  </ul>
{/if}

<style>
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    text-align: center;
  }

  dt {
    letter-spacing: 0.04em;
    white-space: nowrap;
  }

  dl:first-child,
  ul {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    gap: var(--space-1) var(--space-2);
  }

  li {
    grid-column: 1 / -1;
  }

  .attack {
    display: grid;
    grid-template-columns: subgrid;
    place-items: center end;
    min-height: 1.625rem;

    span:first-child {
      justify-self: start;
      line-height: 1.2;
    }

    small {
      grid-column: 4;
    }
  }
</style>
