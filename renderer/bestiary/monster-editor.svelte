<script lang="ts">
  import { untrack } from 'svelte';
  import type { Details } from '#shared/import/sheet-fields';
  import type { Sheet } from '#shared/model/sheet';
  import FormSection from '../sheet/form-section.svelte';
  import SheetEditor from '../sheet/sheet-editor.svelte';
  import TextField from '../ui/text-field.svelte';
  import { saveChanged } from './actions';
  import type { LibraryMonster } from './library.svelte';

  interface Props {
    monster: LibraryMonster;
    sheet: Sheet;
    copy: boolean;
    onclose: () => void;
  }

  let { monster, sheet, copy, onclose }: Props = $props();

  const about = $state(untrack(() => ({ summary: monster.summary, environment: monster.environment })));

  const save = async ({ name, sheet }: Details) =>
    (await saveChanged(monster, { name, sheet, ...about }, copy)) ? null : 'It was not saved.';
</script>

<SheetEditor
  title="{copy ? 'Copy' : 'Edit'} {monster.name}"
  action={copy ? 'Save the copy' : 'Save'}
  details={{ name: monster.name, player: '', role: 'monster', xp: 0, sheet }}
  unplayed
  onsave={save}
  {onclose}
>
  <FormSection title="About">
    <TextField label="Summary" span={8} maxlength={300} bind:value={about.summary} />
    <TextField label="Environment" span={4} maxlength={300} bind:value={about.environment} />
  </FormSection>
</SheetEditor>
