<script lang="ts" module>
  import type { Topic } from './topics';

  export type Answer = Topic & { run: () => unknown };
</script>

<script lang="ts">
  import type { Part } from '#shared/model/part';
  import { partAt, partKinds } from './part-kinds';
  import TopicPicker from './topic-picker.svelte';
  import { topicOf } from './topics';
  import { usagesIn, type Vocabulary } from './vocabulary';

  interface Props {
    vocabulary: Vocabulary;
    /** More answers, which are listed only once something is typed. */
    others?: Answer[];
    onadd: (part: Part) => unknown;
  }

  let { vocabulary, others = [], onadd }: Props = $props();
  let query = $state('');

  const details = { number: 'Replace', stage: 'Adjust', instead: 'Other outcome', trigger: 'Add steps' };
  const answers: Answer[] = $derived([
    ...(Object.keys(details) as (keyof typeof details)[]).flatMap((kind) =>
      usagesIn(vocabulary, kind).map((usage) => ({
        ...topicOf(usage),
        ...((kind === 'trigger' || kind === 'instead') && { label: `When a creature ${usage.label}` }),
        detail: details[kind],
        run: () => onadd(partAt(kind, usage, vocabulary)),
      })),
    ),
    ...Object.values(partKinds)
      .filter(({ blank, rare }) => !(blank.kind in details) && (rare !== 'rule' || vocabulary.ofRule))
      .map(({ label, blank, about }) => ({ label, about, chapter: 'Something new', run: () => onadd(blank) })),
  ]);
</script>

<TopicPicker
  label="What do you want to change?"
  placeholder="Type a few words, such as potion, massive damage or feats"
  topics={query.trim() ? [...answers, ...others] : answers}
  bind:query
  onpick={({ run }) => run()}
  --list-height="min(18rem, 30vh)"
/>
