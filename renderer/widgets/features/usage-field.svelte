<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import type { UsageWords } from '#shared/features/usages';
  import type { Reference } from '#shared/model/part-fields';
  import Popover from '../../ui/popover.svelte';
  import TopicPicker from './topic-picker.svelte';
  import { topicOf, type Topic } from './topics';

  interface Props {
    label: string;
    usages: UsageWords[];
    value: Reference | undefined;
    /** What choosing none of them is called. Without this, one must be chosen. */
    none?: string;
    onchange: (usage: UsageWords | undefined) => unknown;
  }

  let { label, usages, value, none, onchange }: Props = $props();
  const chosen = $derived(usages.find((each) => each.point === value?.point && each.case === value.case));
  const topics: (Topic & { usage?: UsageWords })[] = $derived([
    ...(none ? [{ label: none, chapter: '' }] : []),
    ...usages.map((usage) => ({ ...topicOf(usage), usage })),
  ]);
</script>

<div class="usage">
  <span class="label" aria-hidden="true">{label}</span>
  <Popover {label}>
    {#snippet trigger()}
      <span class="visually-hidden">{label}:</span>
      <span class="grow truncate" title={chosen?.label}>{chosen?.label ?? none ?? 'Choose one'}</span>
      <ChevronDown />
    {/snippet}
    {#snippet children(close)}
      <div class="list">
        <TopicPicker
          label="Search the list"
          {topics}
          onpick={({ usage }) => (close(), usage !== chosen && onchange(usage))}
          --list-height="min(18rem, 30vh)"
        />
      </div>
    {/snippet}
  </Popover>
</div>

<style>
  .usage {
    position: relative;
    display: flex;
    flex: 1 1 18rem;
    flex-direction: column;
    gap: 0.1875rem;
    min-width: 0;
    max-width: 34rem;

    > :global(button) {
      padding-inline: var(--space-2);
      border-color: var(--line-strong);
      background: light-dark(var(--raised), var(--sunken));
      font-weight: 400;
      text-align: left;
    }
  }

  .label {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
  }

  .list {
    width: 28rem;
    max-width: 100%;
  }
</style>
