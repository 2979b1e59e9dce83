<script lang="ts">
  import { untrack } from 'svelte';
  import { client } from '../../client/client.svelte';

  interface Props {
    creature: string;
    name: string;
    initiative: number | null;
    /** To the row below or above, or with 0 out of the rows. */
    onstep: (by: number) => void;
    onleave: (creature: string) => void;
  }

  let { onstep, onleave, ...props }: Props = $props();

  // The field belongs to one row, and still loses the focus after the next has taken over.
  const { creature, name, initiative } = untrack(() => ({ ...props }));
  const steps: Record<string, number> = { Enter: 1, Tab: 1, ArrowDown: 1, ArrowUp: -1 };
  let settled = false;

  function save(input: HTMLInputElement) {
    settled = true;
    const typed = input.valueAsNumber;
    if (Number.isInteger(typed) && typed !== initiative) {
      client.run({ type: 'fight.initiative', creature, initiative: typed });
    }
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const by = steps[event.key];
    if (by === undefined && event.key !== 'Escape') return;
    event.preventDefault();
    if (by === undefined) settled = true;
    else if (event.currentTarget.reportValidity()) save(event.currentTarget);
    else return;
    onstep((by ?? 0) * (event.shiftKey ? -1 : 1));
  }

  function onblur({ currentTarget }: { currentTarget: HTMLInputElement }) {
    if (settled) return;
    save(currentTarget);
    onleave(creature);
  }
</script>

<input
  type="number"
  aria-label="{name}’s initiative"
  value={initiative}
  {onkeydown}
  {onblur}
  {@attach (input) => {
    input.focus();
    input.select();
  }}
/>

<style>
  input {
    width: 2.125rem;
    margin: -3px;
    padding: 0;
    color: var(--ink);
    text-align: center;
  }
</style>
