<script lang="ts">
  import { castingSwitches } from '#shared/rules/powers/casting-switches';
  import { client } from '../app/client.svelte';
  import AttackSwitches from '../table/attack-switches.svelte';
  import { casting } from './casting.svelte';
  import { metamagicOf } from './repertoire';

  let { caster }: { caster: string | null } = $props();

  const sheet = $derived(client.campaign?.creatures[caster ?? '']?.sheet);
</script>

<AttackSwitches
  label="How it is cast"
  offered={castingSwitches}
  usual={['threatened', 'cast defensively', ...(sheet ? metamagicOf(sheet) : [])]}
  bind:value={() => casting.switchesOf(caster), (switches) => casting.setSwitches(caster, switches)}
/>
