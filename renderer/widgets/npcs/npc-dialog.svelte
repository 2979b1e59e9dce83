<script lang="ts">
  import Dices from '~icons/lucide/dices';
  import { untrack } from 'svelte';
  import type { Made } from '#shared/content/npcs';
  import type { Details } from '#shared/import/sheet-fields';
  import { foesText } from '#shared/model/challenge';
  import type { CreatureRole } from '#shared/model/vocabulary';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import TextField from '../../ui/text-field.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { saveMonsters } from '../bestiary/actions';
  import StatBlock from '../bestiary/stat-block.svelte';
  import SheetEditor from '../sheet/sheet-editor.svelte';
  import { PhraseReader, whoIs } from './phrase.svelte';

  interface Props {
    /** The phrase to begin with, and the seed that it was last made with. */
    text?: string;
    seed?: number;
    role?: CreatureRole;
    rollHp?: boolean;
    /** What the main button says and does. Absent: it keeps the NPC in the bestiary. */
    action?: { label: string; run: (made: Made) => unknown };
    onkept?: (id: string) => unknown;
    onclose: () => void;
  }

  let { text: first = '', seed, role, rollHp, action, onkept, onclose }: Props = $props();

  let text = $state(untrack(() => first));
  const phrase = new PhraseReader(() => ({ text, role, rollHp }));
  phrase.seed = untrack(() => seed) ?? phrase.seed;

  /** What the DM changed, for as long as the phrase and the roll are those that it was made from. */
  let edited = $state.raw<{ text: string; seed: number; made: Made } | null>(null);
  let editing = $state(false);
  let entered = $state(false);

  const made = $derived(edited?.text === text && edited.seed === phrase.seed ? edited.made : phrase.made);
  const shown = $derived(made?.individuals[0]);
  const printed = $derived(
    made && shown && { name: shown.name, sheet: made.totals, summary: made.kind, environment: '', portrait: null },
  );

  async function edit({ name, sheet }: Details) {
    const individuals = [{ name, sheet, alias: shown?.alias }];
    if (made) edited = { text, seed: phrase.seed, made: { ...made, individuals, totals: sheet } };
    return null;
  }

  async function keep(kept: Made) {
    const { name, sheet } = whoIs(kept);
    const id = crypto.randomUUID();
    if (!(await saveMonsters([{ id, name, sheet, summary: kept.kind }]))) return false;
    toast(`${name} is in the bestiary.`);
    onkept?.(id);
    return true;
  }

  async function finish() {
    entered = phrase.waiting;
    if (made && !entered && (await (action?.run ?? keep)(made)) !== false) onclose();
  }

  $effect(() => {
    if (entered && !phrase.waiting) untrack(finish);
  });
</script>

<Dialog title="Make an NPC" width="50rem" {onclose} onsubmit={finish}>
  <div class="row bottom">
    <div class="grow">
      <TextField label="Who" placeholder="drow cleric 9" maxlength={300} bind:value={text} data-autofocus />
    </div>
    <Button icon={Dices} disabled={!made} data-repeats onclick={phrase.rollAgain}>Roll again</Button>
    <Button disabled={!made} onclick={() => (editing = true)}>Edit</Button>
  </div>
  <div class="preview stack">
    {#if phrase.refusal}
      <p class="harm" role="alert">{phrase.refusal}</p>
    {:else if made && printed}
      {#if made.count > 1}<small class="soft">
          The first of {foesText([{ name: made.kind, count: made.count }])}.
        </small>{/if}
      {#each made.remarks as remark, index (index)}<small class="soft">{remark}</small>{/each}
      <StatBlock monster={printed} />
    {:else}
      <p class="soft">Give a class and a level, with a race, a template or an alignment if you like.</p>
      <ul class="faint">
        <li>6 human fighter 6</li>
        <li>vampire elf sorcerer 12</li>
        <li>lawful evil rogue 5/assassin 3 named Vex</li>
        <li>guard, bandit, priest, noble, merchant or commoner</li>
      </ul>
    {/if}
  </div>
  {#snippet footer()}
    {#if action}<Button disabled={!made} onclick={() => made && keep(made)}>Keep in the bestiary</Button>{/if}
    <Button type="submit" variant="primary" disabled={!made && !phrase.waiting}>
      {action?.label ?? 'Keep in the bestiary'}
    </Button>
  {/snippet}
</Dialog>
{#if editing && printed}
  <SheetEditor
    title="Edit {printed.name}"
    action="Save"
    details={{ name: printed.name, player: '', role: 'monster', xp: 0, sheet: printed.sheet }}
    unplayed
    onsave={edit}
    onclose={() => (editing = false)}
  />
{/if}

<style>
  .preview {
    height: min(32rem, 56vh);
    overflow: auto;
  }

  ul {
    margin: 0;
  }
</style>
