<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { CampaignView } from '#shared/views/dm-view';
  import { dismissReport } from '../widgets/log/report';
  import QuestionPanel from '../widgets/questions/question-panel.svelte';
  import Button from '../ui/button.svelte';
  import EmptyState from '../ui/empty-state.svelte';
  import Loading from '../ui/loading.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { navigation } from '../client/navigation.svelte';
  import { currentScreen } from './screens';
  import TopBar from './top-bar.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
  const name = $derived(campaign.name);
  untrack(() => navigation.resume(campaign.fight?.started ?? false));
  $effect(() => navigation.screen && untrack(dismissReport));
  // What a toast offers to do belongs to the campaign that was open.
  onMount(() => toasts.dismissOffers());
</script>

<svelte:head><title>{name} · Rule Zero</title></svelte:head>

{#snippet failure(retry: () => void)}
  <EmptyState title="This screen could not be shown" text="Everything that you did before this is saved.">
    <Button variant="primary" onclick={retry}>Try again</Button>
  </EmptyState>
{/snippet}

<TopBar {campaign} />
<main>
  {#if campaign.waiting && !currentScreen()?.placesQuestions}
    <div class="question"><QuestionPanel {campaign} /></div>
  {/if}
  <div class="screen">
    {#key navigation.screen}
      <svelte:boundary onerror={(error) => reportError(error)}>
        {#await currentScreen()?.load()}
          <Loading />
        {:then loaded}
          {#if loaded}<loaded.default {campaign} />{/if}
        {:catch}
          {@render failure(() => location.reload())}
        {/await}
        {#snippet failed(_error, reset)}{@render failure(reset)}{/snippet}
      </svelte:boundary>
    {/key}
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
  }

  .question:has(> :global(form)) {
    padding: var(--space-3) var(--space-5) 0;
  }

  .screen {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
</style>
