import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { complaint } from './complaints';

// Without `jitless` zod compiles its parsers with `new Function`, which the content security policy forbids.
z.config({ jitless: true, customError: complaint });

export { z };

/** Ids key records, so the one name that would reach an object's prototype is not an id. */
export const id = z
  .string()
  .min(1)
  .max(100)
  .refine((text) => !(text in Object.prototype), 'is a reserved word');
export const name = z.string().trim().min(1, 'needs a name').max(200);
export const label = z.string().max(300);
export const prose = z.string().max(1_000_000);
export const whole = z.int().min(-1_000_000).max(1_000_000);
export const count = z.int().min(0).max(1_000_000);
/** A moment on the campaign's clock, or a span of it, in rounds. */
export const rounds = z.int().min(0);
/** Lower-case words that rules match on, such as `fire`, `poison` or `cold iron`. */
export const tags = z.array(z.string().trim().toLowerCase().min(1).max(100)).max(200);
export const pictureUrl = z
  .string()
  .regex(/^data:image\/(png|jpeg|webp);base64,/, 'is not a picture')
  .refine((url) => url.length <= 4_000_000, 'is a picture of over 3 MB');
export const json = z.json();
export type Json = z.infer<typeof json>;

/** An object schema that takes whatever fields are missing from `usual`. */
export function objectWith<
  Shape extends Record<string, z.ZodType>,
  Usual extends Partial<z.output<z.ZodObject<Shape>>>,
>(usual: () => Usual, shape: Shape) {
  const values: Record<PropertyKey, unknown> = usual();
  const fields = mapValues(shape, (field, key) => (key in values ? field.default(values[key] as never) : field));
  return z.object(fields as { [Key in keyof Shape]: Key extends keyof Usual ? z.ZodDefault<Shape[Key]> : Shape[Key] });
}
