<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleChoices } from '#shared/model/state';
  import { client } from '../app/client.svelte';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Segmented from '../ui/segmented.svelte';
  import { Asked } from '../app/asked.svelte';
  import ChangeReview from './change-review.svelte';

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

<Dialog {title} width="48rem" {onclose} onsubmit={adopt}>
  {@render children()}
  <section aria-label="What would change">
    <h3 class="caption">What would change</h3>
    <ChangeReview {preview} />
  </section>
  {#snippet footer()}
    <Segmented label="How to use it" hideLabel options={ways} bind:value={only} />
    <span class="grow"></span>
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!preview.value?.lines.length}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  section {
    flex: none;
    min-height: 9rem;
  }
</style>
