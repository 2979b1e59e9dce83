import { client } from '../../client/client.svelte';
import { toast } from '../../ui/toasts.svelte';

export interface ScaledPicture {
  name: string;
  url: string;
}

/** What a picture for the players' screen is scaled to fit. */
export const SCREEN_SIZE = { width: 1920, height: 1080 };
const QUALITY = 0.85;

function encode(context: CanvasRenderingContext2D): string {
  const { canvas } = context;
  const url = canvas.toDataURL('image/webp', QUALITY);
  if (url.startsWith('data:image/webp')) return url;
  // Safari gives a PNG instead, which for a painting is ten times the size. JPEG has no transparency, so what is clear
  // is filled with the dark of the players' screen, and a drawing that is smaller as a PNG stays one.
  context.globalCompositeOperation = 'destination-over';
  context.fillRect(0, 0, canvas.width, canvas.height);
  const jpeg = canvas.toDataURL('image/jpeg', QUALITY);
  return jpeg.length < url.length ? jpeg : url;
}

/** Scales a picture down to fit `width` by `height`, and names it after its file. Resolves to null if it is no picture. */
export async function scalePicture(file: File, width: number, height: number): Promise<ScaledPicture | null> {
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
  const name =
    file.name
      .replace(/\.\w+$/, '')
      .slice(0, 200)
      .trim() || 'Picture';
  return { name, url: encode(context) };
}

export async function pictureUrl(id: string): Promise<string | undefined> {
  const result = await client.request('document', { kind: 'picture', id });
  return result.ok && result.value && 'url' in result.value ? result.value.url : undefined;
}
