<script lang="ts">
  import { library } from '../bestiary/library.svelte';
  import { arrivalsFor, type Who } from '../table/arrivals';
  import Picker from '../../ui/picker.svelte';

  let { onpick }: { onpick: (who: Who) => unknown } = $props();

  let query = $state('');
</script>

<div>
  <Picker
    entryKind="monsters"
    label="Monster"
    placeholder="6 goblins, or a name and hp: Bandit 11"
    items={library.loaded ? arrivalsFor(query) : []}
    filter={false}
    text={({ label }) => label}
    detail={({ detail }) => detail}
    empty="No monster by that name. Give it hit points to add it anyway."
    loading={!library.loaded}
    onpick={({ who }) => onpick(who())}
    bind:query
    --list-height="15rem"
  />
</div>

<style>
  div {
    width: 23rem;
  }
</style>
