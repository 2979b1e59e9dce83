import { bodyStates } from './affliction';
import { bondSchema } from './bond';
import { buildSchema, levelSchema } from './build';
import { ownedSchema, spellChoicesSchema } from './item';
import { effectTraits, powerSchema, spellcastingSchema } from './power';
import { provenanceSchema } from './provenance';
import { sheetSchema } from './sheet';
import { abilities, lives, metamagicFeats, roles } from './vocabulary';
import { count, id, json, label, name, rounds, whole, z } from './zod';

/** When something falls due: a round, and in a fight either a place in the order or the start of a creature's turn. */
export const momentSchema = z.object({ at: rounds, place: z.number().optional(), turn: id.optional() });
export type Moment = z.infer<typeof momentSchema>;

const byAbility = z.partialRecord(z.enum(abilities), count);

export const effectSchema = z.object({
  ...effectTraits,
  id,
  ...provenanceSchema.shape,
  /** The power is over and this is only what it did, so neither dispelling the power nor curing its kind ends it. */
  instantaneous: z.boolean().optional(),
  /** The DC of the caster level check that breaks this curse, or gets a healing spell past it. */
  curseDc: count.optional(),
  /** The area that keeps it up. It ends when its bearer leaves. */
  area: id.optional(),
  /** Ability damage and drain that came before its penalty, which therefore cannot take that score below 1. */
  priorLoss: byAbility.optional(),
  /** Null lasts until removed. */
  ends: momentSchema.nullable(),
  /** Temporary hit points left. They are lost first, and the effect goes with the last of them. */
  temporaryHp: count.optional(),
  /** How much more damage its resistances and damage reduction can stop before it is spent, or its figments left. */
  points: count.optional(),
  /** How many more times its `eachTurn` comes about, if it has an end. */
  turnsLeft: count.optional(),
  /** The damage that it last dealt, if it hurts all the while, and so distracts a caster. */
  dealt: count.optional(),
  /** So much of its bearer's nonlethal damage does not heal, and leaves it fatigued, until this ends. */
  unhealed: count.optional(),
  /** It lasts while its source performs, and for this many rounds more. */
  lingers: count.optional(),
  /** A touch spell that is cast and not yet discharged. Its `points` are the touches left. */
  charge: powerSchema.optional(),
  /** A power that its bearer can loose again, as it was cast. Its `points` are the times left. */
  again: powerSchema.optional(),
  /** The metamagic in the spell that left it, for the dice that it rolls later. */
  metamagic: z.array(z.enum(metamagicFeats)).optional(),
  /** Whether each creature's spell resistance has stopped it, once that is known. */
  resisted: z.record(id, z.boolean()).optional(),
  /** A spell that is still being cast, and takes effect as this ends. */
  pending: z
    .object({
      power: powerSchema,
      targets: z.array(id),
      form: z.object({ name, sheet: sheetSchema }).optional(),
    })
    .optional(),
  /** What it will do to its bearer once nothing holds it off. */
  suppressed: z.object({ conditions: effectTraits.conditions, features: effectTraits.features }).optional(),
  /** The body that its bearer has while it lasts. */
  form: sheetSchema.optional(),
  /**
   * The weapon or shield that it sits on, by its id among `weaponIds`, and whose features it adds to. For one that has
   * come to grief: what it takes to get it back, or the damage that it has taken.
   */
  item: z
    .object({ id, name, recovery: z.enum(['move', 'standard', 'never']).optional(), wounds: count.optional() })
    .optional(),
  /** The item that keeps it up until it is switched off, and which of its uses does. */
  keptUpBy: z.object({ item: id, key: id }).optional(),
  /** What the players read where `name` would tell too much. `{source}` stands for whatever they know its source as. */
  publicName: name.optional(),
});
export type Effect = z.infer<typeof effectSchema>;

/** An entry on the clock. `kind` names the rule that runs when it falls due. */
export const timerSchema = z.object({
  id,
  kind: id,
  label,
  due: momentSchema,
  data: json.optional(),
  /** It runs on while its bearer is dead. Others wait for a return to life. */
  posthumous: z.boolean().optional(),
});
export type Timer = z.infer<typeof timerSchema>;

export const negativeLevelSchema = z.object({
  id,
  source: label,
  gainedAt: rounds,
  /** `drain` awaits its save, `fading` leaves by itself, and nothing but time removes a `fixed` one, which never kills. */
  kind: z.enum(['drain', 'fading', 'permanent', 'fixed']),
  dc: count.nullable(),
  provenance: provenanceSchema.optional(),
});
export type NegativeLevel = z.infer<typeof negativeLevelSchema>;

/** What went with a lost level, so that it can be given back exactly. */
export const lostLevelSchema = z.object({
  at: rounds,
  /** The Hit Dice held until then. With as many again, the level has been earned back. */
  held: count,
  /** It went with a death, and is kept only because a drained level above it can still be restored. */
  forGood: z.boolean().optional(),
  /** Null for a racial Hit Die. */
  className: name.nullable(),
  /** Which level of that class it was, on a sheet of totals. */
  classLevel: count.optional(),
  /** Where the class stood in the list. */
  position: count,
  lost: z.object({ hp: whole, bab: whole, fort: whole, ref: whole, will: whole, casterLevel: whole }),
  /** A built character's whole record of the level. */
  level: levelSchema.optional(),
  /** On a sheet of totals, the slots and spells of the spell levels that it put out of reach. */
  spells: z.array(spellcastingSchema).max(10).optional(),
});
export type LostLevel = z.infer<typeof lostLevelSchema>;

export const deathSchema = z.object({
  at: rounds,
  cause: label,
  deathEffect: z.boolean(),
  provenance: provenanceSchema.optional(),
  /** Absent while the body is whole. */
  body: z.enum(bodyStates).optional(),
  /** It was made undead, and then destroyed. */
  undead: z.boolean().optional(),
  oldAge: z.boolean().optional(),
  /** When *gentle repose* ends, and how long the body will by then have spent under it. */
  repose: z.object({ until: rounds, rounds }).optional(),
});
export type Death = z.infer<typeof deathSchema>;

export const creatureSchema = z.object({
  id,
  name,
  role: z.enum(roles),
  side: z.enum(['party', 'foe']),
  player: label,
  /** What the players see in place of its name and portrait until it is identified. */
  alias: label.optional(),
  /** Not at the table tonight, so left out of new fights. */
  absent: z.boolean().optional(),
  /** The id of a picture. */
  portrait: id.nullable(),
  sheet: sheetSchema,
  /** With one, the sheet is derived from it and is never edited. */
  build: buildSchema.optional(),
  /** It is someone’s companion. */
  bond: bondSchema.optional(),
  /** Those that it has taken as companions. Some may since have left. */
  companions: z.array(id).max(100).optional(),
  /** What is equipped changes a built sheet, and leaves printed totals alone. */
  gear: z.array(ownedSchema).max(1000).optional(),
  /** Its own money, in copper. */
  coins: z.int().min(0).optional(),
  /** Its money is kept elsewhere, and so is no part of its load. */
  coinsStowed: z.boolean().optional(),
  /** By class. */
  spellChoices: z.record(name, spellChoicesSchema).optional(),
  /** Always the book's XP, whatever level table is in force. */
  xp: z.int().min(0),
  /** Each change to it, oldest first, in the points that the campaign then used. */
  ledger: z.array(z.object({ at: rounds, amount: z.int(), total: z.int(), unit: label, reason: label })).optional(),
  /** Lethal damage taken. Hit points are the maximum less this, so both move together with Constitution. */
  wounds: z.int().min(0),
  nonlethal: z.int().min(0),
  life: z.enum(lives),
  /** Set while it is below 0 hp and no longer bleeding. */
  stable: z.object({ tended: z.boolean(), conscious: z.boolean() }).nullable(),
  death: deathSchema.nullable(),
  effects: z.array(effectSchema),
  timers: z.array(timerSchema),
  negativeLevels: z.array(negativeLevelSchema),
  /** Drained levels that can still be restored, and any lost since, oldest first. */
  lostLevels: z.array(lostLevelSchema),
  abilityDamage: byAbility,
  abilityDrain: byAbility,
  /** Points lost to death, which nothing restores. */
  abilityLost: byAbility,
  /** What the DM added to a figure to override it, by the figure's key. */
  adjustments: z.record(id, whole),
  /** Uses and spell slots spent since it last rested, under the keys that `rules/powers/resources.ts` gives. */
  spent: z.record(z.string().regex(/^\w+:/), count).optional(),
  /** Rest heals once a day: one that ends before this round heals nothing. */
  healsFrom: rounds.optional(),
  /** Deaths, drains and returns, oldest first. */
  history: z.array(z.object({ at: rounds, kind: z.enum(['death', 'return', 'drain', 'level']), text: label })),
  /** Each house rule's own state, under its id. It survives switching the rule off. */
  ruleData: z.record(id, z.record(id, json)),
});
export type Creature = z.infer<typeof creatureSchema>;
