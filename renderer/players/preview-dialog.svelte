<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import Image from '~icons/lucide/image';
  import Images from '~icons/lucide/images';
  import type { State } from '#shared/model/state';
  import type { PlayersView } from '#shared/views/players-view';
  import { client } from '../client/client.svelte';
  import { navigation } from '../client/navigation.svelte';
  import PictureInput from '../widgets/pictures/picture-input.svelte';
  import { SCREEN_SIZE, type ScaledPicture } from '../widgets/pictures/pictures';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Stage from './stage.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let view = $state.raw<PlayersView | null>(null);
  let picture: PictureInput;
  const showing = $derived(client.campaign?.curtain?.kind);

  $effect(() => {
    if (client.view?.campaign)
      client.attempt('playersView', {}).then((result) => (view = result.ok ? result.value : null));
  });

  const draw = (curtain: State['curtain']) => client.run({ type: 'campaign.curtain', curtain });
  const show = (scaled: ScaledPicture) => client.run({ type: 'picture.show', ...scaled });

  function openPictures() {
    onclose();
    navigation.overlay = 'pictures';
  }
</script>

<Dialog title="What the players see" width="48rem" {onclose}>
  <div class="preview">
    {#if view}<Stage {view} />{/if}
  </div>
  <PictureInput bind:this={picture} {...SCREEN_SIZE} onscaled={show} />
  {#snippet footer()}
    <p class="grow faint">{client.projection.open ? 'Their screen is on.' : 'Their screen is off.'}</p>
    <Button icon={Eye} aria-pressed={!showing} onclick={() => showing && draw(null)}>The game</Button>
    <Button
      icon={EyeOff}
      aria-pressed={showing === 'blank'}
      data-autofocus
      onclick={() => draw(showing === 'blank' ? null : { kind: 'blank' })}
    >
      Blank
    </Button>
    <Button icon={Image} aria-pressed={showing === 'picture'} onclick={() => picture.choose()}>A picture…</Button>
    <Button icon={Images} onclick={openPictures}>Your pictures</Button>
  {/snippet}
</Dialog>

<style>
  .preview {
    flex: none;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
</style>
