<script lang="ts">
  import { sortBy } from 'es-toolkit';
  import type { Offer } from '#shared/views/power-offers';
  import { formProblem } from '#shared/content/spells/form-limits';
  import { client } from '../../client/client.svelte';
  import type { LibraryMonster } from '../bestiary/library.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Picker from '../../ui/picker.svelte';
  import { casting, type Draft } from './casting.svelte';

  interface Props {
    draft: Draft;
    offer: Offer;
    monsters: readonly LibraryMonster[];
    onclose: () => void;
  }

  let { draft, offer, monsters, onclose }: Props = $props();

  const { power } = $derived(offer);
  const creatures = $derived(client.campaign?.creatures ?? {});
  const subject = $derived(creatures[(power.aim === 'self' && draft.caster) || (draft.targets[0] ?? '')]);
  const level = $derived(
    draft.casterLevel ??
      offer.casterLevel ??
      power.casterLevel ??
      (creatures[draft.caster ?? '']?.sheet.casterLevel || subject?.level) ??
      1,
  );
  const change = $derived(offer.form);

  /** The forms that the book allows come first, the strongest at the top unless the change is a curse. */
  const forms = $derived(
    sortBy(
      monsters.map(({ name, sheet }) => ({
        name,
        sheet,
        problem: subject ? formProblem(subject.sheet, sheet, level, change?.wild, change?.sort) : null,
      })),
      [
        ({ problem }) => Number(problem !== null),
        ({ sheet }) => (sheet.cr ?? 0) * (change?.sort === 'harmless' ? 1 : -1),
      ],
    ),
  );
</script>

<Dialog title={power.name} width="36rem" {onclose}>
  <Picker
    label="The new form"
    placeholder="Type a few letters of the new form"
    items={forms}
    text={({ name }) => name}
    detail={({ sheet: { size = 'Medium', type = 'Humanoid' }, problem }) => problem ?? `${size} ${type.toLowerCase()}`}
    onpick={({ name, sheet }) => casting.advance({ ...draft, form: { name, sheet } })}
    --list-height="19rem"
  />
</Dialog>
