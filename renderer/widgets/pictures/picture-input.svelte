<script lang="ts">
  import { scalePicture, type ScaledPicture } from './pictures';

  interface Props {
    width: number;
    height: number;
    multiple?: boolean;
    /** Called for each picture in turn. */
    onscaled: (picture: ScaledPicture) => unknown;
  }

  let { width, height, multiple, onscaled }: Props = $props();
  let input: HTMLInputElement;

  export const choose = () => input.click();

  async function scale() {
    const files = [...(input.files ?? [])];
    input.value = '';
    for (const file of files) {
      const picture = await scalePicture(file, width, height);
      if (picture) await onscaled(picture);
    }
  }
</script>

<input bind:this={input} type="file" accept="image/*" {multiple} hidden onchange={scale} />
