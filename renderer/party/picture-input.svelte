<script lang="ts">
  import { savePicture } from './pictures';

  let { width, height, onsaved }: { width: number; height: number; onsaved: (id: string) => unknown } = $props();
  let input: HTMLInputElement;

  export const choose = () => input.click();

  async function save() {
    const file = input.files?.[0];
    input.value = '';
    const id = file && (await savePicture(file, width, height));
    if (id) onsaved(id);
  }
</script>

<input bind:this={input} type="file" accept="image/*" hidden onchange={save} />
