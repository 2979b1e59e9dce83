import { sheetSchema } from './sheet';
import { MOST_TRAPS, trapSchema } from './trap';
import { count, id, name, prose, z } from './zod';

export const treasureSchema = z.object({
  copper: z.int().min(0).max(1e12).default(0),
  items: z.string().max(10_000).default(''),
});
export type Treasure = z.infer<typeof treasureSchema>;

const group = z.object({
  name,
  count: count.min(1).max(1000).default(1),
  portrait: id.nullable().default(null),
  hidden: z.boolean().default(false),
  rollHp: z.boolean().default(false),
  role: z.literal('npc').optional(),
  /** They share one initiative. */
  together: z.boolean().optional(),
  unaware: z.boolean().optional(),
  /** The round in which they come, if not at once. */
  arrives: count.min(1).optional(),
});
const MOST_GROUPS = 100;

/** A prepared fight. It holds its own copy of each sheet, so no change to the bestiary can break it. */
export const encounterSchema = z.object({
  name,
  groups: z
    .array(group.extend({ sheet: sheetSchema }))
    .max(MOST_GROUPS)
    .default([]),
  traps: z.array(trapSchema).max(MOST_TRAPS).optional(),
  notes: prose.default(''),
  ...treasureSchema.shape,
});
export type Encounter = z.infer<typeof encounterSchema>;
export type Group = Encounter['groups'][number];

/** An encounter is stored as two documents of one id, so that listing thousands reads no sheet. */
export const encounterOutlineSchema = encounterSchema.extend({
  groups: z.array(group.extend({ cr: z.number().min(0).nullable() })).max(MOST_GROUPS),
});
export const encounterSheetsSchema = z.object({ sheets: z.array(sheetSchema).max(MOST_GROUPS) });

export const encounterDocuments = (id: string, { groups, ...rest }: Encounter) => [
  {
    kind: 'encounter' as const,
    id,
    value: { ...rest, groups: groups.map(({ sheet, ...each }) => ({ ...each, cr: sheet.cr })) },
  },
  { kind: 'encounterSheets' as const, id, value: { sheets: groups.map(({ sheet }) => sheet) } },
];
