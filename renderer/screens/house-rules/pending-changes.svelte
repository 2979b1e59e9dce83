<script lang="ts">
  import ChevronDown from '~icons/lucide/chevron-down';
  import ChevronUp from '~icons/lucide/chevron-up';
  import { plural } from '#shared/model/words';
  import { useKeys } from '../../client/keys.svelte';
  import Button from '../../ui/button.svelte';
  import { Asked } from '../../client/asked.svelte';
  import ChangeReview from './change-review.svelte';
  import { draft } from './draft.svelte';

  /** Under the rule editor, which needs the room, it shows only warnings until the DM asks for the rest. */
  let { folds }: { folds: boolean } = $props();

  let unfolded = $state(false);
  const preview = new Asked('preview', () => ({ command: { type: 'rules.set' as const, rules: draft.changes } }));

  useKeys('House rules', [
    { keys: 'a', label: 'Apply the changes to the rules', when: () => !!preview.value, run: () => draft.apply() },
  ]);
</script>

<section aria-label="Changes not yet applied">
  <header class="row">
    <h2 class="caption house">If you apply this</h2>
    <span class="grow">
      {#if folds}
        <Button
          variant="quiet"
          small
          icon={unfolded ? ChevronDown : ChevronUp}
          aria-expanded={unfolded}
          onclick={() => (unfolded = !unfolded)}
        >
          {preview.value?.creatures.length
            ? `Changes to ${plural(preview.value.creatures.length, 'creature')}`
            : 'Details'}
        </Button>
      {/if}
    </span>
    <Button variant="quiet" onclick={() => draft.discard()}>Discard</Button>
    <Button variant="primary" keys="a" disabled={!preview.value} onclick={() => draft.apply()}>Apply</Button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div tabindex="0"><ChangeReview {preview} brief={folds && !unfolded} /></div>
</section>

<style>
  section {
    flex: none;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--house);
    border-radius: var(--radius-lg);
    background: var(--house-wash);
  }

  h2 {
    color: var(--house);
  }

  div {
    max-height: 24vh;
    overflow: auto;
  }
</style>
