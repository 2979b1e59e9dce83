<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { pick, uniqBy } from 'es-toolkit';
  import type { AbilityChoice, Holder } from '#shared/content/monsters/granting';
  import type { Result } from '#shared/campaign/contract';
  import type { Sheet } from '#shared/model/sheet';
  import { sentenceCase } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import EntryLink from '../reference/entry-link.svelte';

  /** The creature itself, or with a name one of its weapons. */
  type Place = Holder & { weapon?: string; set: (holder: Holder) => void };

  let { places, sheet }: { places: Place[]; sheet: Sheet } = $props();

  const asked = new Asked('abilityChoices', () => ({}));
  const choices = $derived(asked.value ?? []);
  let problem = $state('');
  let added = $state('');

  const onWeapon = ({ weapon }: Place) => (weapon ? `on its ${weapon.toLowerCase()}` : '');
  const offers = $derived(
    choices.flatMap((choice) => {
      const fitting = places.filter(({ weapon }) => !!weapon === choice.onWeapon);
      return (fitting.length > 0 ? fitting : places.slice(0, 1)).map((place) => ({ choice, place }));
    }),
  );
  const rows = $derived(
    places.flatMap((place, at) =>
      uniqBy(place.features, ({ id }) => id).flatMap(({ id, params }) => {
        const choice = choices.find((each) => each.id === id);
        return choice ? { key: `${at} ${id}`, choice, place, figures: { ...choice.figures, ...params } } : [];
      }),
    ),
  );

  const about = ({ id }: AbilityChoice, { features, powers }: Place) => ({
    id,
    holder: $state.snapshot({ features, powers } as object) as Holder,
  });

  async function apply(place: Place, asking: Promise<Result<Holder>>) {
    const result = await asking;
    [problem, added] = [result.ok ? '' : result.reason, ''];
    if (result.ok) place.set(result.value);
  }

  async function add({ choice, place }: (typeof offers)[number]) {
    const body = pick(sheet, ['racialHitDice', 'abilities', 'feats', 'classes']);
    await apply(place, client.request('addAbility', { ...about(choice, place), body }));
    if (!problem && !rows.some((row) => row.choice.id === choice.id))
      added = `${choice.name} is added. Set its figures under ${place.weapon ? `the ${place.weapon.toLowerCase()}` : 'Powers'}.`;
  }

  /** A reply comes a moment after the key, so it must not overwrite the field that is being typed in. */
  const showing = (figure: unknown) => (field: HTMLInputElement) => {
    if (document.activeElement !== field) field.value = `${figure}`;
  };

  async function setFigure({ choice, place }: (typeof rows)[number], key: string, field: HTMLInputElement) {
    const value = field.type === 'number' ? field.valueAsNumber : field.value.trim();
    field.setCustomValidity('');
    if (Number.isNaN(value) || !field.validity.valid) return;
    await apply(place, client.request('setAbilityFigures', { ...about(choice, place), figures: { [key]: value } }));
    field.setCustomValidity(problem);
  }

  const labels: Record<string, string> = {
    dc: 'DC',
    hp: 'Hit points',
    uses: 'Uses a day',
    choice: 'Largest foe',
    burst: 'Added to burst it',
    larger: 'Sizes above its own',
  };
  const labelOf = (key: string, { kind }: AbilityChoice) =>
    kind === 'sense' && key === 'amount'
      ? 'Feet'
      : (labels[key] ?? sentenceCase(key.replace(/[A-Z]/g, ' $&').toLowerCase()));
</script>

<div class="stack list">
  {#each rows as row (row.key)}
    {const { choice, place, figures } = $derived(row)}
    <div class="row bottom ability" role="group" aria-label={[choice.name, onWeapon(place)].join(' ').trim()}>
      <p><EntryLink name={choice.name} kind="abilities" /> <small class="soft">{onWeapon(place)}</small></p>
      <div class="grow row wrap bottom">
        {#each Object.entries(choice.figures) as [key, usual] (key)}
          {const isNumber = $derived(typeof usual === 'number')}
          <Field label={labelOf(key, choice)}>
            <input
              type={isNumber ? 'number' : 'text'}
              required={usual !== ''}
              min={isNumber ? 0 : undefined}
              size={Math.max(9, `${figures[key]}`.length)}
              placeholder={choice.examples[key] ? `e.g. ${choice.examples[key]}` : undefined}
              {@attach showing(figures[key])}
              oninput={({ currentTarget }) => setFigure(row, key, currentTarget)}
            />
          </Field>
        {/each}
      </div>
      <Button
        small
        variant="quiet"
        icon={X}
        label="Remove “{choice.name}”"
        onclick={() => apply(place, client.request('removeAbility', about(choice, place)))}
      />
    </div>
  {/each}
  <div class="row">
    <Popover label="Add a special ability" small>
      {#snippet trigger()}<Plus /> Add a special ability{/snippet}
      {#snippet children(close)}
        <div class="picker">
          <Picker
            label="Special ability"
            items={offers}
            loading={!asked.value}
            entryKind="abilities"
            text={({ choice }) => choice.name}
            detail={({ choice, place }) =>
              [choice.of && `the ${choice.of.toLowerCase()}’s`, onWeapon(place)].filter(Boolean).join(', ')}
            favored={({ choice }) => !choice.of}
            onpick={(offer) => (close(), add(offer))}
          />
        </div>
      {/snippet}
    </Popover>
    <small class={problem ? 'harm' : 'faint'} role="status">
      {problem || added || 'Any that a built-in monster has. Make your own under Powers or Features.'}
    </small>
  </div>
</div>

<style>
  .list {
    grid-column: 1 / -1;
    gap: var(--space-1);
  }

  .ability p {
    flex: 0 0 14rem;
    line-height: var(--control);
  }

  input[type='number'] {
    width: 4.5rem;
  }

  .picker {
    width: 24rem;
  }
</style>
