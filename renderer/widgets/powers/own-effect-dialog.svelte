<script lang="ts">
  import { pick } from 'es-toolkit';
  import { keyOf } from '#shared/content/spells/notation';
  import { modifying } from '#shared/model/passive-features';
  import type { Outcome, Power } from '#shared/model/power';
  import type { Extent } from '#shared/model/power-extent';
  import type { Save } from '#shared/model/vocabulary';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Chip from '../../ui/chip.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NumberField from '../../ui/number-field.svelte';
  import { patched } from '../../ui/patched';
  import SelectField from '../../ui/select-field.svelte';
  import Switch from '../../ui/switch.svelte';
  import TextField from '../../ui/text-field.svelte';
  import { casting } from './casting.svelte';
  import ExtentFields from './extent-fields.svelte';
  import { saveNames, titled } from './outcome-kinds';
  import OutcomeList from './outcome-list.svelte';
  import PersistenceFields from './persistence-fields.svelte';

  let { targets, onclose }: { targets: string[]; onclose: () => void } = $props();

  let name = $state('');
  let save = $state<Save | 'none'>('none');
  let dc = $state<number | null>(null);
  let half = $state(false);
  let extent = $state.raw<Extent>({ targets: 'any' });
  let persists = $state.raw<Power['persists']>();
  let outcomes = $state.raw<Outcome[]>([
    { kind: 'effect', effect: { key: 'own', name: '', features: [modifying([{ stat: 'attack', amount: '1' }])] } },
  ]);

  const power = $derived<Power>({
    key: `own-${keyOf(name)}`,
    name,
    action: 'free',
    ...extent,
    ...(extent.area && persists && { persists }),
    outcomes,
    ...(save !== 'none' && { save: { kind: save, half, ...(dc !== null && { dc }) } }),
  });

  /** A bonus that has not been named apart follows the name of the whole. */
  function rename(next: string) {
    outcomes = outcomes.map((each) =>
      each.kind === 'effect' && each.effect.name === name ? titled(each, next) : each,
    );
    name = next;
  }

  function edit(kept: Power) {
    ({ name, outcomes, persists } = kept);
    save = kept.save?.kind ?? 'none';
    dc = typeof kept.save?.dc === 'number' ? kept.save.dc : null;
    half = kept.save?.half ?? false;
    extent = pick(kept, ['range', 'area', 'targets']);
  }

  async function forget({ key }: Power) {
    await client.run({ type: 'document.delete', kind: 'power', id: key });
    await casting.readKept();
  }

  async function keep(andApply: boolean) {
    const entry = {
      power,
      source: { power },
      group: '',
      takes: power.persists ? ('may' as const) : ('needs' as const),
    };
    if (!(await client.run({ type: 'power.keep', power }))) return;
    const chosen = targets;
    onclose();
    if (andApply) casting.advance({ caster: null, targets: chosen, entry });
    await casting.readKept();
  }
</script>

<Dialog title="An effect of your own" width="56rem" {onclose} onsubmit={() => keep(true)}>
  <div class="top row wrap">
    <TextField label="Name" value={name} required maxlength={80} onchange={rename} />
    <SelectField label="Save" value={save} options={saveNames} onchange={(kind) => (save = kind)} />
    {#if save !== 'none'}
      <NumberField label="DC" min={1} placeholder="Ask" bind:value={dc} />
      <Switch label="For half damage" bind:checked={half} />
    {/if}
  </div>
  <ExtentFields {extent} onchange={(fields) => (extent = patched(extent, fields))} />
  {#if extent.area}<PersistenceFields {persists} onchange={(changed) => (persists = changed)} />{/if}
  <OutcomeList {outcomes} title={name} onchange={(changed) => (outcomes = changed)} />
  {#if casting.kept.length > 0}
    <div class="row wrap" role="group" aria-label="Kept effects">
      <span class="caption">Kept</span>
      {#each casting.kept as kept (kept.key)}
        <Chip remove={{ label: `Delete ${kept.name}`, run: () => forget(kept) }}>
          <Button variant="bare" title="Edit {kept.name}" onclick={() => edit(kept)}>{kept.name}</Button>
        </Chip>
      {/each}
    </div>
  {/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button disabled={!name.trim()} onclick={() => keep(false)}>Keep for later</Button>
    <Button type="submit" variant="primary">Keep and apply</Button>
  {/snippet}
</Dialog>

<style>
  .top {
    align-items: end;
  }
</style>
