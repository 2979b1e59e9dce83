// The Random Weather table. Whatever it brings begins as the party sets out.
import type { Table } from '../../../engine/table';
import type { Journey, Outbreak, TravelPlan } from '../../../model/journey';
import { DAY, HOUR } from '../../../model/time';
import { figure } from '../../../model/words';

type Kind = Omit<Outbreak, 'until'> & { lasts: string; unit?: number };

const RAIN = '−4 on Spot, Search, Listen and ranged attacks.';
const FOG = 'Nothing is seen beyond 5 feet, and at 5 feet there is a 20% miss chance.';
const STORM = {
  lasts: '2d4 - 1',
  blinding: true,
  wind: 'severe',
  note: '−8 on Spot, Search and Listen, and no ranged attacks.',
} as const;
const POWERFUL = { blinding: true, wind: 'windstorm', note: 'No Spot, Search, Listen or ranged attacks.' } as const;

const KINDS = {
  fog: { name: 'fog', lasts: '2d4', blinding: true, note: FOG },
  rain: { name: 'rain', lasts: '2d4', note: RAIN },
  snow: { name: 'snow', lasts: '2d4', snow: 2, note: RAIN },
  sleet: { name: 'sleet', lasts: '2d4', snow: 2, note: RAIN },
  hail: { name: 'hail and rain', lasts: '1d4', note: RAIN },
  downpour: { name: 'a downpour', lasts: '2d4', blinding: true, note: `${RAIN} ${FOG}` },
  windy: { name: 'wind', lasts: '24', note: 'A strong gust gives −2 on Listen and ranged attacks.' },
  thunderstorm: { ...STORM, name: 'a thunderstorm' },
  snowstorm: { ...STORM, name: 'a snowstorm', snow: 2 },
  duststorm: { ...STORM, name: 'a duststorm' },
  windstorm: { ...POWERFUL, name: 'a windstorm', lasts: '1d6' },
  blizzard: { ...POWERFUL, name: 'a blizzard', lasts: '1d3', unit: DAY, snow: 4 },
} satisfies Record<string, Kind>;

/** The middle of each of the book's ranges, in °F. */
const [COLD, MODERATE, WARM, HOT] = [20, 50, 72, 97];
export const COLDER_AT_NIGHT = 15;
const FREEZING = 30;

function usualTemperature({ temperature, climate, season }: TravelPlan): number {
  const temperate = { winter: COLD, spring: MODERATE, summer: WARM, autumn: MODERATE }[season];
  return temperature ?? { cold: COLD, desert: HOT, temperate }[climate];
}

const percent = (table: Table, label: string) => table.roll({ by: null, label, sides: 100 }).amount;

function rollWeather(table: Table, plan: TravelPlan): { swing?: number; kind?: Kind } {
  const roll = percent(table, 'The day’s weather');
  const freezing = usualTemperature(plan) <= FREEZING;
  if (roll <= 70) return {};
  if (plan.climate === 'desert')
    return { kind: roll <= 90 ? KINDS.windy : roll < 100 ? KINDS.duststorm : KINDS.downpour };
  if (roll <= 80)
    return { swing: percent(table, 'Heat wave or cold snap') <= (plan.climate === 'cold' ? 30 : 50) ? 10 : -10 };
  if (roll === 100) return { kind: freezing ? KINDS.blizzard : KINDS.windstorm };
  if (roll > 90) return { kind: freezing ? KINDS.snowstorm : KINDS.thunderstorm };
  const fall = percent(table, 'Fog, rain or snow');
  if (fall <= 30) return { kind: KINDS.fog };
  return { kind: fall <= 90 ? KINDS[freezing ? 'snow' : 'rain'] : KINDS[freezing ? 'sleet' : 'hail'] };
}

export const raging = ({ state }: Table, { outbreak }: Journey): Outbreak | undefined =>
  outbreak && state.now < outbreak.until ? outbreak : undefined;

/** Settles the weather of a new day. A blizzard from the day before goes on. */
export function newWeather(table: Table, journey: Journey): { weather: string; temperature: number } {
  const { plan } = journey;
  if (!raging(table, journey)) delete journey.outbreak;
  const { swing = 0, kind } = plan.rollWeather && !journey.outbreak ? rollWeather(table, plan) : {};
  let sky = journey.outbreak?.name ?? (swing === 0 ? 'calm' : swing > 0 ? 'a heat wave' : 'a cold snap');
  if (kind) {
    const { lasts, unit = HOUR, ...outbreak } = kind;
    const length = table.rollFormula(null, `${unit === DAY ? 'Days' : 'Hours'} of ${kind.name}`, lasts).total;
    journey.outbreak = { ...outbreak, until: table.state.now + length * unit };
    sky = `${kind.name} for ${length} ${unit === DAY ? 'day' : 'hour'}${length === 1 ? '' : 's'}`;
  }
  const temperature = usualTemperature(plan) + swing;
  return { weather: `${figure(temperature)} °F, ${sky}`, temperature };
}
