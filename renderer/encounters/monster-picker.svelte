<script lang="ts">
  import { challengeText, foesText } from '#shared/model/challenge';
  import type { Sheet, SheetInput } from '#shared/model/sheet';
  import { sentenceCase } from '#shared/model/words';
  import { library } from '../bestiary/library.svelte';
  import { readArrival } from '../table/shorthand';
  import Picker from '../ui/picker.svelte';
  import { search } from '../ui/search';

  interface Picked<Form = Sheet> {
    name: string;
    count: number;
    sheet: Form;
  }

  let { onpick }: { onpick: (picked: Picked) => unknown } = $props();

  let query = $state('');
  const { monsters, loaded } = $derived(library);

  const options = $derived.by((): Picked<SheetInput>[] => {
    if (!loaded) return [];
    const { name, count, hp, mayBeCount } = readArrival(query);
    const found =
      hp === null || mayBeCount ? search(monsters, name.replace(/(?<=..)s$/i, ''), (each) => each.name) : [];
    return [
      ...found.map(({ name, sheet }) => ({ name, sheet, count: hp ?? count })),
      ...(hp === null ? [] : [{ name: sentenceCase(name), count, sheet: { hp, assumed: true } }]),
    ];
  });
</script>

<div>
  <Picker
    label="Monster"
    placeholder="6 goblins, or a name and hp: Bandit 11"
    items={options}
    filter={false}
    text={(picked) => foesText([picked])}
    detail={({ sheet: { cr, hp } }) => `${cr ? `CR ${challengeText(cr)} · ` : ''}${hp} hp`}
    empty={loaded ? 'No monster by that name. Give it hit points to add it anyway.' : 'Loading…'}
    onpick={({ sheet, ...picked }) => onpick({ ...picked, sheet: { cr: null, ...sheet } as Sheet })}
    bind:query
    --list-height="15rem"
  />
</div>

<style>
  div {
    width: 23rem;
  }
</style>
