// The rulebook's figures for overland travel.
import type { TravelPlan } from '../journey';

export const ways = { highway: 'Highway', road: 'Road or trail', trackless: 'Trackless' } as const;
export type Way = keyof typeof ways;

interface Ground extends Record<Way, number> {
  name: string;
  /** The Survival DC not to get lost off the road: without a map, and with one. */
  lost?: readonly [number, number];
}

export const terrains = {
  plains: { name: 'Plains', highway: 1, road: 1, trackless: 3 / 4 },
  forest: { name: 'Forest', highway: 1, road: 1, trackless: 1 / 2, lost: [15, 15] },
  hills: { name: 'Hills', highway: 1, road: 3 / 4, trackless: 1 / 2, lost: [10, 6] },
  mountains: { name: 'Mountains', highway: 3 / 4, road: 3 / 4, trackless: 1 / 2, lost: [12, 8] },
  moor: { name: 'Moor', highway: 1, road: 1, trackless: 3 / 4, lost: [10, 6] },
  swamp: { name: 'Swamp', highway: 1, road: 3 / 4, trackless: 1 / 2 },
  jungle: { name: 'Jungle', highway: 1, road: 3 / 4, trackless: 1 / 4, lost: [15, 15] },
  desert: { name: 'Sandy desert', highway: 1, road: 1 / 2, trackless: 1 / 2 },
  tundra: { name: 'Frozen tundra', highway: 1, road: 3 / 4, trackless: 3 / 4 },
} satisfies Record<string, Ground>;
export type Terrain = keyof typeof terrains;

export const lostDc = (terrain: Terrain, map: boolean): number =>
  (terrains[terrain] as Ground).lost?.[map ? 1 : 0] ?? 0;

/** In feet a round, laden with a rider. */
export const conveyances = {
  'light-horse': { name: 'Light horses', speed: 40 },
  'heavy-horse': { name: 'Heavy horses', speed: 35 },
  pony: { name: 'Ponies or riding dogs', speed: 30 },
  mule: { name: 'Donkeys or mules', speed: 20 },
  wagon: { name: 'Cart or wagon', speed: 20 },
} as const;
export type Conveyance = keyof typeof conveyances;

export const paces = { forage: 'Forage', walk: 'Walk', hustle: 'Hustle' } as const;
export type Pace = keyof typeof paces;

export const climates = { temperate: 'Temperate', cold: 'Cold', desert: 'Desert' } as const;
export const seasons = { spring: 'Spring', summer: 'Summer', autumn: 'Autumn', winter: 'Winter' } as const;

/** The hours that can be walked in a day without a forced march. */
export const EASY_HOURS = 8;

export const usualPlan: TravelPlan = {
  length: 24,
  unit: 'miles',
  terrain: 'plains',
  way: 'road',
  pace: 'walk',
  hours: EASY_HOURS,
  hustled: 1,
  map: false,
  takeTen: false,
  climate: 'temperate',
  season: 'spring',
  rollWeather: true,
  clothed: false,
  shelter: true,
  pressOn: false,
  rations: true,
  watches: true,
  encounters: { chance: 0, every: 'day' },
};

export const milesAnHour = (speed: number, terrain: Terrain, way: Way, pace: Pace): number =>
  (speed / 10) * terrains[terrain][way] * { forage: 1 / 2, walk: 1, hustle: 2 }[pace];

export function formatMiles(miles: number): string {
  const rounded = Math.round(miles * 100) / 100;
  return `${rounded} ${rounded === 1 ? 'mile' : 'miles'}`;
}
