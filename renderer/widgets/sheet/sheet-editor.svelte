<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import ChevronUp from '~icons/lucide/chevron-up';
  import { tick, untrack, type Snippet } from 'svelte';
  import { blankAttack } from '#shared/import/attack-draft';
  import { writeRoutines } from '#shared/import/routine-text';
  import type { Holder } from '#shared/content/monsters/granting';
  import { detailsOf, draftOf, readDraft } from '#shared/import/sheet-draft';
  import { fieldOf, roleLabels, type Details, type FieldKey } from '#shared/import/sheet-fields';
  import type { Feature } from '#shared/model/feature';
  import { typedNames } from '#shared/model/feature-line';
  import { abilities, creatureTypes, sizes, type CreatureRole } from '#shared/model/vocabulary';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import DraftDialog from '../../ui/draft-dialog.svelte';
  import Field from '../../ui/field.svelte';
  import FeatureList from '../features/feature-list.svelte';
  import SpellLists from '../powers/spell-lists.svelte';
  import AbilityFields from './ability-fields.svelte';
  import AttackFields from './attack-fields.svelte';
  import { choices } from './choices';
  import FollowUps from './follow-ups.svelte';
  import FormSection from './form-section.svelte';
  import IncludedFields from './included-fields.svelte';
  import PowerFields from './power-fields.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import TextField from '../../ui/text-field.svelte';

  interface Props {
    title: string;
    action: string;
    /** Absent for a new creature. */
    details?: Details;
    /** The id of the creature in play that it edits. */
    creature?: string;
    /** A bestiary's entry has no player, experience or role, and its defences matter from the start. */
    unplayed?: boolean;
    /** Whether anything was typed in the further sections. */
    alsoChanged?: boolean;
    /** Resolves to the reason if it could not be saved. */
    onsave: (details: Details) => Promise<string | null>;
    onclose: () => void;
    /** Further sections, for the role as it is typed. */
    children?: Snippet<[role: CreatureRole]>;
  }

  let {
    title,
    action,
    details,
    creature,
    unplayed = false,
    alsoChanged = false,
    onsave,
    onclose,
    children,
  }: Props = $props();

  function withBlankRows(from: Details | undefined) {
    const made = draftOf(from);
    made.fields.role ||= roleLabels.pc;
    made.attacks.push(blankAttack());
    for (const type of ['armor', 'shield'] as const) {
      if (!made.included.some((bonus) => bonus.type === type)) made.included.push({ stat: 'ac', type, amount: '' });
    }
    return made;
  }

  const start = withBlankRows(untrack(() => details));
  /** What the form is read against: the creature as it was opened, or as it was when its totals were last settled. */
  let before = $state.raw(untrack(() => details));
  let draft = $state(start);
  /** The problems show at once. What the blanks stand for is the service's to say. */
  const reading = $derived(readDraft($state.snapshot(draft), before));
  const question = () => ({
    draft: $state.snapshot(draft),
    before: before && detailsOf(before),
    role: unplayed ? 'monster' : reading.details.role,
    creature,
  });
  const filled = new Asked('readSheet', question);
  const proposals = $derived(filled.value?.proposals ?? {});
  let more = $state(untrack(() => unplayed));
  let insist = $state(false);
  let refusal = $state<string | null>(null);
  let form: HTMLElement;

  const changed = () => alsoChanged || JSON.stringify(draft) !== JSON.stringify(start);

  /** There is always a blank row to type the next attack into. */
  function keepBlankAttack() {
    if (reading.attacks.at(-1)?.attack) draft.attacks.push(blankAttack());
  }

  function setFeatures(features: Feature[]) {
    draft.features = features;
    draft.fields.features = typedNames(features).join(', ');
  }

  /** Whatever can have a special ability: the creature, and each of its weapons. */
  const places = $derived([
    {
      features: draft.features,
      powers: draft.powers,
      set({ features, powers }: Holder) {
        setFeatures(features);
        draft.powers = powers;
      },
    },
    ...draft.attacks
      .filter(({ name }) => name.trim())
      .map((attack) => ({
        weapon: attack.name,
        features: attack.features ?? [],
        powers: attack.riders,
        set: ({ features, powers }: Holder) => void Object.assign(attack, { features, riders: powers }),
      })),
  ]);

  function settle(sheet: Details['sheet']) {
    before = { ...(filled.value ?? reading).details, sheet };
    draft = withBlankRows(before);
    form.querySelector<HTMLElement>('.totals input')?.focus();
  }

  async function focusProblem() {
    await tick();
    const first = form.querySelector<HTMLElement>('[aria-invalid]');
    first?.focus();
    return first !== null;
  }

  async function save() {
    insist = true;
    if (!reading.sound) {
      if (await focusProblem()) return;
      more = true;
      return focusProblem();
    }
    const read = await client.request('readSheet', question());
    refusal = read.ok ? await onsave(read.value.details) : read.reason;
    if (refusal === null) onclose();
  }
</script>

{#snippet text(key: FieldKey, span = 2, example?: string)}
  <TextField
    label={fieldOf(key).label}
    {span}
    {insist}
    placeholder={example ? `e.g. ${example}` : proposals[key]}
    problem={reading.problems[key]}
    bind:value={draft.fields[key]}
  />
{/snippet}

{#snippet select(key: FieldKey, values: readonly string[], span = 2)}
  {const blank = $derived(before || key === 'role' ? undefined : (proposals[key] ?? reading.proposals[key]))}
  <SelectField label={fieldOf(key).label} {span} options={choices(values, blank)} bind:value={draft.fields[key]} />
{/snippet}

{#snippet specials()}
  <FormSection title="Special abilities" --caption-drop="0.3rem">
    <AbilityFields {places} sheet={reading.details.sheet} />
  </FormSection>
  <FormSection title="Powers" --caption-drop="0.3rem">
    <div class="wide"><PowerFields bind:powers={draft.powers} /></div>
  </FormSection>
  <FormSection title="Features">
    <FeatureList features={draft.features} onchange={setFeatures} />
  </FormSection>
{/snippet}

<DraftDialog {title} {action} width="62rem" form {changed} onsave={save} {onclose}>
  <div class="stack" bind:this={form} oninput={keepBlankAttack}>
    <FormSection title="Who">
      {@render text('name', unplayed ? 5 : 3)}
      {#if !unplayed}{@render text('player')}{/if}
      {@render text('race')}
      {@render text('classes', 3, 'Fighter 3 / Rogue 2')}
      {@render select('size', sizes)}
    </FormSection>
    <FormSection title="Abilities">
      {#each abilities as ability (ability)}{@render text(ability, 1)}{/each}
      {@render text('feats', 6, 'Toughness, Improved Initiative')}
      {#if unplayed}
        {@render text('hpDice', 3, '7d12+14')}
        {@render text('racialHitDice')}
        {@render text('cr')}
      {/if}
      {#if before}
        <FollowUps
          before={before.sheet}
          edited={reading.sound ? filled.value?.details.sheet : undefined}
          onsettle={settle}
        />
      {/if}
    </FormSection>
    <FormSection title="Totals">
      <div class="totals">
        {#each ['hp', 'ac', 'touch', 'flatFooted', 'fort', 'ref', 'will', 'initiative', 'bab', 'xp'] as const as key (key)}
          {#if key !== 'xp' || !unplayed}{@render text(key, 1)}{/if}
        {/each}
      </div>
    </FormSection>
    <FormSection title="Attacks">
      {#each reading.attacks as attack, index (draft.attacks[index])}
        {#if draft.attacks[index]}
          <AttackFields
            bind:draft={draft.attacks[index]}
            reading={{
              ...attack,
              proposals: { ...attack.proposals, bonus: filled.value?.attacks[index]?.proposals.bonus ?? '' },
            }}
            number={index + 1}
            more={more && !unplayed}
            opens={unplayed}
            {insist}
            onremove={() => draft.attacks.splice(index, 1)}
          />
        {/if}
      {/each}
    </FormSection>
    {#if more || unplayed}
      <FormSection title="Routines">
        {const lines = $derived(draft.routines ?? writeRoutines(reading.details.sheet))}
        <Field
          label="Full attacks, one to a line"
          span={12}
          hint="Such as: 2 claws +9 and bite +4 (1d6+3). With none, each weapon has the attacks that the base attack bonus gives."
          error={reading.routineProblem}
        >
          <textarea
            rows={Math.max(2, lines.split('\n').length)}
            spellcheck="false"
            aria-invalid={reading.routineProblem ? true : undefined}
            bind:value={() => lines, (typed) => (draft.routines = typed)}></textarea>
        </Field>
      </FormSection>
    {/if}
    {#if unplayed && before}
      {@render specials()}
      <FormSection title="Spells" --caption-drop="0.3rem">
        <div class="wide stack">
          {#key before}
            <SpellLists
              sheet={before.sheet}
              onchange={(spells) => (draft.spells = Object.keys(spells).length > 0 ? spells : undefined)}
            />
          {/key}
        </div>
      </FormSection>
    {/if}
    <FormSection title="Training">
      {@render text('skills', 8, 'Spot +5, Listen +3, Sense Motive +2')}
      {@render text('languages', 4, 'Common, Elven')}
    </FormSection>
    {#if unplayed}
      <FormSection title="Ecology">
        {@render text('organization', 4)}
        {@render text('treasure', 4, 'standard')}
        {@render text('advancement', 4, '5-8 HD (Large)')}
        {@render text('possessions', 12, '+1 longsword, chainmail, 2 potions of haste')}
      </FormSection>
    {/if}
    {@render children?.(reading.details.role)}
    <div class="row">
      <Button variant="quiet" icon={more ? ChevronUp : ChevronDown} aria-expanded={more} onclick={() => (more = !more)}>
        More
      </Button>
      <small class="faint">
        {unplayed ? 'Speed, armor, defenses and type' : 'Speed, armor, defenses, features, powers and weapon details'}
      </small>
    </div>
    {#if more}
      <FormSection title="Movement">
        {@render text('speed', 6)}
        {@render text('space')}
        {@render text('reach')}
      </FormSection>
      <FormSection title="Traits">
        {@render text('casterLevel')}
        {@render text('grapple')}
        {@render text('maxDex')}
      </FormSection>
      {#if !unplayed}{@render specials()}{/if}
      <IncludedFields bind:included={draft.included} problems={reading.bonusProblems} {insist} />
      <FormSection title="Defenses">
        {@render text('reduction', 3, '10/silver or good')}
        {@render text('resistances', 3, 'fire 10, cold 5')}
        {@render text('immunities', 3, 'poison, sleep')}
        {@render text('vulnerabilities', 3, 'cold')}
        {@render text('spellResistance', 3)}
        {@render text('fastHealing', 3)}
        {@render text('regeneration', 3, '5/fire or acid')}
        {@render text('missChance', 3, '20%')}
      </FormSection>
      <FormSection title="Nature">
        {#if !unplayed}{@render select('role', Object.values(roleLabels), 3)}{/if}
        {@render select('type', creatureTypes, 3)}
        {@render text('subtypes', 3)}
        {@render text('alignment', 3)}
        {@render text('levelAdjustment', 3)}
        {#if !unplayed}
          {@render text('racialHitDice', 3)}
          {@render text('cr', 3)}
        {/if}
        <div class="wide">
          <Field label="Notes"><textarea rows="3" bind:value={draft.fields.notes}></textarea></Field>
        </div>
      </FormSection>
    {/if}
  </div>
  {#snippet note()}
    {#if refusal}
      <p class="grow harm" role="alert">{refusal}</p>
    {:else}
      <p class="grow faint">A blank takes the number proposed in it. Tab moves on, and Enter saves.</p>
    {/if}
  {/snippet}
</DraftDialog>

<style>
  .totals,
  .wide {
    grid-column: 1 / -1;
  }

  .totals {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
