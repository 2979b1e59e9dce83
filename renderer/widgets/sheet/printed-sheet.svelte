<script lang="ts">
  import { writeCritical, writeExtraDice } from '#shared/import/notation';
  import { featureNames } from '#shared/model/feature-text';
  import { abilities, abilityModifier, alignments } from '#shared/model/vocabulary';
  import { figure, sentenceCase, signed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { calling } from '../party/describe';
  import { linesOf, spellRowsOf } from './paper-lines';

  let { creature }: { creature: CreatureView } = $props();

  const { sheet, figures } = $derived(creature);
  const { unit, points, next, needs } = $derived(creature.progress);
  const plain = (value: number | null) => (value === null ? '—' : figure(value));
  const bonus = (value: number | null) => (value === null ? '—' : signed(value));
  const alignment = $derived((alignments as Record<string, string>)[sheet.alignment] ?? sheet.alignment);
  const powers = $derived([...(creature.inForm ?? sheet).powers, ...creature.grantedPowers]);
</script>

{#snippet box(label: string, value: string, note = '')}
  <div>
    <dt class="caption">{label}</dt>
    <dd><b>{value}</b> {note}</dd>
  </div>
{/snippet}

<article>
  <header>
    <h1>{creature.name}</h1>
    <p>
      {[calling(sheet), alignment, creature.size, creature.player && `played by ${creature.player}`]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </header>
  <dl class="boxes">
    {#each abilities as key (key)}
      {@render box(key, plain(figures[key]), figures[key] === null ? '' : signed(abilityModifier(figures[key])))}
    {/each}
    {@render box('Hit points', plain(figures.maxHp))}
    {@render box('Wounds', creature.wounds ? `${creature.wounds}` : '')}
    {@render box(`${sentenceCase(creature.fate)} at`, plain(figures.deadAt))}
    {@render box('AC', plain(figures.ac))}
    {@render box('Touch', plain(figures.touch))}
    {@render box('Flat-footed', plain(figures.flatFooted))}
    {@render box('Fortitude', bonus(figures.fort))}
    {@render box('Reflex', bonus(figures.ref))}
    {@render box('Will', bonus(figures.will))}
    {@render box('Initiative', bonus(figures.initiative))}
    {@render box('Base attack', bonus(figures.bab))}
    {@render box('Grapple', bonus(figures.grapple))}
    {@render box('Speed', plain(figures.speed), 'ft.')}
    {@render box('Spot', bonus(figures['skill:spot']))}
    {@render box('Listen', bonus(figures['skill:listen']))}
    {@render box('Caster level', plain(figures.casterLevel || null))}
    {@render box(unit, points.toLocaleString('en'))}
    {@render box(`Level ${next} at`, (points + needs).toLocaleString('en'))}
  </dl>
  {#if creature.attacks.length > 0}
    <table>
      <thead><tr><th>Attack</th><th>Bonus</th><th>Damage</th><th>Critical</th><th>Also</th></tr></thead>
      <tbody>
        {#each sheet.attacks as attack, index (index)}
          {const now = $derived(creature.attacks[index])}
          <tr>
            <th class="name">{attack.name}</th>
            <td>{bonus(now?.bonus ?? null)}</td>
            <td>{now?.damage}</td>
            <td>{writeCritical(now ?? attack)}</td>
            <td>
              {[
                attack.range,
                attack.hand && 'off hand',
                ...featureNames(attack.features),
                ...attack.properties.filter((tag) => !tag.startsWith('with ')),
                writeExtraDice(attack.extra),
              ]
                .filter(Boolean)
                .join(', ')}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <div class="lines">
    {#each linesOf(creature, powers) as [label, text], index (index)}<p><b class="name">{label}.</b> {text}</p>{/each}
  </div>
  {#each sheet.spellcasting as list, index (index)}
    <table>
      <thead><tr><th>{list.className}</th><th>Slots</th><th class="widest">Spells</th></tr></thead>
      <tbody>
        {#each spellRowsOf(list) as { level, slots, text } (level)}
          <tr>
            <th>Level {level}</th>
            <td class="slots">
              {#each { length: slots }, slot (slot)}<span></span>{/each}
            </td>
            <td>{text}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</article>

<style>
  article {
    font-size: 9.5pt;

    &:not(:last-child) {
      break-after: page;
    }

    > * + * {
      margin-top: var(--space-4);
    }
  }

  header {
    padding-bottom: var(--space-2);
    border-bottom: 3px double;
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    /* The page's edge would shave the last rule. */
    margin-right: 1px;
    border: solid var(--line);
    border-width: 1px 0 0 1px;
    text-align: center;

    div {
      padding: var(--space-1) 0;
      border: solid var(--line);
      border-width: 0 1px 1px 0;
    }

    dt {
      letter-spacing: 0.03em;
    }

    b {
      font: 600 var(--text-xl) var(--serif);
    }
  }

  table {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.2rem var(--space-3) 0.2rem 0;
    vertical-align: baseline;
  }

  .lines {
    columns: 2;
    column-gap: var(--space-5);
    column-rule: 1px solid var(--line);
    white-space: pre-line;
    overflow-wrap: anywhere;

    p {
      margin-bottom: var(--space-1);
      padding-left: 1em;
      text-indent: -1em;
    }
  }

  /* Boxes to tick with a pencil. */
  .slots {
    min-width: 8.5rem;
    white-space: nowrap;

    span {
      display: inline-block;
      width: 0.8em;
      height: 0.8em;
      margin-right: 0.3em;
      border: 1px solid;
    }
  }

  th:first-child:has(+ .slots) {
    min-width: 5.5rem;
  }
</style>
