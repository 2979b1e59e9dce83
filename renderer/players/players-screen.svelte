<script lang="ts">
  import { players } from './client';
</script>

<main aria-busy={!players.view}>
  <h1>Rule Zero</h1>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100vh;
  }
</style>
