<script lang="ts">
  import Check from '~icons/lucide/check';
  import ChevronDown from '~icons/lucide/chevron-down';
  import ChevronRight from '~icons/lucide/chevron-right';
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { isEqual } from 'es-toolkit';
  import type { Names } from '#shared/formula/names';
  import type { Feature } from '#shared/model/feature';
  import { featureName } from '#shared/model/feature-text';
  import type { Part } from '#shared/model/part';
  import { isTypable, namesIn, retyped, typedNames } from '#shared/model/feature-line';
  import { sentenceCase } from '#shared/model/words';
  import { Asked } from '../../client/asked.svelte';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import { withItem } from '../../ui/patched';
  import TextField from '../../ui/text-field.svelte';
  import { freshPart, partKinds } from './part-kinds';

  interface Props {
    label?: string;
    features: Feature[] | undefined;
    /** The name of what holds them, such as the sword or the feat, which a feature without a name goes by. */
    title?: string;
    /** What holds them lends its name to a feature that has none, so a new one follows it through a renaming. */
    lendsName?: boolean;
    example?: string;
    /** In an effect, what the amounts of modifiers and defences may name, since they are settled as it is made. */
    amountNames?: Names;
    onchange: (features: Feature[]) => unknown;
  }

  let {
    label = 'Features',
    features = [],
    title,
    lendsName,
    example = 'evasion, sneak attack +3d6',
    amountNames,
    onchange,
  }: Props = $props();

  let typing = $state('');
  const typed = $derived(typedNames(features));
  let open = $state<number | null>(null);

  const asked = new Asked('readFeatures', () =>
    features.length > 0 ? { features: $state.snapshot(features as unknown[]), inEffect: !!amountNames } : undefined,
  );
  const readings = $derived(asked.value?.length === features.length ? asked.value : []);
  const onlyWords = $derived(features.filter((each, index) => isTypable(each) && readings[index]?.says.length === 0));

  function type(text: string) {
    const opened = open === null ? undefined : features[open];
    const changed = retyped(namesIn((typing = text)), features);
    open = opened ? changed.indexOf(opened) : null;
    onchange(changed);
  }

  function add(blank: Part) {
    open = features.length;
    onchange([...features, { ...(!lendsName && { name: title?.trim() || 'New feature' }), parts: [freshPart(blank)] }]);
  }

  function remove(index: number) {
    open = null;
    onchange(withItem(features, index, null));
  }

  const items = Object.values(partKinds).map(({ label, blank }) => ({ label, run: () => add(blank) }));
</script>

<div class="stack list">
  <div class="row typing">
    <div class="grow">
      <TextField
        {label}
        placeholder="e.g. {example}"
        value={isEqual(namesIn(typing), typed) ? typing : typed.join(', ')}
        onchange={type}
      />
    </div>
    <Menu label="Make a feature" {items}>{#snippet trigger()}<Plus /> Make a feature{/snippet}</Menu>
  </div>
  {#if onlyWords.length > 0}
    <small class="faint">Only words, for you to rule on: {onlyWords.map(featureName).join(', ')}.</small>
  {/if}
  {#each features as feature, index (index)}
    {const reading = $derived(readings[index])}
    {const name = $derived(sentenceCase(featureName(feature) || title || 'Unnamed'))}
    {#if !isTypable(feature)}
      <div role="group" aria-label="Feature: {name}" class={['stack own', { open: open === index }]}>
        <div class="row line">
          <Button
            small
            variant="quiet"
            icon={open === index ? ChevronDown : ChevronRight}
            aria-expanded={open === index}
            onclick={() => (open = open === index ? null : index)}
          >
            {name}
          </Button>
          <small class={['grow', reading?.problem ? 'harm' : 'soft']}>
            {reading?.problem ?? reading?.says.join(' ')}
          </small>
          <Button small variant="quiet" icon={X} label="Remove “{name}”" onclick={() => remove(index)} />
        </div>
        {#if open === index}
          {#await import('./feature-form.svelte') then { default: FeatureForm }}
            <FeatureForm
              {feature}
              title={title ?? ''}
              {amountNames}
              onchange={(changed) => onchange(withItem(features, index, changed))}
            />
          {/await}
        {/if}
      </div>
    {:else if reading?.says.length}
      <small class="understood soft"><Check /><span><strong>{name}:</strong> {reading.says.join(' ')}</span></small>
    {/if}
  {/each}
</div>

<style>
  .list {
    grid-column: 1 / -1;
    gap: var(--space-1);
    width: 100%;
  }

  .typing {
    align-items: end;
  }

  .line {
    align-items: start;
  }

  .line small {
    padding-top: 0.2rem;
  }

  .own {
    gap: var(--space-2);
  }

  .open {
    margin-block: var(--space-1);
    padding: 0 0 var(--space-2) var(--space-3);
    border-left: 2px solid var(--line-strong);
  }

  .understood {
    display: flex;
    gap: var(--space-1);
  }

  .understood :global(svg) {
    flex: none;
    color: var(--heal);
  }

  strong {
    color: var(--ink);
    font-weight: 500;
  }
</style>
