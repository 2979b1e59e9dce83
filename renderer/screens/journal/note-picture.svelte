<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import PanelLeft from '~icons/lucide/panel-left';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import { pictureUrl } from '../../widgets/pictures/pictures';

  let { id, name }: { id: string; name: string } = $props();

  const loading = $derived(pictureUrl(id));
  const curtain = $derived(client.campaign?.curtain);
  const isUp = (beside: boolean) =>
    curtain?.kind === 'picture' && curtain.picture === id && !!curtain.beside === beside;

  /** Taking down a picture that covered the game leaves the screen blank, since what is behind it may not be ready. */
  function toggle(beside: boolean) {
    const after = beside ? null : { kind: 'blank' as const };
    return client.run({
      type: 'campaign.curtain',
      curtain: isUp(beside) ? after : { kind: 'picture', picture: id, beside },
    });
  }
</script>

<span class="picture">
  {#await loading then url}<img src={url} alt={name} />{/await}
  <span class="row">
    <Button small icon={Eye} aria-pressed={isUp(false)} onclick={() => toggle(false)}>Show the picture</Button>
    <Button small icon={PanelLeft} aria-pressed={isUp(true)} onclick={() => toggle(true)}>Beside the order</Button>
  </span>
</span>

<style>
  .picture {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
    margin-block: var(--space-2);
    font-family: var(--sans);
  }

  img {
    max-width: 100%;
    max-height: 20rem;
    border-radius: var(--radius);
  }
</style>
