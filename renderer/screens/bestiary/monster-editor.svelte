<script lang="ts">
  import { untrack } from 'svelte';
  import type { Details } from '#shared/import/sheet-fields';
  import type { Sheet } from '#shared/model/sheet';
  import FormSection from '../../widgets/sheet/form-section.svelte';
  import SheetEditor from '../../widgets/sheet/sheet-editor.svelte';
  import Field from '../../ui/field.svelte';
  import { changedFields } from '../../ui/form-changes';
  import TextField from '../../ui/text-field.svelte';
  import { recordOf, saveChanged } from '../../widgets/bestiary/actions';
  import type { LibraryMonster } from '../../widgets/bestiary/library.svelte';

  interface Props {
    monster: LibraryMonster;
    sheet: Sheet;
    /** As its stat block shows them. A built-in monster's are not on its sheet. */
    prose: { description: string; leftToDm: string };
    copy: boolean;
    onclose: () => void;
  }

  let { monster, sheet, prose, copy, onclose }: Props = $props();

  const about = $state(untrack(() => ({ summary: monster.summary, environment: monster.environment })));
  const written = $state(untrack(() => ({ ...prose })));
  const rewritten = $derived(changedFields(prose, written));

  async function save(details: Details) {
    const opened = { name: monster.name, summary: monster.summary, environment: monster.environment, sheet };
    const edited = { name: details.name, sheet: { ...details.sheet, ...rewritten }, ...about };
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
  alsoChanged={about.summary !== monster.summary ||
    about.environment !== monster.environment ||
    Object.keys(rewritten).length > 0}
  onsave={save}
  {onclose}
>
  <FormSection title="About">
    <TextField label="Summary" span={8} maxlength={300} bind:value={about.summary} />
    <TextField label="Environment" span={4} maxlength={300} bind:value={about.environment} />
    <Field label="Description" span={8}><textarea rows="2" bind:value={written.description}></textarea></Field>
    <Field label="Left to you" span={4}><textarea rows="2" bind:value={written.leftToDm}></textarea></Field>
  </FormSection>
</SheetEditor>
