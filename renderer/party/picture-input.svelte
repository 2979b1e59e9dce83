<script lang="ts">
  import { savePicture, scalePicture } from './pictures';

  interface Props {
    width: number;
    height: number;
    /** Takes its id once it is saved in the campaign. */
    onsaved?: (id: string) => unknown;
    /** Takes the picture itself instead, to keep elsewhere. */
    onscaled?: (url: string) => unknown;
  }

  let { width, height, onsaved, onscaled }: Props = $props();
  let input: HTMLInputElement;

  export const choose = () => input.click();

  async function save() {
    const file = input.files?.[0];
    input.value = '';
    const url = file && (await scalePicture(file, width, height));
    if (!url) return;
    if (onscaled) return onscaled(url);
    const id = await savePicture(url);
    if (id) onsaved?.(id);
  }
</script>

<input bind:this={input} type="file" accept="image/*" hidden onchange={save} />
