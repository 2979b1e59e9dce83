<script lang="ts">
  import Info from '~icons/lucide/info';
  import Keyboard from '~icons/lucide/keyboard';
  import Moon from '~icons/lucide/moon';
  import Search from '~icons/lucide/search';
  import Sun from '~icons/lucide/sun';
  import Button from '../ui/button.svelte';
  import mark from '../ui/mark.svg';
  import { useFinds } from '../client/finds';
  import { useKeys } from '../client/keys.svelte';
  import { navigation } from '../client/navigation.svelte';
  import { screens } from './screens';
  import { theme } from '../client/theme.svelte';

  const otherTheme = $derived(`${theme.light ? 'Dark' : 'Light'} theme`);
  const find = () => (navigation.overlay = 'palette');
  const listKeys = () => (navigation.overlay = 'keys');
  const about = () => (navigation.overlay = 'about');

  useKeys('Getting about', [
    { keys: '$mod+k', label: 'Find anything', inFields: true, run: find },
    { keys: '?', label: 'List the keys', run: listKeys },
    ...screens.map(({ name }, index) => ({
      keys: `Alt+${index + 1}`,
      label: `Go to ${name}`,
      inFields: true,
      run: () => navigation.go(name),
    })),
  ]);
  useFinds(() => [
    { label: otherTheme, kind: 'Action', run: () => theme.toggle() },
    { label: 'About Rule Zero', kind: 'Action', run: about },
  ]);
</script>

<nav aria-label="Screens">
  <p class="brand row name"><img src={mark} alt="" /><span>Rule Zero</span></p>
  <ul class="plain-list grow">
    {#each screens as screen (screen.name)}
      <li>
        <button
          type="button"
          class="name"
          aria-current={screen.name === navigation.screen ? 'page' : undefined}
          title={screen.name}
          onpointerenter={screen.load}
          onclick={() => navigation.go(screen.name)}
        >
          <screen.icon /><span>{screen.name}</span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="tools">
    <Button variant="quiet" icon={Search} title="Find" keys="$mod+k" onclick={find}>
      <span class="grow">Find</span>
    </Button>
    <Button variant="quiet" icon={Keyboard} title="Keys" keys="?" onclick={listKeys}>
      <span class="grow">Keys</span>
    </Button>
    <Button variant="quiet" icon={theme.light ? Moon : Sun} title={otherTheme} onclick={() => theme.toggle()}>
      <span class="grow">{otherTheme}</span>
    </Button>
    <Button variant="quiet" icon={Info} onclick={about}><span class="grow">About</span></Button>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-row: span 2;
    border-right: 1px solid var(--line);
    background: var(--sunken);
  }

  .brand {
    height: 2.75rem;
    padding-left: 0.75rem;
    font-size: 1.0625rem;
  }

  img {
    width: 1.625rem;
  }

  ul {
    padding-top: var(--space-3);
  }

  li button {
    position: relative;
    justify-content: start;
    gap: 0.7em;
    width: calc(100% - 0.5rem);
    min-height: 2.25rem;
    padding-left: 1.0625rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    font-size: 0.90625rem;
    font-weight: 500;
    outline-offset: -2px;
    isolation: isolate;

    /* A bookmark's ribbon, cut to a swallowtail. */
    &::before {
      content: '';
      position: absolute;
      inset: 2px 0;
      z-index: -1;
      clip-path: polygon(0 0, 100% 0, calc(100% - 0.6rem) 50%, 100% 100%, 0 100%);
    }

    &:hover::before {
      background: var(--hover);
    }

    &[aria-current] {
      color: var(--ink);
      font-weight: 650;

      &::before {
        border-left: 3px solid var(--ink);
        background: var(--line);
      }
    }
  }

  .tools {
    display: grid;
    margin: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  .tools span {
    padding-left: 0.3em;
    text-align: left;
  }

  /* A narrow window has room for the icons alone. The words are still there for a screen reader. */
  @media (width < 1200px) {
    nav :global(:is(span, kbd)) {
      position: absolute;
      width: 1px;
      height: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }

    li button {
      width: 100%;
      padding: 0 0 0 0.875rem;
    }

    .tools :global(button) {
      padding: 0;
    }
  }
</style>
