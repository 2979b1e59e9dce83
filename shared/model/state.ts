import { ownContentSchema } from './content';
import { creatureSchema } from './creature';
import { treasureSchema } from './encounter';
import { ownedSchema } from './item';
import { journeySchema } from './journey';
import { lastingAreaSchema } from './lasting-area';
import { ownRuleSchema } from './own-rule';
import { screenParts, type ScreenPart } from './players-see';
import { diceModes } from './questions';
import { drawnSchema } from './own-table';
import { findSchema, MOST_STASHED, remainsSchema, spoilsSchema } from './spoils';
import { MOST_TRAPS, placedTrapSchema } from './trap';
import { roles } from './vocabulary';
import { count, id, json, label, name, prose, rounds, tags, whole, z } from './zod';

/** A creature's part in one fight. */
export const combatantSchema = z.object({
  /** Null until rolled or typed. */
  initiative: whole.nullable(),
  /** Turns go from the highest place down. It is the initiative plus a fraction that settles ties, or where the DM dragged it. */
  place: z.number().nullable(),
  /** The last round in which it began a turn. */
  lastRound: count.nullable(),
  hidden: z.boolean(),
  /** Given when the players first see it, and never changed. */
  publicId: count.nullable(),
  /** Tells it from others of its name. Given on reveal too, so that a gap betrays nothing. */
  number: count.nullable(),
  /** Tells it from others of its name until it is revealed. Only the DM sees it: 0 is A. */
  letter: count.optional(),
  /** Its name without that number or letter. */
  baseName: name,
  /** The last round in which it ended a turn. */
  endedRound: count.optional(),
  /** The round in which it has a turn to take up again, before anyone starts one: it was interrupted, or steps in. */
  resumes: count.optional(),
  /** A round that it joined under way. It has a turn in it only if its count is still to come. */
  cameLate: count.optional(),
  /** It sits out the surprise round. */
  unaware: z.boolean().optional(),
  /** It has put off its turn, or readied an action against what `trigger` says, or a counterspell against `counters`. */
  waiting: z.object({ kind: z.enum(['delay', 'ready']), trigger: label, counters: id.optional() }).optional(),
  /** Those with the same group share an initiative and stand together in the order. */
  group: id.optional(),
  /** It is still on its way: the round in which it comes, and whether it then stays hidden. One that is `summoned` comes as its spell is finished. */
  arrival: z.object({ round: count, hidden: z.boolean() }).optional(),
  summoned: z.boolean().optional(),
  /** The move actions used this turn, and whether the standard action is. A full round uses one of each. */
  spent: z.object({ moves: count, standard: z.boolean() }).optional(),
  /** Grapple checks made in place of attacks this turn. */
  grapples: count.optional(),
  /** A full attack whose target fell: how many of its blows were made, and how it was set up. */
  unfinished: z.object({ routine: count, made: count, switches: z.record(id, count) }).optional(),
  /** Attacks of opportunity made since its turn began. */
  opportunities: count.optional(),
  /** How often it has done each thing that is limited by the round, since its turn began. */
  uses: z.record(id, count).optional(),
  /** Whom it last struck at in melee, and in which round. */
  melee: z.object({ foe: id, round: count }).optional(),
  /** The keys of the powers that it has used, of those that are good once in a fight. */
  usedOnce: z.array(id).optional(),
  /** The last round in which it cast a spell as a free action. */
  quickened: count.optional(),
});
export type Combatant = z.infer<typeof combatantSchema>;

/** An attack on a `target`, or a `test` such as “Will save”. It has no `outcome` where that is a secret. */
const publicRollSchema = z.object({
  creature: id,
  target: id.optional(),
  test: label.optional(),
  total: whole.optional(),
  outcome: z.enum(['hit', 'critical', 'miss', 'made', 'failed']).optional(),
  damage: whole.optional(),
});
export type PublicRoll = z.infer<typeof publicRollSchema>;

export const fightSchema = z.object({
  id,
  name,
  started: z.boolean(),
  /** In a fight that has started, 0 is the surprise round. */
  round: count,
  active: id.nullable(),
  /** The place that the round has reached. It outlives the removal of the active creature. */
  place: z.number().nullable(),
  /** The last turn that the players could see, which a hidden creature's turn leaves as it is. */
  publicTurn: z.object({ creature: id, round: count, at: rounds, place: z.number().nullish() }).nullable(),
  /** The last roll that they could see. */
  lastRoll: publicRollSchema.optional(),
  combatants: z.record(id, combatantSchema),
  /** How many creatures the players have seen, in all and by name. */
  seen: count,
  numbers: z.array(z.object({ name, last: count })),
  /** Circumstances of the whole fight that rules look for. */
  switches: tags,
  /** Foes that were taken out of the order once it had started, who still count for experience. */
  departed: z.array(z.object({ name, cr: z.number().nullable(), beaten: z.boolean() })).optional(),
  /** What those foes left. */
  remains: z.array(remainsSchema).optional(),
  /** Members of the roster who were taken out of the order, with the last round in which each had a turn. */
  lastTurns: z.record(id, count).optional(),
  /** What came with the encounters that it was set up from. */
  prepared: treasureSchema.extend({ notes: prose, items: prose }).optional(),
});
export type Fight = z.infer<typeof fightSchema>;

/** A paused fight holds its own monsters and areas, so the clock does not reach them. */
export const pausedFightSchema = z.object({
  fight: fightSchema,
  creatures: z.record(id, creatureSchema),
  areas: z.array(lastingAreaSchema).optional(),
  pausedAt: rounds,
  /** The DM chose to leave it frozen while the clock moves. */
  frozen: z.boolean(),
});

export const ruleChoiceSchema = z.object({
  on: z.boolean(),
  /** Only those that differ from the default need be present. */
  settings: z.record(id, json).default({}),
  scope: z
    .array(z.enum(roles))
    .min(1)
    .default([...roles]),
  /** The rule itself, if the DM made it. */
  own: ownRuleSchema.optional(),
});
export type RuleChoice = z.infer<typeof ruleChoiceSchema>;
export const ruleChoicesSchema = z.record(id, ruleChoiceSchema);
export type RuleChoices = z.infer<typeof ruleChoicesSchema>;

export const optionsSchema = z.object({
  dice: z.enum(diceModes),
  /** Unnamed monsters are simply out at 0 hp, unless they can fight on or regenerate. */
  monstersOutAtZero: z.boolean(),
  /** New foes show to the players as "Large giant" until identified. */
  plainLabels: z.boolean(),
  playersSee: z.partialRecord(z.enum(Object.keys(screenParts) as [ScreenPart]), z.boolean()).optional(),
});
export type Options = z.infer<typeof optionsSchema>;

/** What the players' screen shows in place of the game, or `beside` the order. */
export const curtainSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blank') }),
  z.object({ kind: z.literal('picture'), picture: id, beside: z.boolean().optional() }),
  /** A copy, so that what the DM writes afterwards stays secret. `pictures` are by the names that the text embeds. */
  z.object({ kind: z.literal('note'), title: label, text: prose, pictures: z.record(prose, id) }),
]);

export const calendarSchema = z.object({
  /** With no months, days are simply counted. */
  months: z.array(z.object({ name, days: count.min(1).max(1000) })).max(100),
  weekdays: z.array(name).max(100),
  /** The rounds from the calendar's first midnight to the clock's zero, so that setting the date moves nothing else. */
  shift: z.int(),
  /** The weekday of the calendar's first day. */
  firstWeekday: count,
});
export type Calendar = z.infer<typeof calendarSchema>;

export const stateSchema = z.object({
  name,
  now: rounds,
  calendar: calendarSchema.optional(),
  /** The dice generator. Undo leaves it alone, so that a roll made again is a new roll. */
  generator: z.array(z.int()).length(4),
  nextId: z.int().min(1),
  options: optionsSchema,
  rules: ruleChoicesSchema,
  content: ownContentSchema.optional(),
  /** The party, and everyone in the current fight. */
  creatures: z.record(id, creatureSchema),
  /** The roster, in its order. */
  party: z.array(id),
  /** The fallen who stayed dead, in the order that they were laid to rest. */
  memorial: z.array(z.object({ creature: creatureSchema, epitaph: label })).optional(),
  /** Living characters who left the party at `at`, and can rejoin it. */
  retired: z.array(z.object({ creature: creatureSchema, at: rounds })).optional(),
  /** In copper pieces. */
  purse: z.int(),
  /** What the party owns in common. */
  stash: z.array(ownedSchema).max(MOST_STASHED).optional(),
  spoils: spoilsSchema.optional(),
  drawn: drawnSchema.optional(),
  latestFind: findSchema.optional(),
  fight: fightSchema.nullable(),
  areas: z.array(lastingAreaSchema).optional(),
  traps: z.array(placedTrapSchema).max(MOST_TRAPS).optional(),
  /** The journey that is under way, or the last one. */
  journey: journeySchema.optional(),
  paused: z.record(id, pausedFightSchema),
  curtain: curtainSchema.nullable(),
  /** By `pictureId`. Each picture itself is a document, whose data URL is `size` characters long. */
  pictures: z.record(id, z.object({ name, size: z.int().min(0) })).default({}),
});
export type State = z.infer<typeof stateSchema>;
