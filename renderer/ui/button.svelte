<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import KeyHint from './key-hint.svelte';
  import type { Icon, Variant } from './types';

  interface Props extends HTMLButtonAttributes {
    variant?: Variant;
    small?: boolean;
    icon?: Icon;
    /** Shown as a hint. The shortcut itself is registered with `useKeys`. */
    keys?: string;
    /** The name and tooltip of a button whose content does not say what it does. */
    label?: string;
  }

  let { variant = 'plain', small, icon: Glyph, keys, label, children, class: extra, ...rest }: Props = $props();
</script>

<button type="button" class={[variant, { small, square: !children }, extra]} aria-label={label} title={label} {...rest}>
  {#if Glyph}<Glyph />{/if}
  {@render children?.()}
  {#if keys}<KeyHint {keys} />{/if}
</button>
