<script lang="ts">
  import FolderOpen from '~icons/lucide/folder-open';
  import type { CampaignView } from '#shared/views/dm-view';
  import Menu from '../../ui/menu.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
  let folderInput: HTMLInputElement;
  let filesInput: HTMLInputElement;

  async function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    input.value = '';
    await (await import('./note-folder')).importNotes(files);
  }

  const items = [
    { label: 'Import a folder of Markdown…', run: () => folderInput.click() },
    { label: 'Import Markdown files or a zip…', run: () => filesInput.click() },
    {
      label: 'Export the notes as a zipped folder…',
      run: async () => (await import('./note-folder')).exportNotes(campaign),
    },
  ];
</script>

<Menu label="Import and export" icon={FolderOpen} {items}>{#snippet trigger()}Import and export{/snippet}</Menu>
<input bind:this={folderInput} type="file" webkitdirectory hidden onchange={take} />
<input bind:this={filesInput} type="file" accept=".md,.markdown,.txt,.zip,image/*" multiple hidden onchange={take} />
