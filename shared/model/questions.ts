import { z } from './zod';

const about = { key: z.string(), label: z.string(), creature: z.string().nullable(), who: z.string().nullable() };

const askSchema = z.discriminatedUnion('kind', [
  /** Answered with the sum of the dice, without `modifier`. `dice` reads like `2d6`. */
  z.object({
    kind: z.literal('roll'),
    ...about,
    dice: z.string(),
    min: z.number(),
    max: z.number(),
    modifier: z.number(),
    /** What the roll is up against, such as `DC 14`. */
    against: z.string().nullable(),
  }),
  /** Answered with an option's id. The first option is the default. */
  z.object({ kind: z.literal('choice'), ...about, options: z.array(z.object({ id: z.string(), label: z.string() })) }),
  z.object({ kind: z.literal('number'), ...about, min: z.number(), max: z.number(), suggested: z.number() }),
]);
export type Ask = z.infer<typeof askSchema>;

const answerSchema = z.object({
  value: z.union([z.number(), z.string()]),
  label: z.string(),
  /** A roll is kept only while the same dice are asked for. */
  dice: z.string().optional(),
  /** Absent when the sum was typed in. */
  faces: z.array(z.number()).optional(),
});
export type Answer = z.infer<typeof answerSchema>;

/** By the key of each question. */
export type Answers = Record<string, Answer>;

/** Who rolls: the players for their own characters, the app for everything, or people for everything. */
export const diceModes = ['players', 'app', 'typed'] as const;
export type DiceMode = (typeof diceModes)[number];
