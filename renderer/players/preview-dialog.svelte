<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import Image from '~icons/lucide/image';
  import Images from '~icons/lucide/images';
  import { isShown, screenParts, type ScreenPart } from '#shared/model/players-see';
  import type { State } from '#shared/model/state';
  import type { PlayersView } from '#shared/views/players-view';
  import { client } from '../client/client.svelte';
  import { navigation } from '../client/navigation.svelte';
  import PictureInput from '../widgets/pictures/picture-input.svelte';
  import { SCREEN_SIZE, type ScaledPicture } from '../widgets/pictures/pictures';
  import Button from '../ui/button.svelte';
  import Dialog from '../ui/dialog.svelte';
  import Switch from '../ui/switch.svelte';
  import Stage from './stage.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let view = $state.raw<PlayersView | null>(null);
  const parts = Object.keys(screenParts) as ScreenPart[];
  let picture: PictureInput;
  const curtain = $derived(client.campaign?.curtain);
  const showing = $derived(curtain?.kind);
  const options = $derived(client.campaign?.options ?? {});

  $effect(() => {
    if (client.view?.campaign)
      client.attempt('playersView', {}).then((result) => (view = result.ok ? result.value : null));
  });

  const draw = (curtain: State['curtain']) => client.run({ type: 'campaign.curtain', curtain });
  const show = (scaled: ScaledPicture) => client.run({ type: 'picture.show', ...scaled });

  const choose = (part: ScreenPart, shown: boolean) =>
    client.run({ type: 'campaign.options', playersSee: { ...client.campaign?.options.playersSee, [part]: shown } });

  function openPictures() {
    onclose();
    navigation.overlay = 'pictures';
  }
</script>

<Dialog title="What the players see" width="60rem" {onclose}>
  <div class="both">
    <div class="preview">
      {#if view}<Stage {view} />{/if}
    </div>
    <fieldset>
      <legend>Their screen shows</legend>
      {#each parts as part (part)}
        <Switch
          label={screenParts[part].label}
          checked={isShown(options, part)}
          onchange={(shown) => choose(part, shown)}
        />
      {/each}
      {#if curtain?.kind === 'picture'}
        <Switch
          label="The order, beside the picture"
          checked={!!curtain.beside}
          onchange={(beside) => draw({ ...curtain, beside })}
        />
      {/if}
    </fieldset>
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
  .both {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 16rem;
    align-items: start;
    gap: var(--space-4);
  }

  fieldset {
    display: grid;
    gap: var(--space-2);
  }

  .preview {
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
</style>
