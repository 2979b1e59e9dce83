<script lang="ts"></script>

<label class="stack faint">Loading…<progress></progress></label>

<style>
  label {
    align-items: center;
    justify-content: center;
    height: 100%;
    /* Most waits are over before it would be worth showing. */
    animation: unseen 60ms step-end;
  }

  progress {
    accent-color: var(--ink-soft);
  }

  @keyframes unseen {
    from {
      visibility: hidden;
    }
    to {
      visibility: hidden;
    }
  }
</style>
