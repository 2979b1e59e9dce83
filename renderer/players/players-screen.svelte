<script lang="ts">
  import { players } from './client';
  import Stage from './stage.svelte';
</script>

<main aria-busy={!players.view}>
  {#if players.view}<Stage view={players.view} />{/if}
</main>

<style>
  main {
    height: 100vh;
  }
</style>
