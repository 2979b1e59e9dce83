<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleChoices } from '#shared/model/state';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import { Asked } from '../../client/asked.svelte';
  import ChangeReview from './change-review.svelte';
  import RuleSection from './rule-section.svelte';

  interface Props {
    title: string;
    action: string;
    /** A set of rules to take on, from a preset or a file. */
    rules: RuleChoices | undefined;
    /** Whether every other rule is switched off. */
    only?: boolean;
    onclose: () => unknown;
    children: Snippet;
  }

  let { title, action, rules, only = $bindable(false), onclose, children }: Props = $props();

  const command = $derived(rules && { type: 'rules.set' as const, rules, only });
  const preview = new Asked('preview', () => command && { command });
  const ways = [
    { value: true, label: 'In place of my rules' },
    { value: false, label: 'Mixed in with them' },
  ];

  async function adopt() {
    if (command && (await client.run(command))) onclose();
  }
</script>

<Dialog {title} width="56rem" {onclose} onsubmit={adopt}>
  {@render children()}
  <div class="review"><RuleSection title="What would change"><ChangeReview {preview} /></RuleSection></div>
  {#snippet footer()}
    <Segmented label="How to use it" hideLabel options={ways} bind:value={only} />
    <span class="grow"></span>
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!preview.value?.lines.length}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  .review {
    flex: none;
    min-height: 9rem;
  }
</style>
