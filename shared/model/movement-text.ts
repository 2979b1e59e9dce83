// Speeds, space and reach as stat blocks write them: `30 ft., fly 60 ft. (good)` and `10 ft./5 ft.`
import { maneuverabilities, movementFrom, movementModes, speedsByMode, type Extent, type Movement } from './movement';

const MODES = movementModes.join('|');
/** A mode stands before its feet or after them. */
const SPEED = new RegExp(
  String.raw`(?:\b(${MODES})\w*(?: speed)?:? ?)?(?<![\d+-])(\d{1,4})(?!\d| ?(?:squares?|sq\b))(?: ?(?:ft\b\.?|feet|'))?(?: (${MODES})\w*(?![\w ]*\d))?`,
  'g',
);

/** The first figure for each mode counts, so a speed in armour stands before the base speed. Null if there is none. */
export function readMovement(text: string): Movement | null {
  const words = text.toLowerCase();
  const speeds: ReturnType<typeof speedsByMode> = {};
  for (const [, before, feet, after] of words.matchAll(SPEED))
    speeds[(before ?? after ?? 'land') as keyof typeof speeds] ??= Number(feet);
  const maneuverability = maneuverabilities.find((each) => words.includes(each));
  return Object.keys(speeds).length > 0 ? movementFrom(speeds, maneuverability) : null;
}

export const movementText = (movement: Movement): string =>
  Object.entries(speedsByMode(movement))
    .map(([mode, feet]) => {
      const handling = mode === 'fly' && movement.maneuverability ? ` (${movement.maneuverability})` : '';
      return `${mode === 'land' ? '' : `${mode} `}${feet} ft.${handling}`;
    })
    .join(', ');

const FEET = /(?:(\d{1,3})[- ]?)??(?:1\/2|½)|(\d{1,3}(?:\.5)?)/g;

const distancesIn = (text: string): number[] =>
  Array.from(text.matchAll(FEET), ([, whole = 0, plain]) => (plain ? Number(plain) : Number(whole) + 0.5));

export const readFeet = (text: string): number | undefined => distancesIn(text)[0];

/** The older “5 ft. by 10 ft./5 ft.” takes its longer side. A reach in brackets is one weapon's, and is passed over. */
export function readExtent(text: string): Extent {
  const distances = distancesIn(text.replace(/\(.*/s, ''));
  const space = distances.splice(0, /\d\D*(?:\bby\b|[x×] ?\d)/.test(text) ? 2 : 1);
  const [reach] = distances;
  return { ...(space.length > 0 && { space: Math.max(...space) }), ...(reach !== undefined && { reach }) };
}

export const feetText = (feet: number): string => `${`${feet}`.replace(/^0?\.5$|\.5$/, '½')} ft.`;

export const extentText = ({ space, reach }: Required<Extent>): string => `${feetText(space)}/${feetText(reach)}`;
