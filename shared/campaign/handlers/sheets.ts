import type { Table } from '../../engine/table';
import { readRoster, writeRoster } from '../../import/roster-csv';
import { readDraft, type SheetDraft } from '../../import/sheet-draft';
import { fieldKeys, type Details } from '../../import/sheet-fields';
import { creatureSchema } from '../../model/creature';
import { roles } from '../../model/vocabulary';
import { id, z } from '../../model/zod';
import { query } from '../handler';
import { overridesOf, sheetRules } from '../sheet-rules';

/** Its parts may be half typed. They are checked in full by the command that saves them. */
const unfinished = z.array(z.looseObject({}));
const draftSchema = z.object({
  fields: z.record(z.enum(fieldKeys), z.string()),
  attacks: unfinished,
  included: unfinished,
  powers: unfinished,
  features: unfinished,
  routines: z.string().optional(),
  spells: z.object({ spellLike: unfinished, spellcasting: unfinished }).partial().optional(),
}) as unknown as z.ZodType<SheetDraft, SheetDraft>;
const detailsSchema = creatureSchema
  .pick({ player: true, role: true, xp: true })
  .extend({ name: z.string(), sheet: z.looseObject({}) }) as unknown as z.ZodType<Details, Details>;

const membersOf = (table: Table) =>
  table.state.party
    .map((member) => table.creature(member))
    .map((creature) => ({ ...creature, overrides: overridesOf(creature, table.rules) }));

export const sheetHandlers = {
  /** A sheet as it is typed, with its blanks worked out. The gear of `creature` counts in them. */
  readSheet: query(
    { draft: draftSchema, before: detailsSchema.optional(), role: z.enum(roles), creature: id.optional() },
    ({ state, rules }, { draft, before, role, creature = '' }) =>
      readDraft(draft, before, sheetRules(rules, { role, gear: state.creatures[creature]?.gear })),
  ),
  /** What importing a roster's CSV would do. */
  readRoster: query({ text: z.string() }, (table, { text }) =>
    readRoster(text, membersOf(table), (member) => sheetRules(table.rules, member)),
  ),
  rosterCsv: query({}, (table) => writeRoster(membersOf(table))),
};
