import { pictureId } from './picture-id';
import { sheetSchema } from './sheet';
import { id, label, name, pictureUrl, prose, z } from './zod';

/** Something that the DM should know about how a creature was read. */
const remarkSchema = z.object({
  /** `unread`: left out or assumed. `inconsistent`: the source disagrees with itself. `derived`: worked out by the rules. */
  kind: z.enum(['unread', 'inconsistent', 'derived']),
  text: z.string().max(2000),
  /** The words of the source that it is about. */
  quote: z.string().max(300).optional(),
});
export type Remark = z.infer<typeof remarkSchema>;

/** Its id follows from the picture, whatever was given. */
export const portraitSchema = z
  .object({ id: z.string().default(''), url: pictureUrl })
  .overwrite(({ url }) => ({ id: pictureId(String(url)), url }));

/** One of the DM's own monsters. It holds its portrait, as it belongs to no one campaign. */
export const monsterSchema = z.object({
  name,
  summary: label.default(''),
  environment: label.default(''),
  sheet: sheetSchema,
  portrait: portraitSchema.nullable().default(null),
  /** The text that it was read from. */
  original: prose.default(''),
  remarks: z.array(remarkSchema).max(1000).default([]),
});
export type OwnMonster = z.infer<typeof monsterSchema>;

export const filedMonstersSchema = z.array(monsterSchema.extend({ id }));
export type FiledMonster = OwnMonster & { id: string };
