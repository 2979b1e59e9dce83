<script lang="ts">
  import { sortBy } from 'es-toolkit';
  import type { Power } from '#shared/model/power';
  import { formProblem } from '#shared/content/spells/form-limits';
  import { client } from '../../client/client.svelte';
  import type { LibraryMonster } from '../bestiary/library.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Picker from '../../ui/picker.svelte';
  import { casting, type Draft } from './casting.svelte';

  interface Props {
    draft: Draft;
    power: Power;
    monsters: readonly LibraryMonster[];
    onclose: () => void;
  }

  let { draft, power, monsters, onclose }: Props = $props();

  const creatures = $derived(client.campaign?.creatures ?? {});
  const subject = $derived(creatures[(power.aim === 'self' && draft.caster) || (draft.targets[0] ?? '')]);
  const level = $derived(
    power.casterLevel ?? (creatures[draft.caster ?? '']?.sheet.casterLevel || subject?.level) ?? 1,
  );
  const change = $derived(power.outcomes.find((outcome) => outcome.kind === 'form'));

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
