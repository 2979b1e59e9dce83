// A wandering-monster table, drawn from the bestiary.
import { minBy, range, uniqBy } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { encounterLevel } from '../../model/challenge';
import type { OwnTable, Wilds } from '../../model/own-table';
import { grounds, warmths } from '../../model/tables/sighting';
import { chanceFrom } from '../npcs/chance';

export interface Wanderer {
  name: string;
  environment: string;
  cr?: number | null;
  organization?: string;
}

/** The numbers that appear: the dice, their mean and their most. */
const BANDS = [
  ['1', 1, 1],
  ['2', 2, 2],
  ['1d3+1', 3, 4],
  ['1d4+1', 3.5, 5],
  ['1d4+2', 4.5, 6],
  ['2d4+1', 6, 9],
  ['2d4+3', 8, 11],
  ['2d6+5', 12, 17],
] as const;
const ROWS = 12;
/** How far a row's Encounter Level may be from the one asked for. */
const [EASIEST, HARDEST] = [-2, 1];

function livesIn({ environment }: Wanderer, { ground, warmth }: Wilds): boolean {
  const { habitat } = grounds[ground];
  const where = environment.toLowerCase();
  const climates = where.match(/cold|temperate|warm/g);
  if (climates && !climates.includes(warmth)) return false;
  return where.includes(habitat) || (habitat !== 'aquatic' && /^any( land.*)?$/.test(where));
}

/** The largest group that its organization tells of. */
function mostTogether({ organization }: Wanderer): number {
  if (!organization) return Infinity;
  if (/^(tame|domesticated)$/i.test(organization)) return 0;
  const numbers = organization.replace(/level \d+(–\d+)?/g, '').match(/\d+/g) ?? [];
  return Math.max(/pair/i.test(organization) ? 2 : 1, ...numbers.map(Number));
}

function rowFor(monster: Wanderer, level: number) {
  const most = mostTogether(monster);
  const bands = BANDS.filter((band) => band[2] <= most).map(([dice, count]) => ({
    title: `${dice} × [[${monster.name}]]`,
    level: encounterLevel([{ cr: monster.cr ?? null, count }]) ?? -Infinity,
    // A lycanthrope has an entry for each of its forms.
    kind: monster.name.replace(/, \w+ Form$/, ''),
    native: !/^any/i.test(monster.environment),
  }));
  const best = minBy(bands, (band) => Math.abs(band.level - level));
  return best && best.level >= level + EASIEST && best.level <= level + HARDEST ? best : [];
}

export function wanderingTable(bestiary: readonly Wanderer[], wilds: Wilds): OwnTable {
  const { ground, warmth, level, seed } = wilds;
  const place = grounds[ground].name.toLowerCase();
  const name = `${warmths[warmth]} ${place} (EL ${level})`;
  let left = bestiary.filter((each) => livesIn(each, wilds)).flatMap((each) => rowFor(each, level));
  if (left.length === 0)
    refuse(`The bestiary has nothing of that level for ${warmth} ${place}. Try another level or climate.`);
  const chance = chanceFrom(seed);
  const chosen = range(Math.min(ROWS, uniqBy(left, ({ kind }) => kind).length)).map(() => {
    // What belongs to the terrain is four times as likely as what is found anywhere.
    const row = chance.pick(
      left.flatMap((each) => Array<typeof each>(each.native ? 4 : 1).fill(each)),
    ) as (typeof left)[number];
    left = left.filter((each) => each.kind !== row.kind);
    return row;
  });
  const die = chosen.length === ROWS ? ROWS : 100;
  const edge = (index: number) => Math.round((index * die) / chosen.length);
  const rows = chosen
    .sort((one, other) => one.level - other.level)
    .map(({ title, level }, index) => ({
      from: edge(index) + 1,
      to: edge(index + 1),
      title,
      text: `EL ${Math.max(1, level)} on average`,
    }));
  return { name, ground, die, rows };
}
