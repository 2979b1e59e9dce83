<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import Image from '~icons/lucide/image';
  import ScrollText from '~icons/lucide/scroll-text';
  import { holdingKeys } from '../client/type-ahead';
  import Button from '../ui/button.svelte';
  import Confirm from '../ui/confirm.svelte';
  import Switch from '../ui/switch.svelte';
  import { client } from '../client/client.svelte';
  import { useFinds } from '../client/finds';

  const looks = {
    live: { icon: Eye, text: 'Preview' },
    blank: { icon: EyeOff, text: 'Blanked' },
    picture: { icon: Image, text: 'Picture' },
    note: { icon: ScrollText, text: 'Note' },
  };

  let warning = $state(false);
  let previewing = $state(false);
  const curtain = $derived(client.campaign?.curtain);
  const look = $derived(looks[curtain?.kind ?? 'live']);

  function toggle() {
    const { open, secondDisplay } = client.projection;
    if (open || secondDisplay !== false) client.host.project(!open);
    else warning = true;
  }

  useFinds(() => [
    { label: `${client.projection.open ? 'Close' : 'Open'} the players’ screen`, kind: 'Action', run: toggle },
    { label: 'Preview the players’ screen', kind: 'Action', run: () => (previewing = true) },
    {
      label: curtain ? 'Show the game to the players again' : 'Blank the players’ screen',
      kind: 'Action',
      run: () => client.run({ type: 'campaign.curtain', curtain: curtain ? null : { kind: 'blank' } }),
    },
  ]);
</script>

<Switch label="Players’ screen" checked={client.projection.open} onchange={toggle} />

<Button variant="quiet" icon={look.icon} aria-haspopup="dialog" onclick={() => (previewing = true)}>{look.text}</Button>

{#if previewing}
  {#await holdingKeys(import('../players/preview-dialog.svelte')) then preview}
    <preview.default onclose={() => (previewing = false)} />
  {/await}
{/if}

{#if warning}
  <Confirm
    title="There is only one display"
    action="Open it here"
    onconfirm={() => client.host.project(true)}
    onclose={() => (warning = false)}
  >
    <p>The players’ screen will open as a window beside yours.</p>
    <p class="soft">
      If a TV mirrors this display, the players can see your window too. Set it to extend the desktop instead.
    </p>
  </Confirm>
{/if}
