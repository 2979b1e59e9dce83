import { climates, conveyances, paces, seasons, terrains, ways } from './tables/overland';
import { count, id, label, prose, rounds, whole, z } from './zod';

const keyOf = <Key extends string>(table: Record<Key, unknown>) => z.enum(Object.keys(table) as [Key]);
const miles = z.number().min(0);

export const travelPlanSchema = z.object({
  /** How far, or for how long, in `unit`s. */
  length: z.number().positive().max(2000),
  unit: z.enum(['miles', 'days']),
  terrain: keyOf(terrains),
  way: keyOf(ways),
  pace: keyOf(paces),
  hours: count.min(1).max(16),
  /** At a hustle, how many of the day's hours are hustled. */
  hustled: count.min(1).max(16),
  riding: keyOf(conveyances).optional(),
  /** Absent: whoever is best at Survival. */
  guide: id.optional(),
  map: z.boolean(),
  /** The guide takes 10 to keep the course. */
  takeTen: z.boolean(),
  climate: keyOf(climates),
  season: keyOf(seasons),
  /** Without it every day is normal for the season. */
  rollWeather: z.boolean(),
  /** By day, in °F, in place of the season's. */
  temperature: whole.min(-20).max(140).optional(),
  /** Everyone has winter clothing, whatever their gear lists. */
  clothed: z.boolean(),
  /** The camp keeps off the cold and the heat. */
  shelter: z.boolean(),
  /** The party walks on through storms. */
  pressOn: z.boolean(),
  rations: z.boolean(),
  watches: z.boolean(),
  encounters: z.object({ chance: count.max(100), every: z.enum(['hour', 'day']), table: id.optional() }),
});
export type TravelPlan = z.infer<typeof travelPlanSchema>;

/** What the sky does until round `until`. `snow` is what a square of the ground then costs, for the day. */
const outbreakSchema = z.object({
  name: label,
  until: rounds,
  /** What it does to a fight. */
  note: label,
  blinding: z.boolean().optional(),
  wind: z.enum(['severe', 'windstorm']).optional(),
  snow: count.optional(),
});
export type Outbreak = z.infer<typeof outbreakSchema>;

const daySchema = z.object({
  began: rounds,
  weather: label,
  temperature: whole,
  /** Towards the goal. */
  miles,
  /** The hours that have passed, and how many of them were walked. */
  hours: count,
  walked: count,
  /** The hour in which the day's encounter comes. */
  encounterHour: count.optional(),
  /** Those whom the guide feeds today, and those whom it helps against the weather. */
  fed: z.array(id),
  helped: z.array(id),
  /** When the camp is struck. Absent until it is made. */
  wakes: rounds.optional(),
  events: z.array(label),
});
export type TravelDay = z.infer<typeof daySchema>;

/** All of it is secret from the players. */
export const journeySchema = z.object({
  plan: travelPlanSchema,
  began: rounds,
  /** The round that it has been played to. */
  at: rounds,
  days: z.array(daySchema).min(1),
  outbreak: outbreakSchema.optional(),
  /** The hour that is under way: the rounds left of it, the miles that it covers, and who was able when it began. */
  leg: z.object({ kind: z.enum(['march', 'wait', 'camp']), left: rounds, rounds, miles, able: z.array(id) }).optional(),
  /** The hours of wandering. Absent on course. */
  lost: count.optional(),
  /** The saves that each has rolled since it was last out of the cold or the heat. */
  exposed: z.record(id, count),
  rationsEaten: count,
  /** Each traveler's figures at the start, by label, and at the end what had become of them. */
  before: z.record(id, z.record(label, whole)),
  changes: z.array(z.object({ name: label, lines: z.array(label) })).optional(),
  /** Why it has stopped. `awake` are those who can notice an encounter. */
  halt: z.object({ kind: z.enum(['encounter', 'trouble', 'ended']), text: prose, awake: z.array(id) }).optional(),
});
export type Journey = z.infer<typeof journeySchema>;
