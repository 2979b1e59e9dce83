import { client } from '../app/client.svelte';
import { toast } from '../ui/toasts.svelte';

/** Scales a picture down to fit `width` by `height`. Resolves to a data URL, or null if it is no picture. */
export async function scalePicture(file: File, width: number, height: number): Promise<string | null> {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) {
    toast(`“${file.name}” is not a picture that can be shown. Use a PNG, JPEG or WebP file.`, { tone: 'problem' });
    return null;
  }
  const scale = Math.min(1, width / image.width, height / image.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.toDataURL('image/webp', 0.85);
}

/** Resolves to its id in the campaign, or null if that failed. */
export async function savePicture(url: string): Promise<string | null> {
  const id = crypto.randomUUID();
  return (await client.run({ type: 'picture.save', id, url })) ? id : null;
}

export async function pictureUrl(id: string): Promise<string | undefined> {
  const result = await client.request('document', { kind: 'picture', id });
  return result.ok && result.value && 'url' in result.value ? result.value.url : undefined;
}
