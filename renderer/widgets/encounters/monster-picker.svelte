<script lang="ts">
  import { library } from '../bestiary/library.svelte';
  import { ARRIVAL_EXAMPLES, arrivalsFor, type Who } from '../table/arrivals';
  import LazyNpcDialog from '../npcs/lazy-npc-dialog.svelte';
  import { PhraseReader, whoIs } from '../npcs/phrase.svelte';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';

  let { onpick }: { onpick: (who: Who) => unknown } = $props();

  let query = $state('');
  let making = $state(false);
  const phrase = new PhraseReader(() => ({ text: query }));
</script>

<div class="stack">
  <Picker
    entryKind="monsters"
    label="Monster"
    placeholder={ARRIVAL_EXAMPLES}
    items={library.loaded ? arrivalsFor(query, phrase) : []}
    filter={false}
    text={({ label }) => label}
    detail={({ detail }) => detail}
    empty={phrase.refusal ?? 'No monster by that name. Give it hit points to add it anyway.'}
    loading={!library.loaded || phrase.waiting}
    onpick={({ who }) => Promise.resolve(who()).then((found) => found && onpick(found))}
    bind:query
    --list-height="15rem"
  />
  <Button onclick={() => (making = true)}>{phrase.made ? 'Look first' : 'Make an NPC'}</Button>
</div>
{#if making}
  <LazyNpcDialog
    text={phrase.made ? query : ''}
    seed={phrase.seed}
    action={{ label: 'Add', run: (made) => onpick(whoIs(made)) }}
    onclose={() => (making = false)}
  />
{/if}

<style>
  div {
    width: 25rem;
  }
</style>
