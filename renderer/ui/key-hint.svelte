<script lang="ts" module>
  const mac = navigator.userAgent.includes('Mac');
  const names: Record<string, string> = {
    $mod: mac ? '⌘' : 'Ctrl',
    Escape: 'Esc',
    Delete: 'Del',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
  };

  /** `$mod+k` as it is printed on the keyboard: Ctrl+K. */
  export const keyName = (keys: string) =>
    keys
      .split(/\b\+/)
      .map((key) => names[key] ?? (key.length === 1 ? key.toUpperCase() : key))
      .join('+');
</script>

<script lang="ts">
  let { keys }: { keys: string } = $props();
</script>

<!-- Hidden from the accessible name, so that a button is called by its label alone. -->
<kbd aria-hidden="true">{keyName(keys)}</kbd>
