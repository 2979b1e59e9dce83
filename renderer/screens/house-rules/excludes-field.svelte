<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import type { CatalogueEntry } from '#shared/house-rules/catalogue';
  import Chip from '../../ui/chip.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import RuleSection from './rule-section.svelte';

  interface Props {
    excludes: string[];
    /** Every other rule. */
    rules: CatalogueEntry[];
    onchange: (excludes: string[] | undefined) => unknown;
  }

  let { excludes, rules, onchange }: Props = $props();

  function remove(id: string) {
    const left = excludes.filter((each) => each !== id);
    onchange(left.length > 0 ? left : undefined);
  }
</script>

<RuleSection title="Cannot be used with">
  {#snippet action()}
    <Popover label="Add a rule" small variant="quiet" icon={Plus}>
      {#snippet trigger()}Add a rule{/snippet}
      {#snippet children(close)}
        <Picker
          label="Find a rule"
          items={rules.filter(({ id }) => !excludes.includes(id))}
          text={({ title }) => title}
          onpick={({ id }) => (close(), onchange([...excludes, id]))}
          --list-height="min(18rem, 30vh)"
        />
      {/snippet}
    </Popover>
  {/snippet}
  <div class="row wrap">
    {#each rules.filter(({ id }) => excludes.includes(id)) as { id, title } (id)}
      <Chip remove={{ label: `Allow “${title}”`, run: () => remove(id) }}>{title}</Chip>
    {:else}
      <p class="faint">Only rules that replace the same number or outcome.</p>
    {/each}
  </div>
</RuleSection>
