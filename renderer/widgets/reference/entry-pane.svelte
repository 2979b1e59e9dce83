<script lang="ts">
  import ArrowLeft from '~icons/lucide/arrow-left';
  import X from '~icons/lucide/x';
  import { onMount } from 'svelte';
  import { figuresText } from '#shared/model/power-extent';
  import { Asked } from '../../client/asked.svelte';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import { topDialog } from '../../ui/dialogs.svelte';
  import { rewindOn } from '../../ui/rewind.svelte';
  import EntryPage from './entry-page.svelte';
  import { reader } from './reader.svelte';

  const wanted = $derived(reader.trail.at(-1));
  const listed = $derived(wanted && reader.names?.find(wanted.name, wanted.kind));
  const asked = new Asked('entry', () => listed && { kind: listed.kind, id: listed.id });
  const offers = new Asked('ownPowers', () => (wanted?.of ? { creature: wanted.of, unlisted: true } : undefined));
  const cast = $derived.by(() => {
    const caster = client.campaign?.creatures[wanted?.of ?? '']?.name;
    const named = offers.fresh?.filter(({ power }) => reader.names?.find(power.name, wanted?.kind) === listed) ?? [];
    // It may have the spell both plain and with metamagic, or in a wand as well.
    const offer = named.find(({ power }) => power.name === wanted?.name) ?? named[0];
    const figures = offer && figuresText(offer.power, offer.casterLevel, offer.dc);
    if (!caster || !figures) return undefined;
    return { caster: `For ${caster}${offer.casterLevel ? `, at caster level ${offer.casterLevel}` : ''}`, figures };
  });
  const dialog = topDialog();
  let pane: HTMLElement;
  let body: HTMLElement;

  const close = () => (reader.trail = []);

  onMount(() => {
    const opener = document.activeElement;
    // Nothing outside an open dialog takes a click or a key.
    dialog?.append(pane);
    body.focus();
    return () => {
      const hadFocus = pane.contains(document.activeElement) || document.activeElement === document.body;
      // eslint-disable-next-line svelte/no-dom-manipulating -- it was moved out of the element that Svelte removes
      pane.remove();
      if (hadFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  });

  $effect(() => {
    if (topDialog() !== dialog) close();
  });

  // The link that was followed is gone with its page.
  $effect(() => {
    if (asked.value && document.activeElement === document.body) body.focus();
  });

  function onkeydowncapture(event: KeyboardEvent) {
    const isInside = pane.contains(event.target as Node);
    if (event.key === 'Escape' && (isInside || !document.querySelector(':popover-open'))) close();
    else if (isInside && event.key === 'Backspace') reader.trail = reader.trail.slice(0, -1);
    // These scroll the page, and must not move the selection in the order.
    else if (isInside && /^(Arrow|Page)|^ $/.test(event.key)) return event.stopPropagation();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** It gives way to whatever it covers, such as the field in which damage is being typed. */
  function onfocusin({ target }: FocusEvent) {
    if (!(target instanceof Element) || pane.contains(target) || target.matches('[role=link]')) return;
    if (target.getBoundingClientRect().left >= pane.getBoundingClientRect().left) close();
  }

  function showInReference() {
    navigation.go('Reference', `${listed?.kind}/${listed?.id}`);
    close();
  }
</script>

<svelte:window {onkeydowncapture} {onfocusin} />

<div>
  <aside bind:this={pane} aria-label="Entry">
    <div class="row tools">
      {#if reader.trail.length > 1}
        <Button small variant="quiet" icon={ArrowLeft} onclick={() => (reader.trail = reader.trail.slice(0, -1))}>
          Back
        </Button>
      {/if}
      <span class="grow"></span>
      {#if listed && !dialog}<Button small variant="quiet" onclick={showInReference}>Open in the Reference</Button>{/if}
      <Button small variant="quiet" icon={X} label="Close the entry" onclick={close} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body" role="group" aria-label="Text" tabindex="0" bind:this={body} {@attach rewindOn(() => wanted)}>
      {#if asked.value}
        <EntryPage entry={asked.value} {cast} narrow />
      {:else if asked.refusal || (reader.names && !listed)}
        <p class="soft">
          {asked.refusal ?? `“${wanted?.name}” has no entry. You can paste one on the Reference screen.`}
        </p>
      {/if}
    </div>
  </aside>
</div>

<style>
  /* As wide as the Table's last column, so that the order and whoever is up stay in view. */
  aside {
    position: fixed;
    inset: 2.75rem 0 0 auto;
    z-index: 5;
    display: flex;
    flex-direction: column;
    width: clamp(18rem, (100vw - 9.75rem) * 0.29, 27rem);
    border-left: 1px solid var(--line-strong);
    background: var(--panel);
    box-shadow: var(--shadow);
    contain: strict;
  }

  .tools {
    gap: 0;
    padding: var(--space-1) var(--space-2) 0;
  }

  .body {
    flex: 1;
    padding: 0 var(--space-4) var(--space-4);
    outline: 0;
    overflow: auto;
  }
</style>
