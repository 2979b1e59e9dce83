<script lang="ts">
  import { metamagicSwitches } from '#shared/content/feats/metamagic';
  import { castingSwitches } from '#shared/rules/resolution/powers/casting-switches';
  import { client } from '../../client/client.svelte';
  import AttackSwitches from '../table/attack-switches.svelte';
  import { casting } from './casting.svelte';
  import { rodSwitches } from './repertoire';

  let { caster }: { caster: string | null } = $props();

  const creature = $derived(client.campaign?.creatures[caster ?? '']);
  const rods = $derived(rodSwitches(creature, client.campaign?.now ?? 0));
</script>

<AttackSwitches
  label="How it is cast"
  offered={[...rods, ...castingSwitches(metamagicSwitches)]}
  usual={['threatened', 'cast defensively', ...rods.map(({ id }) => id), ...(creature?.metamagic ?? [])]}
  bind:value={() => casting.switchesOf(caster), (switches) => casting.setSwitches(caster, switches)}
/>
