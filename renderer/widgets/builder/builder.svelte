<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import { untrack } from 'svelte';
  import type { CreatureView } from '#shared/views/creature-view';
  import { client, type Command } from '../../client/client.svelte';
  import GearButton from '../gear/gear-button.svelte';
  import { Asked } from '../../client/asked.svelte';
  import HouseFields from '../sheet/house-fields.svelte';
  import Button from '../../ui/button.svelte';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import Field from '../../ui/field.svelte';
  import AbilityFields from './ability-fields.svelte';
  import BuildSummary from './build-summary.svelte';
  import { Draft } from './draft.svelte';
  import FeatFields from './feat-fields.svelte';
  import LevelFields from './level-fields.svelte';
  import ListField from '../../ui/list-field.svelte';
  import OriginFields from './origin-fields.svelte';
  import SkillFields from './skill-fields.svelte';

  interface Props {
    /** Absent for a new character. */
    creature?: CreatureView;
    /** Opens on a new level. */
    levelUp?: boolean;
    onclose: () => void;
  }

  let { creature, levelUp = false, onclose }: Props = $props();

  const draft = untrack(() => new Draft(creature, levelUp));
  const content = new Asked('content', () => ({ role: draft.role }));
  const tried = new Asked('tryBuild', () => ({
    creature: creature?.id,
    role: draft.role,
    build: $state.snapshot(draft.build),
    fields: draft.fields,
    level: draft.level,
  }));
  // While something typed cannot be read, the last figures stay beside the reason.
  let last = $state.raw<typeof tried.value>();
  $effect(() => void (tried.value && (last = tried.value)));
  const view = $derived(tried.value ?? last);

  const levels = $derived(draft.build.levels);
  const gaining = $derived(creature && levels.length > draft.saved);
  const troubled = (level: number) =>
    view?.problems.some((each) => Math.max(1, each.level) === level && each.kind !== 'note' && !each.allowed);

  let refusal = $state('');

  async function save() {
    if (!draft.name.trim()) return ([refusal, draft.level] = ['The character needs a name.', 1]);
    const latest = creature && (client.campaign?.creatures[creature.id] ?? creature);
    if (levels.length !== draft.saved && latest?.build && latest.build.levels.length !== draft.saved)
      return (refusal = `${latest.name} has gained or lost a level since the builder was opened.`);
    const command: Command = latest
      ? { type: 'build.set', creature: latest.id, ...draft.changesTo(latest) }
      : { type: 'build.create', ...draft.details };
    const result = await client.submit(command);
    if (!result.ok) refusal = result.reason;
    else if (result.value) onclose();
  }

  $effect(() => {
    void [tried.value, draft.name];
    refusal = '';
  });
</script>

<DraftDialog
  title={creature ? `${gaining ? 'Level up' : 'Edit'} ${creature.name}` : 'Build a character'}
  width="76rem"
  action={creature ? (gaining ? `Advance to level ${levels.length}` : 'Save') : 'Add to the party'}
  changed={() => draft.changed}
  onsave={save}
  {onclose}
>
  <div class="columns">
    <nav aria-label="Levels">
      {#each levels as { className, secondClass }, index (index)}
        <Button
          variant="quiet"
          small
          aria-pressed={draft.level === index + 1}
          onclick={() => (draft.level = index + 1)}
        >
          <span class="faint">{index + 1}</span>
          <span class="grow truncate">{className}{secondClass ? `/${secondClass}` : ''}</span>
          {#if troubled(index + 1)}<span role="img" aria-label="unfinished" title="Something is left to choose">
              •
            </span>{/if}
        </Button>
      {/each}
      <Button small icon={Plus} disabled={levels.length >= 100} data-repeats onclick={() => draft.addLevel()}>
        Add a level
      </Button>
      {#if levels.length > 1}
        <Button variant="quiet" small data-repeats onclick={() => draft.removeLevel()}>
          Remove level {levels.length}
        </Button>
      {/if}
    </nav>
    <div class="choices stack">
      {#if draft.level === 1}<OriginFields
          {draft}
          races={content.value?.races ?? []}
          templates={content.value?.templates ?? []}
        />{/if}
      {#if view && content.value}
        <LevelFields {draft} open={view.open} content={content.value} racialType={view.racialType} />
        {#if draft.level === 1}<AbilityFields {draft} {view} />{/if}
        <FeatFields {draft} open={view.open} />
        <SkillFields {draft} open={view.open} />
      {/if}
      <div class="stack" hidden={draft.level > 1}>
        <HouseFields built role={draft.role} stored={creature?.ruleData} bind:changed={draft.fields} />
        <ListField
          label="More languages"
          value={draft.build.languages}
          onchange={(list) => (draft.build.languages = list)}
        />
        <Field label="Notes"><textarea rows="2" bind:value={draft.build.notes}></textarea></Field>
      </div>
    </div>
    {#if view}<BuildSummary {draft} {view} />{/if}
  </div>
  {#snippet note()}
    {#if creature}<GearButton {creature} />{/if}
    <p class="grow harm" role="alert">{refusal || tried.refusal}</p>
  {/snippet}
</DraftDialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 7.5rem minmax(0, 1fr) 15.5rem;
    gap: var(--space-4);
    height: calc(86vh - 10rem);
  }

  nav {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
    /* Room for the focus ring, which scrolling would clip. */
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow: auto;
  }

  nav .grow {
    text-align: left;
  }

  .choices {
    position: relative;
    padding: 2px var(--space-2) 2px 2px;
    overflow: auto;
  }
</style>
