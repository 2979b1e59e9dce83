import { poisonSchema } from './affliction';
import { formula } from './formula-text';
import { powerSchema } from './power';
import { trapKinds, trapResets } from './trap-text';
import { damageTypes } from './vocabulary';
import { count, id, label, name, whole, z } from './zod';

const attackSchema = z.object({
  name,
  bonus: whole,
  range: z.enum(['melee', 'ranged']),
  damage: formula.nullable(),
  type: z.enum(damageTypes),
  threat: z.int().min(2).max(20).default(20),
  multiplier: z.int().min(1).max(10).default(2),
  /** How many come at each victim. */
  count: formula.default('1'),
  touch: z.boolean().optional(),
  /** What a hit does beside its damage and the trap's poison. */
  rider: powerSchema.optional(),
});

const spellSchema = z.object({
  name,
  casterLevel: count.min(1).max(100),
  /** Absent: 10 + one and a half times its level. */
  dc: count.optional(),
  /** The bonus of its touch attack. Without one it is delivered as the trap goes off. */
  attack: whole.optional(),
  /** Absent: the DM is asked, if it has any. */
  version: name.optional(),
  summons: name.optional(),
  /** It treats all its victims alike, whatever special cases the spell has. */
  uniform: z.boolean().optional(),
});

/** What it does comes in the order of these fields, from `reflex` to `floods`. */
export const trapSchema = z.object({
  name,
  cr: z.number().min(0).max(100),
  kind: z.enum(trapKinds).default('mechanical'),
  trigger: label.default('location'),
  reset: z.enum(trapResets).default('manual'),
  bypass: label.optional(),
  search: count,
  disable: count,
  /** Whom it catches. Absent: one creature. */
  reach: label.optional(),
  /** The rounds between its going off and its harm. */
  delay: count.max(1000).optional(),
  /** The DC of a save that avoids it all or, with `halves`, halves its `damage`. */
  reflex: count.optional(),
  halves: z.boolean().optional(),
  /** In feet. */
  fall: count.optional(),
  attacks: z.array(attackSchema).max(10).default([]),
  /** It needs no attack roll. */
  damage: z.object({ amount: formula, type: z.enum(damageTypes), nonlethal: z.boolean().optional() }).optional(),
  /** It is on the attacks, if there are any. */
  poison: poisonSchema.optional(),
  gas: z.boolean().optional(),
  spells: z.array(spellSchema).max(10).default([]),
  floods: z.boolean().optional(),
  notes: z.string().max(2000).optional(),
  /** What the DM must apply when it goes off. */
  leftToDm: label.optional(),
  /** In gold pieces, and for a magic device in experience points too. */
  cost: z.object({ gold: count, xp: count.optional() }).optional(),
});
export type Trap = z.infer<typeof trapSchema>;
export type TrapInput = z.input<typeof trapSchema>;

export const MOST_TRAPS = 100;

/** A trap that lies in the party's way. */
export const placedTrapSchema = z.object({
  id,
  trap: trapSchema,
  /** The party knows that it is there. */
  found: z.boolean(),
  state: z.enum(['armed', 'sprung', 'disabled']),
});
export type PlacedTrap = z.infer<typeof placedTrapSchema>;
