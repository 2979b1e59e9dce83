<script lang="ts">
  import { untrack } from 'svelte';
  import type { Details } from '#shared/import/sheet-fields';
  import type { Sheet } from '#shared/model/sheet';
  import FormSection from '../../widgets/sheet/form-section.svelte';
  import SheetEditor from '../../widgets/sheet/sheet-editor.svelte';
  import { changedFields } from '../../ui/form-changes';
  import TextField from '../../ui/text-field.svelte';
  import { recordOf, saveChanged } from '../../widgets/bestiary/actions';
  import type { LibraryMonster } from '../../widgets/bestiary/library.svelte';

  interface Props {
    monster: LibraryMonster;
    sheet: Sheet;
    copy: boolean;
    onclose: () => void;
  }

  let { monster, sheet, copy, onclose }: Props = $props();

  const about = $state(untrack(() => ({ summary: monster.summary, environment: monster.environment })));

  async function save(details: Details) {
    const opened = { name: monster.name, summary: monster.summary, environment: monster.environment, sheet };
    const edited = { name: details.name, sheet: details.sheet, ...about };
    const latest = copy ? null : await recordOf(monster);
    const changes = latest ? changedFields(opened, edited, latest) : edited;
    return (await saveChanged(monster, changes, copy)) ? null : 'It was not saved.';
  }
</script>

<SheetEditor
  title="{copy ? 'Copy' : 'Edit'} {monster.name}"
  action={copy ? 'Save the copy' : 'Save'}
  details={{ name: monster.name, player: '', role: 'monster', xp: 0, sheet }}
  unplayed
  alsoChanged={about.summary !== monster.summary || about.environment !== monster.environment}
  onsave={save}
  {onclose}
>
  <FormSection title="About">
    <TextField label="Summary" span={8} maxlength={300} bind:value={about.summary} />
    <TextField label="Environment" span={4} maxlength={300} bind:value={about.environment} />
  </FormSection>
</SheetEditor>
