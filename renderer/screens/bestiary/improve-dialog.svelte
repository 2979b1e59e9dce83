<script lang="ts">
  import { sum } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { advance, advancementProblem } from '#shared/content/monsters/advancement';
  import { templates } from '#shared/content/monsters/templates';
  import { abilities, sizes, type Ability } from '#shared/model/vocabulary';
  import { plural, sentenceCase } from '#shared/model/words';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import { saveChanged } from '../../widgets/bestiary/actions';
  import type { LibraryMonster, Printed } from '../../widgets/bestiary/library.svelte';
  import StatBlock from '../../widgets/bestiary/stat-block.svelte';

  let { monster, onclose }: { monster: LibraryMonster; onclose: () => void } = $props();

  type Way = 'advance' | keyof typeof templates;

  const base = untrack(() => monster.sheet);
  const ways = (['advance', ...Object.keys(templates)] as Way[]).map((value) => ({
    value,
    label: value === 'advance' ? 'More Hit Dice' : sentenceCase(value),
  }));

  let way = $state<Way>('advance');
  let hitDice = $state<number | null>(Math.floor(base.racialHitDice) + 1);
  let size = $state(base.size);
  const spent = $state<Partial<Record<Ability, number | null>>>({});
  const earned = $derived(Math.max(0, Math.floor((hitDice ?? 0) / 4) - Math.floor(base.racialHitDice / 4)));
  const increases = $derived(Object.fromEntries(abilities.map((key) => [key, Math.trunc(spent[key] ?? 0)])));

  const problem = $derived(
    way === 'advance'
      ? advancementProblem(base, { hitDice: hitDice ?? 0, size }) ||
          ((hitDice ?? 0) > 999 && 'That is too many Hit Dice.')
      : templates[way].problem(base),
  );
  const improved: Printed | null = $derived.by(() => {
    if (problem) return null;
    const changes =
      way === 'advance'
        ? { name: `${monster.name} (${hitDice} HD)`, sheet: advance(base, { hitDice: hitDice ?? 0, size, increases }) }
        : { name: templates[way].name(monster.name), sheet: templates[way].apply(base), summary: '' };
    return { ...monster, ...changes };
  });

  async function save() {
    if (improved && (await saveChanged(monster, { ...improved, original: '', remarks: [] }, true))) onclose();
  }
</script>

<Dialog title="Advance {monster.name}, or add a template" width="50rem" {onclose} onsubmit={save}>
  <Segmented label="Change" options={ways} bind:value={way} />
  {#if way === 'advance'}
    <div class="row wrap">
      <NumberField label="Hit Dice" min={1} max={999} bind:value={hitDice} data-autofocus />
      <SelectField
        label="Size"
        options={sizes.slice(sizes.indexOf(base.size))}
        value={size}
        onchange={(to) => (size = to)}
      />
      {#each abilities.filter((key) => earned > 0 && base.abilities[key] !== null) as key (key)}
        <NumberField label="{sentenceCase(key)} +" min={0} max={earned} bind:value={spent[key]} --width="3.5rem" />
      {/each}
    </div>
    <small class="soft">
      {earned > 0 ? `${sum(Object.values(increases))} of ${plural(earned, 'ability point')} spent.` : ''}
      New feats, skill ranks and the dice of special attacks are yours to edit afterwards.
    </small>
  {/if}
  {#if improved}<StatBlock monster={improved} />{:else}<p role="alert">{problem}</p>{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!improved}>Save as a new monster</Button>
  {/snippet}
</Dialog>
