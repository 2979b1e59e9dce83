<script lang="ts">
  import { union, uniq } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { metamagicIn, metamagicSwitches, readMetamagic } from '#shared/content/feats/metamagic';
  import { schools, type School } from '#shared/model/vocabulary';
  import { sentenceCase } from '#shared/model/words';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client } from '../../client/client.svelte';
  import AttackSwitches from '../table/attack-switches.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Columns from '../../ui/columns.svelte';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Picker from '../../ui/picker.svelte';
  import { searchLoosely } from '../../ui/search';
  import Segmented from '../../ui/segmented.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import { SpellDraft } from './spell-choices.svelte';
  import EntryLink from '../reference/entry-link.svelte';

  let { creature, onclose }: { creature: CreatureView; onclose: () => void } = $props();

  const draft = untrack(() => new SpellDraft(creature));
  const { list, casting, offered } = $derived(draft);
  const classes = $derived(
    creature.sheet.spellcasting.map(({ className }) => ({ value: className, label: className })),
  );
  const lists = [
    { value: 'prepared', label: 'Prepared' },
    { value: 'known', label: 'Spellbook' },
  ] as const;

  const ownFeats: string[] = $derived(creature.metamagic);
  let metamagic = $state.raw<Record<string, number>>({});
  let frame: HTMLElement;
  let query = $state('');
  let refusal = $state<string | null>(null);
  let newLevel = $state<number | null>(1);
  let newSchool = $state<School>('evocation');
  /** “3 magic missile” prepares three. */
  const [, count = '1', words = ''] = $derived(/^(?:(\d{1,2})\s+)?(.*)/.exec(query) ?? []);
  const typed = $derived(readMetamagic(words));
  const found = $derived(uniq([words, typed.name].flatMap((text) => searchLoosely(offered, text, ({ name }) => name))));
  const isNew = $derived(query.trim() !== '' && found.length === 0);

  function pick(spell: { name: string; level: number }) {
    const feats = list === 'prepared' ? union(metamagicIn(metamagic), typed.feats) : [];
    refusal = null;
    for (let left = list === 'prepared' ? Number(count) : 1; left > 0 && !refusal; left--)
      refusal = draft.pick(spell, feats);
    metamagic = {};
    query = '';
  }

  function fill(level: number) {
    draft.slot = draft.slot === level ? null : level;
    frame.querySelector<HTMLElement>('[role=combobox]')?.focus();
  }

  async function invent() {
    const [name, level] = [sentenceCase(words.trim()), newLevel ?? 0];
    const known = draft.spells.find((spell) => spell.name.toLowerCase() === name.toLowerCase());
    const spell = { name, school: newSchool, ...known, levels: { ...known?.levels, [draft.className]: level } };
    if (!(await client.run({ type: 'content.put', content: { spells: [spell] } }))) return;
    await draft.reload();
    pick({ name: spell.name, level });
  }

  async function save() {
    const choices = draft.choicesFor(creature);
    if (await client.run({ type: 'spells.choose', creature: creature.id, choices })) onclose();
  }
</script>

<DraftDialog
  title="{creature.name}’s spells"
  width="70rem"
  action="Save"
  changed={() => draft.changed}
  onsave={save}
  {onclose}
>
  {#if classes.length > 1 || draft.hasBook}
    <div class="row">
      {#if classes.length > 1}<Segmented label="Class" hideLabel options={classes} bind:value={draft.className} />{/if}
      {#if draft.hasBook}<Segmented label="List" hideLabel options={lists} bind:value={draft.view} />{/if}
    </div>
  {/if}
  <div class="frame" bind:this={frame}>
    <Columns widths="5fr 4fr">
      <div class="levels">
        {#each draft.levels as { level, spells, most, extra, objection } (level)}
          <div class={['level', { filling: draft.slot === level }]} role="group" aria-label="Level {level}">
            <div>
              <h3 class="caption">Level {level}</h3>
              <small class="soft">{spells.length}{most < Infinity ? ` of ${most}` : ''} {list}</small>
            </div>
            <div class="row wrap">
              {#each spells as spell (spell)}
                {const entry = $derived(draft.entryOf(spell.name))}
                <Chip
                  detail={!entry && draft.spells.length > 0 ? 'unknown spell' : undefined}
                  remove={{ label: `Remove ${spell.name}`, run: () => draft.remove(spell) }}
                >
                  <span title={entry?.summary}><EntryLink name={spell.name} kind="spells" of={creature.id} /></span>
                </Chip>
              {/each}
              {#each { length: most < Infinity ? Math.max(0, most - spells.length) : 0 }, index (index)}
                <button
                  type="button"
                  class="empty faint"
                  tabindex={index === 0 ? 0 : -1}
                  aria-label="Fill a slot of level {level}"
                  aria-pressed={draft.slot === level}
                  onclick={() => fill(level)}
                >
                  {extra && index === most - spells.length - 1 ? extra : ''}
                </button>
              {/each}
              {#if objection}<small class="harm">{objection}</small>{/if}
            </div>
          </div>
        {:else}
          <p class="soft">No spells yet: the class’s level or its ability score is too low.</p>
        {/each}
      </div>
      <div class="stack">
        {#if list === 'prepared' && ownFeats.length > 0}
          <AttackSwitches
            label="Metamagic on the next spell"
            offered={metamagicSwitches}
            usual={ownFeats}
            bind:value={metamagic}
          />
        {/if}
        <Picker
          label={list === 'known' ? 'Learn a spell' : 'Prepare a spell'}
          first
          placeholder={draft.slot === null
            ? `A few letters of a spell${list === 'prepared' ? ', or “3 magic m” for three' : ''}`
            : `A spell for a slot of level ${draft.slot}`}
          items={found}
          loading={draft.spells.length === 0}
          filter={false}
          bind:query
          text={({ name }) => name}
          onpick={pick}
          --list-height="100%"
        >
          {#snippet row({ name, summary, level, note, inBook })}
            <span class="what grow">
              <span class="row">
                <span class="grow truncate">{name}</span>
                <small class="soft">{inBook ? 'in the book · ' : ''}{note} {level}</small>
              </span>
              {#if summary}<small class="soft">{summary}</small>{/if}
            </span>
          {/snippet}
        </Picker>
        {#if isNew}
          <div class="row bottom">
            <NumberField label="Level" min={0} max={9} bind:value={newLevel} />
            <SelectField label="School" options={schools} bind:value={newSchool} />
            <Button onclick={invent}>Add to the list</Button>
          </div>
        {/if}
      </div>
    </Columns>
  </div>
  {#snippet note()}
    {#if refusal}
      <p class="grow harm" role="alert">{refusal}</p>
    {:else if draft.raised}
      <p class="grow soft" role="status">{draft.raised}</p>
    {:else if casting.open}
      <p class="grow house">
        A slot left empty casts any spell {casting.open === 'class' ? 'on the class list' : 'in the spellbook'}.
      </p>
    {/if}
  {/snippet}
</DraftDialog>

<style>
  .frame {
    display: flex;
    height: min(36rem, 86vh - 13.5rem);
  }

  .levels {
    overflow: auto;
  }

  .level {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: start;
    padding-block: var(--space-2);

    & + & {
      border-top: 1px solid var(--line);
    }

    .row {
      gap: var(--space-1);
    }
  }

  .empty {
    min-width: 4.5rem;
    height: 1.5rem;
    min-height: 0;
    padding-block: 0;
    padding-inline: 0.5em;
    border: 1px dashed var(--line-strong);
    border-radius: 3px;
    font: italic var(--text-sm) / 1.5 var(--serif);
    text-align: center;
    background: none;
    cursor: pointer;
  }

  .filling .empty {
    border-style: solid;
    background: var(--selected);
  }

  .what {
    display: grid;
    min-width: 0;
    padding-block: 2px;
  }
</style>
