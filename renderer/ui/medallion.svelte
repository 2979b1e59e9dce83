<script lang="ts">
  /** A portrait, or the initial in its place. A foe's is square, so sides differ by more than colour. */
  let { name, url, foe = false }: { name: string; url?: string; foe?: boolean } = $props();
</script>

<span class={{ foe }} aria-hidden="true">
  {#if url}<img src={url} alt="" />{:else}{[...name][0]}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border: max(1px, 0.05em) solid var(--ally);
    border-radius: 50%;
    background: var(--ally-wash);
    color: var(--ally);
    font: 600 calc(var(--size, 2.25rem) / 2) / 1 var(--serif);
  }

  .foe {
    border-color: var(--ink-faint);
    border-radius: 8%;
    background: var(--raised);
    color: var(--ink-soft);
  }

  img {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: cover;
    object-position: top;
  }
</style>
