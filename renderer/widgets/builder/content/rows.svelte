<script lang="ts" generics="Item">
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import type { Snippet } from 'svelte';
  import { sentenceCase, withArticle } from '#shared/model/words';
  import Button from '../../../ui/button.svelte';
  import { withItem } from '../../../ui/patched';

  interface Props {
    /** What one row is, in lower case. */
    one: string;
    items: Item[] | undefined;
    blank: Item;
    onchange: (items: Item[]) => unknown;
    row: Snippet<[item: Item, set: (item: Item) => void]>;
  }

  let { one, items = [], blank, onchange, row }: Props = $props();
</script>

{#each items as item, index (index)}
  <div class="item" role="group" aria-label="{sentenceCase(one)} {index + 1}">
    <div class="row wrap grow">{@render row(item, (next) => onchange(withItem(items, index, next)))}</div>
    <Button
      variant="quiet"
      small
      icon={X}
      label="Remove this {one}"
      onclick={() => onchange(withItem(items, index, null))}
    />
  </div>
{/each}
<div>
  <Button small icon={Plus} data-repeats onclick={() => onchange([...items, structuredClone(blank)])}>
    Add {withArticle(one)}
  </Button>
</div>

<style>
  .item {
    display: flex;
    align-items: start;
    width: 100%;
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }

  .item > div {
    align-items: start;
  }
</style>
