import { formula } from './formula-text';
import { abilities, creatureTypes, sizes } from './vocabulary';
import { count, label, tags, whole, z } from './zod';

const byAbility = z.partialRecord(z.enum(abilities), whole);
/** From Fine to Colossal. */
const bySize = <Cell extends z.ZodType>(cell: Cell) => z.array(cell).length(sizes.length);

/** What a template's gain in Challenge Rating may name. */
export const crGainNames = { hd: 'The base creature’s Hit Dice', cr: 'The base creature’s Challenge Rating' };

/** The typed changes that a template makes, beside its traits. Whatever is absent stays as the base creature has it. */
export const templateFields = {
  /** Its name follows the base creature's, as in “Wolf Skeleton”. */
  suffix: z.boolean().optional(),
  /**
   * What keeps a creature from taking it. `when` may name `hd`, `racial_hd`, and any type, subtype, word of an alignment
   * or feature, with an underscore for a space.
   */
  unfit: z
    .array(z.object({ when: formula, because: label }))
    .max(20)
    .optional(),
  type: z.enum(creatureTypes).optional(),
  /** Only these types give way to it. Absent: all do. */
  replacesTypes: z.array(z.enum(creatureTypes)).optional(),
  subtypes: tags.default([]),
  /** A whole alignment, or `good` or `evil` alone, which leaves law and chaos as they are. */
  alignment: label.optional(),
  adjustments: byAbility.default({}),
  /** The least that a score is afterwards. */
  minimums: byAbility.optional(),
  /** It improves the base creature's. */
  naturalArmor: z.union([count, bySize(count)]).optional(),
  /** Wings at Large or larger, wings that no longer fly, or clumsy flight. */
  flight: z.enum(['gained', 'lost', 'clumsy']).optional(),
  levelAdjustment: count.default(0),
  /** What the Challenge Rating gains. */
  crGain: formula.optional(),
  /** Racial Hit Dice grow by a size, up to a d12. */
  largerHitDie: z.boolean().optional(),
  /** For each racial Hit Die. */
  skillPoints: count.max(100).optional(),
  /** Only the body is kept, as a mindless undead: no class levels, feats, skills, armour or special abilities. */
  corpse: z
    .object({
      hitDiceTimes: count.min(1).max(10),
      keepsHide: z.boolean(),
      /** Rows of the most Hit Dice for a Challenge Rating. */
      cr: z.array(z.tuple([z.number().min(0), z.number().min(0)])).max(50),
      weapon: z.object({
        kind: z.string().trim().toLowerCase().min(1).max(100),
        count: count.min(1).max(9),
        dice: bySize(formula),
        needsHands: z.boolean().optional(),
      }),
    })
    .optional(),
};
