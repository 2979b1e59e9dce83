<script lang="ts">
  import { foesText } from '#shared/model/challenge';
  import { client } from '../../client/client.svelte';
  import { DocumentList } from '../../client/document-list.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import type { Who } from '../table/arrivals';
  import { byName } from '../../ui/by-name';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import { toast } from '../../ui/toasts.svelte';
  import { savingPortraits, withArrival } from './arrivals';

  /** Picking an encounter, or naming a new one, adds `who` to it. */
  let {
    name: called,
    who,
    onpick,
  }: { name: string; who: () => Promise<Who | undefined>; onpick: () => unknown } = $props();

  const list = new DocumentList('encounter');
  let query = $state('');
  const prepared = $derived(
    (list.all ?? [])
      .map(({ id, value: { name } }) => ({ id, name }))
      .sort((one, other) => byName(one.name, other.name)),
  );
  const items = $derived([
    ...search(prepared, query, ({ name }) => name),
    { id: null, name: query.trim().slice(0, 200) || called },
  ]);

  async function addTo({ id: picked, name }: (typeof items)[number]) {
    const asked = who();
    const id = picked ?? crypto.randomUUID();
    onpick();
    const arriving = await asked;
    const held = await client.attempt('encounter', { id });
    if (!held.ok || !arriving) return;
    const groups = withArrival(held.value?.groups ?? [], arriving);
    const saving = { type: 'encounter.save' as const, id, name, ...held.value, groups };
    if (!(await client.runTogether([...savingPortraits([arriving]), saving]))) return;
    const action = { label: 'Show', run: () => navigation.go('Encounters', id) };
    toast(`Added ${foesText([arriving])} to “${name}”.`, { action });
  }
</script>

<div>
  <Picker
    label="Find an encounter, or name a new one"
    items={list.all ? items : []}
    filter={false}
    text={({ name }) => name}
    detail={({ id }) => (id ? '' : 'New encounter')}
    loading={!list.all}
    onpick={addTo}
    bind:query
    --list-height="15rem"
  />
</div>

<style>
  div {
    width: 21rem;
  }
</style>
