<script lang="ts">
  import History from '~icons/lucide/history';
  import Info from '~icons/lucide/info';
  import Library from '~icons/lucide/library';
  import Swords from '~icons/lucide/swords';
  import Upload from '~icons/lucide/upload';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import RescueOffer from '../backups/rescue-offer.svelte';
  import Button from '../../ui/button.svelte';
  import mark from '../../ui/mark.svg';
  import { createSample, importCampaign } from './actions';
  import NewCampaignFields from './new-campaign-fields.svelte';

  let fields: NewCampaignFields;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    fields.create();
  }
</script>

<svelte:head><title>Rule Zero</title></svelte:head>

<main>
  <header>
    <div class="ornament row"><img src={mark} alt="" /></div>
    <h1>Rule Zero</h1>
    <p class="soft"><i>Run 3.5 by your own table’s rules.</i></p>
  </header>
  <RescueOffer />
  <div class="choices framed">
    <form class="stack" aria-labelledby="begin" onsubmit={submit}>
      <h2 id="begin">Begin a campaign</h2>
      <NewCampaignFields bind:this={fields} />
      <Button type="submit" variant="primary">Create campaign</Button>
    </form>
    <section class="stack" aria-labelledby="sample">
      <h2 id="sample">Or look around first</h2>
      <p class="prose soft">
        Four adventurers stand ready, with a fight laid out before them. Roll initiative, change a rule, let someone
        die. Whatever you do can be undone.
      </p>
      <Button icon={Swords} onclick={createSample}>Open the sample campaign</Button>
    </section>
  </div>
  <footer class="row">
    <Button variant="quiet" icon={Upload} onclick={importCampaign}>Import a campaign</Button>
    <Button variant="quiet" icon={History} onclick={() => (navigation.overlay = 'backups')}>Backups</Button>
    {#if client.view?.campaigns.length}
      <Button variant="quiet" icon={Library} onclick={() => (navigation.overlay = 'campaigns')}>All campaigns</Button>
    {/if}
    <Button variant="quiet" icon={Info} onclick={() => (navigation.overlay = 'about')}>About</Button>
  </footer>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    place-content: safe center;
    justify-items: center;
    gap: var(--space-5);
    margin: var(--space-3);
    padding: var(--space-3);
    border: 3px double var(--line);
    overflow: auto;
  }

  header {
    text-align: center;
  }

  .ornament {
    gap: var(--space-4);

    &::before,
    &::after {
      content: '';
      width: 7rem;
      border-top: 3px double var(--line-strong);
    }
  }

  img {
    width: 4.5rem;
    height: 4.5rem;
  }

  h1 {
    margin-top: var(--space-2);
    font-size: 3.25rem;
    font-weight: 500;
  }

  i {
    font-size: 1.0625rem;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 23rem));

    > * {
      min-height: 19rem;
      padding: var(--space-5);
    }

    :global(button) {
      min-height: 2.25rem;
      margin-top: auto;
    }
  }

  section {
    border-left: 1px solid var(--line);
  }

  .prose::first-letter {
    margin-right: 0.4rem;
    color: var(--ink);
    initial-letter: 2;
  }
</style>
