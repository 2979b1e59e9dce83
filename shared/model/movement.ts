/** How a body moves, and how much room it takes. Free of zod, so that pages can import it. */

import { bySize, type CreatureType, type Size } from './vocabulary';

/** The ways to move, other than over land. */
export const movementModes = ['burrow', 'climb', 'fly', 'swim'] as const;
export type MovementMode = (typeof movementModes)[number];

/** The worst first. */
export const maneuverabilities = ['clumsy', 'poor', 'average', 'good', 'perfect'] as const;

export interface Movement {
  /** Its usual speed, which bonuses and penalties change. */
  speed: number;
  /** How it moves at that speed, if it has no land speed. */
  speedMode?: MovementMode;
  otherSpeeds?: Partial<Record<MovementMode, number>>;
  maneuverability?: (typeof maneuverabilities)[number];
}

/** In feet. Each is absent where it is the usual for the size and type. */
export interface Extent {
  space?: number;
  reach?: number;
}

type Body = Extent & { size: Size; type: CreatureType };

/** Every field, so that spreading it replaces all of another body's. */
export const movementOf = ({ speed, speedMode, otherSpeeds, maneuverability }: Movement): Movement => ({
  speed,
  speedMode,
  otherSpeeds,
  maneuverability,
});

export const speedsByMode = ({
  speed,
  speedMode,
  otherSpeeds,
}: Movement): Partial<Record<MovementMode | 'land', number>> => ({ [speedMode ?? 'land']: speed, ...otherSpeeds });

/** `speeds` in their printed order. Without a land speed, the first is the usual one. */
export function movementFrom(
  { land, ...others }: ReturnType<typeof speedsByMode>,
  maneuverability?: Movement['maneuverability'],
): Movement {
  const rest = Object.entries(others) as [MovementMode, number][];
  const [speedMode, speed = land ?? 0] = (land === undefined && rest.shift()) || [];
  return {
    speed,
    ...(speedMode && { speedMode }),
    ...(rest.length > 0 && { otherSpeeds: Object.fromEntries(rest) }),
    ...(maneuverability && 'fly' in others && { maneuverability }),
  };
}

const SPACE = [0.5, 1, 2.5, 5, 5, 10, 15, 20, 30];
const TALL_REACH = [0, 0, 0, 5, 5, 10, 15, 20, 30];
const LONG_REACH = [0, 0, 0, 5, 5, 5, 10, 15, 20];
const LONG_TYPES: CreatureType[] = ['Animal', 'Beast', 'Dragon', 'Magical Beast', 'Ooze', 'Vermin'];

/** From Large upwards a printed reach tells a tall creature from a long one. Otherwise its type does. */
function reachRow({ size, type, reach }: Body): number[] {
  const tall = bySize(TALL_REACH, size);
  const long = reach === undefined || tall === bySize(LONG_REACH, size) ? LONG_TYPES.includes(type) : reach < tall;
  return long ? LONG_REACH : TALL_REACH;
}

/** Its space and reach at a size. What it has beyond the usual, as a choker's arms, it keeps. */
export function extentOf(body: Body, size = body.size): Required<Extent> {
  const moved = (row: number[], printed = bySize(row, body.size)) =>
    Math.max(row[0] ?? 0, printed + bySize(row, size) - bySize(row, body.size));
  return { space: moved(SPACE, body.space), reach: moved(reachRow(body), body.reach) };
}

/** The part of an extent that a body of this size and type would not have anyway. */
export function unusualExtent({ size, type }: Body, { space, reach }: Extent): Extent {
  const usual = extentOf({ size, type });
  return {
    ...(space !== undefined && space !== usual.space && { space }),
    ...(reach !== undefined && reach !== usual.reach && { reach }),
  };
}
