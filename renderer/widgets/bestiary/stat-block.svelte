<script lang="ts">
  import { growthText, hoardText, possessionsText } from '#shared/model/ecology-text';
  import { writeClasses } from '#shared/import/notation';
  import type { EntryKind } from '#shared/model/entry';
  import { abilities, abilityModifier, saves } from '#shared/model/vocabulary';
  import { sentenceCase, signed } from '#shared/model/words';

  import { afterPaint } from '../../client/after-paint.svelte';
  import { client } from '../../client/client.svelte';
  import DiceText from '../powers/dice-text.svelte';
  import { rollDice } from '../powers/roll-dice';
  import { defensesText } from '#shared/model/defenses-text';
  import Special from './special.svelte';
  import { feetText, movementText } from '#shared/model/movement-text';
  import { reachText } from '../creature/routine-text';
  import * as words from './describe';
  import type { Printed } from './library.svelte';
  import EntryText from '../reference/entry-text.svelte';

  let { monster }: { monster: Printed } = $props();

  /** The monster with the numbers that the engine gives it. The last one stays up until the next has come. */
  let shown = $state.raw<({ monster: Printed } & words.Appraisal) | null>(null);

  // It is the slowest thing on its screen to draw, so the list or form that chose the monster is painted first.
  $effect(() => {
    const asked = monster;
    return afterPaint(async () => {
      const result = await client.attempt('statBlock', { sheet: asked.sheet });
      if (asked === monster) shown = result.ok ? { monster: asked, ...result.value } : null;
    });
  });
</script>

{#snippet d20(label: string, bonus: number | null)}
  {#if bonus === null}—{:else}<button
      type="button"
      class="explained"
      aria-label="Roll {label} {signed(bonus)}"
      onclick={() => rollDice(`d20${bonus < 0 ? '' : '+'}${bonus}`)}
    >
      {signed(bonus)}
    </button>{/if}
{/snippet}

{#snippet line(label: string, text: string | undefined, list?: EntryKind)}
  {#if text}<p>
      <b>{label}</b>
      {#if list}<EntryText {text} {list} dice />{:else}<DiceText {text} />{/if}
    </p>{/if}
{/snippet}

{#snippet spells(title: string, casterLevel: number | undefined, lines: words.SpellLine[])}
  {#if lines.length > 0}
    <p><b>{title}</b> {casterLevel ? `(caster level ${casterLevel})` : ''}</p>
    {#each lines as [heading, names] (heading)}<p class="inset">
        {heading}: <i><EntryText text={names} list="spells" /></i>
      </p>{/each}
  {/if}
{/snippet}

{#if shown}
  {const { name, summary, environment, portrait } = $derived(shown.monster)}
  {const { sheet, figures, fullAttacks, hp, movement, extent } = $derived(shown.creature)}
  {const { senses, attacks, qualities, bare } = $derived(words.sortedSpecials(shown.specials))}
  <article aria-label="Stat block of {name}">
    <header>
      {#if portrait}<img src={portrait.url} alt="Portrait of {name}" />{/if}
      <div class="grow">
        <h2>{name}</h2>
        <p class="soft">
          <i>
            {[words.kindOf(sheet), writeClasses(sheet.classes), shown.alignment.toLowerCase()]
              .filter(Boolean)
              .join(', ')}
          </i>
        </p>
      </div>
      <strong>{words.challenge(sheet.cr)}</strong>
    </header>
    {#if summary}<p class="summary soft">{summary}</p>{/if}
    <section>
      <p><b>AC</b> {figures.ac}, touch {figures.touch}, flat-footed {figures.flatFooted}</p>
      {@render line('Hit points', `${hp} (${words.hitDiceText(sheet)})`)}
      <p class="spaced">
        {#each saves as save (save)}<span><b>{sentenceCase(save)}</b> {@render d20(save, figures[save])}</span>{/each}
      </p>
      {@render line('Defenses', defensesText({ ...sheet, defenses: shown.creature.defenses }), 'abilities')}
      {@render line('Saves', words.conditionalSavesText(sheet))}
      {@render line('Senses', senses, 'abilities')}
    </section>
    <section>
      <p class="spaced">
        <span><b>Initiative</b> {@render d20('initiative', figures.initiative)}</span>
        <span><b>Speed</b> {movementText(movement)}</span>
      </p>
      <p class="spaced">
        <span><b>Space</b> {feetText(extent.space)}</span>
        <span><b>Reach</b> {reachText({ extent, attacks: fullAttacks.flat() })}</span>
        <span><b>Base attack</b> {signed(sheet.bab)}</span>
        <span><b>Grapple</b> {@render d20('grapple', figures.grapple)}</span>
      </p>
      {#each fullAttacks as routine, index (index)}
        <p>
          <b>{sentenceCase(sheet.attacks[routine[0]?.attack ?? 0]?.range ?? '')}</b>
          {#each words.weaponsIn(routine) as { attack, name, damage, bonuses, threat }, place (place)}
            {const weapon = $derived(sheet.attacks[attack])}
            {const harm = $derived(weapon && words.damageText(damage, { ...weapon, threat }))}
            {place > 0 ? ' and ' : ''}{name.toLowerCase()}
            {#each bonuses as bonus, blow (blow)}{blow > 0 ? '/' : ''}{@render d20(name, bonus)}{/each}
            {#if weapon?.reach}with {feetText(weapon.reach)} reach{/if}
            {#if weapon?.touch && !/touch/i.test(name)}touch{/if}
            {#if harm}(<DiceText text={harm} />){/if}
          {/each}
        </p>
      {/each}
      {#each words.otherAttacks(shown.creature) as { name, bonus, damage } (name)}
        <p>
          <b>{name}</b>
          {@render d20(name, bonus)}
          {#if damage}(<DiceText text={damage} />){/if}
        </p>
      {/each}
      {#each attacks as special, index (index)}<Special {special} />{/each}
      {@render spells('Spell-like abilities', words.spellLikeLevel(sheet), words.spellLikeLines(sheet.spellLike))}
      {#each sheet.spellcasting as casting, index (index)}
        {@render spells(
          `${casting.className} spells`,
          casting.casterLevel ?? sheet.casterLevel,
          words.spellLines(casting),
        )}
      {/each}
    </section>
    <dl>
      {#each abilities as ability (ability)}
        {const score = $derived(figures[ability])}
        <div>
          <dt class="caption">{ability}</dt>
          <dd>
            {score ?? '—'}
            {#if score !== null}<small class="soft">{signed(abilityModifier(score))}</small>{/if}
          </dd>
        </div>
      {/each}
    </dl>
    <section>
      {#each qualities as special, index (index)}<Special {special} />{/each}
      {@render line('Qualities', bare, 'abilities')}
      {@render line('Feats', sheet.feats.join(', '), 'feats')}
      {@render line('Skills', words.skillsText(sheet), 'skills')}
      {@render line('Languages', sheet.languages?.join(', '))}
      {@render line('Possessions', possessionsText(sheet.possessions), 'items')}
    </section>
    <section>
      {@render line('Environment', environment)}
      {@render line('Organization', sheet.organization)}
      {@render line('Treasure', sheet.treasure && hoardText(sheet.treasure))}
      {@render line('Advancement', sheet.advancement && growthText(sheet.advancement))}
      {@render line('Level adjustment', shown.levelAdjustment)}
      {@render line('Left to you', shown.leftToDm)}
    </section>
    {#if shown.description}<p class="notes"><DiceText text={shown.description} /></p>{/if}
    {#if sheet.notes}<p class="notes soft"><DiceText text={sheet.notes} /></p>{/if}
  </article>
{/if}

<style>
  article {
    max-width: 52rem;
    font: var(--text-md) / 1.65 var(--serif);
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    align-items: baseline;
    gap: var(--space-4);
  }

  img {
    align-self: start;
    width: 5rem;
    height: 5rem;
    margin-bottom: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    object-fit: cover;
    object-position: top;
  }

  h2 {
    font-size: var(--text-2xl);
    line-height: 1.2;
  }

  strong {
    flex: none;
    font-size: var(--text-xl);
  }

  section,
  dl,
  .notes {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line-strong);
  }

  section:first-of-type {
    border-top: 3px double var(--line-strong);
  }

  section:not(:has(:global(p))) {
    display: none;
  }

  section p {
    padding-left: 1.25rem;
    text-indent: -1.25rem;
  }

  section .inset {
    margin-left: 1.25rem;
  }

  article :global(button) {
    font: inherit;
    text-indent: 0;
    white-space: nowrap;
  }

  b {
    margin-right: 0.2em;
    font: 650 var(--text-sm) var(--sans);
  }

  .spaced span {
    margin-right: var(--space-4);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    text-align: center;
  }

  dd {
    font-size: var(--text-lg);
    line-height: 1.3;
  }

  .notes {
    line-height: 1.5;
    white-space: pre-line;
  }
</style>
