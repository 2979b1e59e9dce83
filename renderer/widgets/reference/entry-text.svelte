<script lang="ts">
  import type { EntryKind, ListedEntry } from '#shared/model/entry';
  import type { Mention, MentionOptions } from '#shared/model/entry-names';
  import DiceText from '../powers/dice-text.svelte';
  import { reader } from './reader.svelte';

  interface Props extends Omit<MentionOptions<ListedEntry>, 'kind'> {
    text: string;
    /** The text is names between commas, most likely of this kind. */
    list?: EntryKind | true;
    /** The id of the creature for whom a spell's figures are worked out. */
    of?: string;
    /** Its dice are buttons that roll them. */
    dice?: boolean;
  }

  let { text, list, of, dice, ...options }: Props = $props();

  const pieces = $derived.by((): Mention<ListedEntry>[] => {
    const { names } = reader;
    if (!names) return [{ text }];
    if (!list) return names.mentions(text, options);
    const kind = list === true ? undefined : list;
    return text.split(/([,;] (?![^(]*\)))/).flatMap((item) => {
      const entry = names.find(item, kind);
      // What follows the name stays plain, since it may hold dice.
      const [, name = item, rest = ''] = /^(.*?\p{L})( ?[(×+−\d].*)$/u.exec(item) ?? [];
      return entry ? [{ text: name, entry }, { text: rest }] : names.mentions(item, { terse: true });
    });
  });
</script>

{#each pieces as { text, entry }, index (index)}{#if entry}<span
      role="link"
      tabindex="0"
      data-entry={entry.name}
      data-entry-kind={entry.kind}
      data-entry-of={of}
    >
      {text}
    </span>{:else if dice}<DiceText {text} />{:else}{text}{/if}{/each}
