<script lang="ts">
  import Confirm from '../ui/confirm.svelte';
  import Switch from '../ui/switch.svelte';
  import { client } from './client.svelte';
  import { useFinds } from './finds';

  let warning = $state(false);

  function toggle() {
    const { open, secondDisplay } = client.projection;
    if (open || secondDisplay) client.host.project(!open);
    else warning = true;
  }

  useFinds(() => [
    { label: `${client.projection.open ? 'Close' : 'Open'} the players’ screen`, kind: 'Action', run: toggle },
  ]);
</script>

<Switch label="Players’ screen" checked={client.projection.open} onchange={toggle} />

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
