<script lang="ts">
  import { sum } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { advance, advancementProblem } from '#shared/content/monsters/advancement';
  import { abilities, sizes, type Ability } from '#shared/model/vocabulary';
  import { plural, sentenceCase } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import SelectField from '../../ui/select-field.svelte';
  import { saveChanged } from '../../widgets/bestiary/actions';
  import type { LibraryMonster, Printed } from '../../widgets/bestiary/library.svelte';
  import StatBlock from '../../widgets/bestiary/stat-block.svelte';

  let { monster, onclose }: { monster: LibraryMonster; onclose: () => void } = $props();

  const base = untrack(() => monster.sheet);
  const content = new Asked('content', () => ({ role: 'monster' as const }));
  const ways = $derived({
    '': 'More Hit Dice',
    ...Object.fromEntries(content.value?.templates.map(({ name }) => [name, name]) ?? []),
  });

  /** Empty for more Hit Dice. */
  let template = $state('');
  const templated = new Asked('applyTemplate', () =>
    template ? { name: monster.name, sheet: base, template } : undefined,
  );
  let hitDice = $state<number | null>(Math.floor(base.racialHitDice) + 1);
  let size = $state(base.size);
  const spent = $state<Partial<Record<Ability, number | null>>>({});
  const earned = $derived(Math.max(0, Math.floor((hitDice ?? 0) / 4) - Math.floor(base.racialHitDice / 4)));
  const increases = $derived(Object.fromEntries(abilities.map((key) => [key, Math.trunc(spent[key] ?? 0)])));

  const problem = $derived(
    template
      ? templated.refusal
      : advancementProblem(base, { hitDice: hitDice ?? 0, size }) ||
          ((hitDice ?? 0) > 999 && 'That is too many Hit Dice.'),
  );
  const improved: Printed | null = $derived.by(() => {
    if (problem) return null;
    if (template) return templated.value ? { ...monster, ...templated.value, summary: '' } : null;
    const sheet = advance(base, { hitDice: hitDice ?? 0, size, increases });
    return { ...monster, name: `${monster.name} (${hitDice} HD)`, sheet };
  });

  async function save() {
    if (template && !templated.fresh) return;
    if (improved && (await saveChanged(monster, { ...improved, original: '', remarks: [] }, true))) onclose();
  }
</script>

<Dialog title="Advance {monster.name}, or add a template" width="50rem" {onclose} onsubmit={save}>
  <div class="row"><SelectField label="Change" options={ways} bind:value={template} /></div>
  {#if !template}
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
  {#if improved}<StatBlock monster={improved} />{:else if problem}<p role="alert">{problem}</p>{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!improved}>Save as a new monster</Button>
  {/snippet}
</Dialog>
