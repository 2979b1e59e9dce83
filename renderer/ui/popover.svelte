<script lang="ts">
  import type { Snippet } from 'svelte';
  import KeyHint from './key-hint.svelte';
  import type { Icon, Variant } from './types';

  interface Props {
    /** Names the popover, and the button too if it has no `trigger`. */
    label: string;
    /** The button's content. */
    trigger?: Snippet;
    variant?: Variant;
    small?: boolean;
    icon?: Icon;
    keys?: string;
    open?: boolean;
    role?: 'dialog' | 'menu';
    /** Rendered only while open, so a list can afford one on every number. Receives `close`. */
    children: Snippet<[close: () => void]>;
  }

  let {
    label,
    trigger,
    variant,
    small,
    icon: Glyph,
    keys,
    open = $bindable(false),
    role = 'dialog',
    children,
  }: Props = $props();
  const id = $props.id();
  let surface = $state<HTMLElement>();
  let openWhenPressed = false;

  function show(element: HTMLElement) {
    // A key can open it while its button is scrolled out of sight, where the browser would hide it too.
    element.previousElementSibling?.scrollIntoView({ block: 'nearest' });
    element.showPopover();
    const first = element.querySelector<HTMLElement>('[data-autofocus], input, select, [role=menuitem]:enabled');
    (first ?? element).focus();
  }

  // Hiding before removing lets the browser give the focus back.
  function close() {
    surface?.hidePopover();
    open = false;
  }

  // Left open behind the focus, it would cover the screen and take the next Esc.
  function onfocusout({ relatedTarget }: FocusEvent) {
    if (!(relatedTarget instanceof Element) || relatedTarget.closest('dialog') !== surface?.closest('dialog')) return;
    if (!surface.contains(relatedTarget) && relatedTarget !== surface.previousElementSibling) open = false;
  }

  // Pressing the button dismisses an open popover before the click arrives, which must not open it again.
  function toggle(event: MouseEvent) {
    if (open || (event.detail > 0 && openWhenPressed)) close();
    else open = true;
  }
</script>

<!-- Every number on a screen has one, so it is a plain button, and an anchor only while it is needed. -->
<button
  type="button"
  class={[variant, { small, square: !trigger }]}
  aria-label={trigger ? undefined : label}
  title={trigger ? undefined : label}
  style:anchor-name={open ? `--${id}` : undefined}
  aria-haspopup={role}
  aria-expanded={open}
  onpointerdown={() => (openWhenPressed = open)}
  onclick={toggle}
>
  {#if Glyph}<Glyph />{/if}{@render trigger?.()}{#if keys}<KeyHint {keys} />{/if}
</button>{#if open}
  <div
    bind:this={surface}
    popover="auto"
    {role}
    aria-label={label}
    tabindex="-1"
    style:position-anchor="--{id}"
    ontoggle={(event) => (open = event.newState === 'open')}
    {onfocusout}
    {@attach show}
  >
    {@render children(close)}
  </div>
{/if}

<style>
  div {
    inset: auto;
    width: max-content;
    max-width: min(30rem, 92vw);
    max-height: 80vh;
    margin: var(--space-1) 0;
    padding: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    outline: 0;
    background: var(--raised);
    color: var(--ink);
    font: var(--text-md) / 1.45 var(--sans);
    letter-spacing: normal;
    text-align: left;
    text-transform: none;
    white-space: normal;
    box-shadow: var(--shadow);
    cursor: auto;
    position-area: block-end span-inline-end;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
  }

  [role='menu'] {
    padding: var(--space-1);
  }
</style>
