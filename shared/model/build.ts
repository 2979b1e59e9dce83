import { powersKnownSchema, spellLikeSchema } from './power';
import { abilities } from './vocabulary';
import { count, label, name, prose, z } from './zod';

/** The ids of the problems that the DM has let stand. */
const allowed = z.array(z.string().max(1000)).max(500).default([]);

const featChoiceSchema = z.object({
  name,
  /** The weapon, skill or school that it is for, in lower case. */
  choice: z.string().trim().toLowerCase().max(100).optional(),
  note: label.optional(),
});
export type FeatChoice = z.infer<typeof featChoiceSchema>;

/** What one level gave. Races, classes and feats go by name, so one that the campaign lacks is still kept. */
export const levelSchema = z.object({
  className: name,
  /** Where a rule has each level taken in two classes. */
  secondClass: name.optional(),
  /** What the Hit Die showed. Null where none was rolled. */
  hitPoints: count.min(1).max(1000).nullable().default(null),
  /** Ranks, not points, by the skill's lower-case name. */
  skills: z.record(name.toLowerCase(), z.number().min(0).max(200).multipleOf(0.5)).default({}),
  feats: z.array(featChoiceSchema).max(100).default([]),
  ability: z.enum(abilities).optional(),
  /** Where a rule has a level raise more scores than one. */
  moreAbilities: z.array(z.enum(abilities)).max(5).optional(),
  domains: z.array(name).max(10).default([]),
  /** The class's other choices by their names, such as a favoured enemy. */
  choices: z.record(name, name).default({}),
  /** The known spells that were given up for others at this level. */
  swapped: z.array(name).max(500).optional(),
  allowed,
});
export type Level = z.infer<typeof levelSchema>;

const abilityMethods = ['rolled', 'typed', 'bought'] as const;
const score = count.min(1).max(100).default(10);

/** A character's choices, from which its sheet is derived. */
export const buildSchema = z.object({
  race: name,
  templates: z.array(name).max(10).optional(),
  /** The race of the body that it was reincarnated in. */
  body: name.optional(),
  /** Added to its race's level adjustment, as when some has been bought off. */
  levelAdjustment: z.int().min(-1000).max(1000).optional(),
  alignment: label.default(''),
  method: z.enum(abilityMethods).default('typed'),
  /** Before race and levels. */
  scores: z.object({ str: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  /** Where the race's free increases go. */
  racialChoices: z.array(z.enum(abilities)).max(6).default([]),
  /** Beyond the race's own. */
  languages: z.array(name).max(100).default([]),
  levels: z.array(levelSchema).min(1, 'needs a level').max(100),
  spellLike: z.array(spellLikeSchema).max(200).optional(),
  powersKnown: powersKnownSchema.optional(),
  notes: prose.default(''),
  allowed,
});
export type Build = z.infer<typeof buildSchema>;
export type BuildInput = z.input<typeof buildSchema>;
