<script lang="ts">
  import { untrack } from 'svelte';
  import type { Improvement } from '#shared/model/improvement';
  import { abilities, sizes, type Ability, type Size } from '#shared/model/vocabulary';
  import { fraction, plural, sentenceCase } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import ListField from '../../ui/list-field.svelte';
  import OptionalNumber from '../../ui/optional-number.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import { addToFight, saveChanged } from '../../widgets/bestiary/actions';
  import type { LibraryMonster, Printed } from '../../widgets/bestiary/library.svelte';
  import StatBlock from '../../widgets/bestiary/stat-block.svelte';

  let { monster, onclose }: { monster: LibraryMonster; onclose: () => void } = $props();

  const base = untrack(() => monster.sheet);
  const content = new Asked('content', () => ({ role: 'monster' as const }));
  const menu = (first: string, names: string[] = []) => ({
    '': first,
    ...Object.fromEntries(names.map((name) => [name, name])),
  });
  const arrays = { '': 'As suits it', own: 'Its own', nonelite: 'Nonelite array', elite: 'Elite array' };

  let hitDice = $state<number>();
  let size = $state<Size | ''>('');
  let scores = $state<keyof typeof arrays>('');
  let levels = $state<{ name: string; count?: number; associated?: boolean }[]>([]);
  let templates = $state<string[]>([]);
  let gear = $state(true);
  let domains = $state<string[]>([]);
  let feats = $state<string[]>([]);
  const increases = $state<Partial<Record<Ability, number>>>({});

  const whole = (typed = 0) => Math.max(0, Math.trunc(typed));
  const plan: Improvement = $derived({
    hitDice: whole(hitDice) || undefined,
    size: size || undefined,
    scores: scores || undefined,
    levels: levels.map((each) => ({ ...each, count: Math.min(100, whole(each.count) || 1) })),
    increases: abilities.some((key) => increases[key] !== undefined)
      ? Object.fromEntries(abilities.map((key) => [key, whole(increases[key])]))
      : undefined,
    feats: [...feats],
    templates: [...templates],
    domains: [...domains],
    gear,
  });
  const asked = new Asked('improve', () => ({ name: monster.name, sheet: base, plan }));
  const made = $derived(asked.value);
  const improved: Printed | undefined = $derived(
    made && { ...monster, name: made.name, sheet: made.sheet, ...(templates.length > 0 && { summary: '' }) },
  );
  const openClasses = $derived(
    content.value?.classes
      .filter(({ name, kind }) => kind !== 'racial' && !levels.some((each) => each.name === name))
      .map(({ name }) => name),
  );
  const openTemplates = $derived(
    content.value?.templates.map(({ name }) => name).filter((name) => !templates.includes(name)),
  );

  async function save() {
    if (asked.fresh && improved && (await saveChanged(monster, { ...improved, original: '', remarks: [] }, true)))
      onclose();
  }

  async function fight() {
    if (asked.fresh && improved && (await addToFight(improved, 1))) onclose();
  }
</script>

<Dialog title="Advance {monster.name}, or add a template" width="54rem" {onclose} onsubmit={save}>
  <div class="row wrap bottom">
    {#if base.racialHitDice > 0}
      <OptionalNumber
        label="Hit Dice"
        min={1}
        max={200}
        placeholder={fraction(base.racialHitDice)}
        bind:value={hitDice}
        data-autofocus
      />
    {/if}
    <SelectField
      label="Size"
      options={menu('By Hit Dice', sizes.slice(sizes.indexOf(base.size)))}
      value={size}
      onchange={(to) => (size = to as Size)}
    />
    <SelectField label="Scores" options={arrays} value={scores} onchange={(to) => (scores = to)} />
    {#key levels.length}
      <SelectField
        label="Add a class"
        options={menu('Choose', openClasses)}
        value=""
        onchange={(name) => name && levels.push({ name, count: 1 })}
      />
    {/key}
    {#key templates.length}
      <SelectField
        label="Add a template"
        options={menu('Choose', openTemplates)}
        value=""
        onchange={(name) => name && templates.push(name)}
      />
    {/key}
  </div>
  {#each levels as taken, at (taken.name)}
    <div class="row wrap bottom">
      <OptionalNumber label="{taken.name} levels" min={1} max={100} bind:value={taken.count} />
      <Switch
        label="Plays to its strengths"
        checked={taken.associated ?? made?.associated[at]}
        onchange={(on) => (taken.associated = on)}
      />
      <Button variant="quiet" onclick={() => (levels = levels.toSpliced(at, 1))}>Remove {taken.name}</Button>
    </div>
  {/each}
  {#if levels.length > 0}
    <div class="row wrap bottom">
      {#if levels.some(({ name }) => content.value?.classes.find((each) => each.name === name)?.domains)}
        <ListField label="Domains" placeholder="As suit it" value={domains} onchange={(list) => (domains = list)} />
      {/if}
      <Switch label="Gear worth its levels" bind:checked={gear} />
    </div>
  {/if}
  {#if templates.length > 0}
    <div class="row wrap">
      {#each templates as name, at (name)}
        <Button variant="quiet" onclick={() => (templates = templates.toSpliced(at, 1))}>Remove {name}</Button>
      {/each}
    </div>
  {/if}
  <div class="row wrap bottom">
    {#each abilities.filter((key) => (made?.earned.increases || increases[key]) && base.abilities[key] !== null) as key (key)}
      <OptionalNumber
        label="{sentenceCase(key)} +"
        min={0}
        placeholder={`${made?.increases[key] ?? 0}`}
        bind:value={increases[key]}
        --width="3.5rem"
      />
    {/each}
    {#if made?.earned.feats || feats.length > 0}
      <ListField
        label={made ? `${plural(made.earned.feats, 'new feat')}` : 'New feats'}
        size={40}
        placeholder={made?.feats.join(', ')}
        value={feats}
        onchange={(list) => (feats = list)}
      />
    {/if}
  </div>
  {#if made && made.rating.length > 1}
    <small class="soft">
      Challenge Rating: {made.rating
        .map(([reason, amount]) => `${reason.toLowerCase()} ${fraction(amount)}`)
        .join(' + ')}.
    </small>
  {/if}
  {#if improved}<StatBlock monster={improved} />{:else if asked.refusal}<p role="alert">{asked.refusal}</p>{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button disabled={!improved} onclick={fight}>Add to the fight</Button>
    <Button variant="primary" type="submit" disabled={!improved}>Save as a new monster</Button>
  {/snippet}
</Dialog>
