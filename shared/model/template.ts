import { formula } from './formula-text';
import { abilities, creatureTypes, sizes } from './vocabulary';
import { count, label, tags, whole, z } from './zod';
import { hoardSchema } from './ecology';

const byAbility = z.partialRecord(z.enum(abilities), whole);
/** From Fine to Colossal. */
const bySize = <Cell extends z.ZodType>(cell: Cell) => z.array(cell).length(sizes.length);

/** What a template's gain in Challenge Rating may name. */
export const crGainNames = { hd: 'The base creature’s Hit Dice', cr: 'The base creature’s Challenge Rating' };

/** The typed changes that a template makes, beside its traits. Whatever is absent stays as the base creature has it. */
export const templateFields = {
  /** Its name follows the base creature's, as in “Wolf Skeleton”. */
  suffix: z.boolean().optional(),
  /** What it adds to a creature's name, if that is not its own name. It may be nothing. */
  title: label.optional(),
  /**
   * What keeps a creature from taking it. `when` may name `hd`, `racial_hd`, `caster_level`, `int_score`, `cha_score`,
   * `size` (0 for Fine), and any type, subtype, word of an alignment or feature, with an underscore for a space.
   */
  unfit: z
    .array(z.object({ when: formula, because: label }))
    .max(20)
    .optional(),
  /** An undead has no Constitution and d12 Hit Dice. */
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
  /** The least natural armor that it has afterwards. */
  leastNaturalArmor: count.optional(),
  /** Wings at Large or larger, wings that no longer fly, clumsy flight, or a half-celestial's, a half-fiend's or a ghost's. */
  flight: z.enum(['gained', 'lost', 'clumsy', 'feathered', 'leathery', 'ghostly']).optional(),
  treasure: hoardSchema.optional(),
  /** A lycanthrope's animal, as the bestiary names it. Its Hit Dice, feats and skills are added, and its forms made from it. */
  animal: label.optional(),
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
