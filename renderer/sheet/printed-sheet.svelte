<script lang="ts">
  import { titleOf } from '#shared/content/gear/items';
  import { writeCritical, writeExtraDice } from '#shared/import/notation';
  import { fieldOf, type FieldKey } from '#shared/import/sheet-fields';
  import { abilities, abilityModifier, statNames } from '#shared/model/vocabulary';
  import { figure, gold, plural, sentenceCase, signed } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { routineText } from '../creature/routine-text';
  import { calling } from '../party/describe';

  let { creature }: { creature: CreatureView } = $props();

  const { sheet, figures } = $derived(creature);
  const { unit, points, next, needs } = $derived(creature.progress);
  const plain = (value: number | null) => (value === null ? '—' : figure(value));
  const bonus = (value: number | null) => (value === null ? '—' : signed(value));

  // prettier-ignore
  const listedFields: FieldKey[] = [
    'skills', 'feats', 'features', 'languages', 'reduction', 'resistances', 'immunities', 'vulnerabilities', 'spellResistance', 'fastHealing', 'regeneration', 'notes',
  ];
  const inForce = $derived([
    ...(creature.life === 'up' ? [] : [sentenceCase(creature.life)]),
    ...(creature.negativeLevels.length > 0 ? [plural(creature.negativeLevels.length, 'negative level')] : []),
    ...creature.effects.map(({ name }) => name),
  ]);
  const lines = $derived(
    [
      [
        'In the totals',
        sheet.included
          .map(({ label, amount, type, stat }) => `${label ?? type ?? 'Bonus'} ${signed(amount)} (${statNames[stat]})`)
          .join(', '),
      ],
      ['In force now', [...inForce, ...creature.badges].join(', ')],
      ...listedFields.map((key) => [fieldOf(key).label, fieldOf(key).write(creature)]),
      [
        'Gear',
        creature.gear?.map((item) => `${titleOf(item)}${item.quantity > 1 ? ` ×${item.quantity}` : ''}`).join(', '),
      ],
      ['Coins', creature.coins ? gold(creature.coins) : ''],
    ].filter(([, text]) => text),
  );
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
      {[calling(sheet), sheet.alignment, creature.size, creature.player && `played by ${creature.player}`]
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
            <td>{writeCritical(attack)}</td>
            <td>
              {[
                attack.range,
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
  <dl class="lines">
    {#each creature.fullAttacks.filter((blows) => blows.length > 1) as blows, index (index)}
      <dt class="caption">Full attack</dt>
      <dd>{routineText(blows)}</dd>
    {/each}
    {#each lines as [label, text] (label)}<dt class="caption">{label}</dt>
      <dd>{text}</dd>{/each}
  </dl>
</article>

<style>
  article {
    display: grid;
    gap: var(--space-5);
    overflow-wrap: anywhere;

    &:not(:last-child) {
      break-after: page;
    }
  }

  header {
    padding-bottom: var(--space-2);
    border-bottom: 3px double;
    font-family: var(--serif);
  }

  .boxes {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: var(--space-2);
    text-align: center;

    div {
      padding: var(--space-2) 0;
      border: 1px solid;
      border-radius: var(--radius);
    }

    dt {
      letter-spacing: 0.03em;
    }

    b {
      font-size: var(--text-xl);
    }
  }

  .lines {
    display: grid;
    grid-template-columns: 8.5rem 1fr;
    gap: var(--space-2);
    align-items: baseline;
    white-space: pre-line;
  }
</style>
