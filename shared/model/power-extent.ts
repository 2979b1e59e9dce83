// What heads a power's entry: how far it goes, what it covers and how many it takes.
import { average } from '../formula/evaluate';
import { FormulaError } from '../formula/parse';
import type { Area, Power } from './power';
import { formatSpan } from './time';
import { plural, sentenceCase } from './words';

export const namedRanges = ['personal', 'touch', 'close', 'medium', 'long'] as const;
// prettier-ignore
export const areaShapes = ['radius', 'cone', 'line', 'cube', 'square', 'cylinder', 'sphere', 'cloud', 'wall', 'other'] as const;

export const spellComponents = ['verbal', 'somatic'] as const;

export type Extent = Pick<Power, 'range' | 'area' | 'targets' | 'missiles' | 'origin' | 'passive'>;

const RANGE_FEET = { close: '25 + 5 * floor(cl / 2)', medium: '100 + 10 * cl', long: '400 + 40 * cl' };

/** The most creatures that one use takes, as a formula. Undefined where there is no limit. */
export function targetLimit({ targets, missiles, area, origin, passive }: Extent): string | undefined {
  // Whoever drinks a potion is its only target.
  if (origin === 'potion' && !area) return '1';
  if (targets === 'any' || passive) return undefined;
  return targets ?? missiles ?? (area ? undefined : '1');
}

/** Undefined if the formula names anything but a caster level that is known. */
export function atLevel(amount: number | string, casterLevel?: number | null): number | undefined {
  if (typeof amount === 'number') return amount;
  try {
    return Math.floor(average(amount, (name) => (name === 'cl' ? (casterLevel ?? undefined) : undefined)));
  } catch (error) {
    if (error instanceof FormulaError) return undefined;
    throw error;
  }
}

const figure = (amount: number | string, casterLevel?: number | null): string =>
  atLevel(amount, casterLevel)?.toLocaleString('en-US') ??
  `(${`${amount}`.replace(/\bcl\b/g, 'caster level').replaceAll('*', '×')})`;

export function areaText({ shape, feet, count, note }: Area, casterLevel?: number | null): string {
  if (shape === 'other' || feet === undefined) return note ?? (shape === 'other' ? 'an area' : shape);
  const one = `${figure(feet, casterLevel)}-ft.${shape === 'cylinder' ? '-radius' : ''} ${shape}`;
  return `${count ? `${figure(count, casterLevel)} × ` : ''}${one}${note ? ` (${note})` : ''}`;
}

function rangeText(range: NonNullable<Power['range']>, casterLevel?: number | null): string {
  if (range === 'personal' || range === 'touch') return range;
  if (typeof range === 'string' && !casterLevel) return `${range} range`;
  return `range ${figure(typeof range === 'string' ? RANGE_FEET[range] : range.feet, casterLevel)} ft.`;
}

function targetsText(power: Extent, casterLevel?: number | null): string | undefined {
  const limit = targetLimit(power);
  if (limit === undefined) return power.area || power.passive ? undefined : 'any number of targets';
  const most = atLevel(limit, casterLevel);
  if (most === undefined) return limit === 'cl' ? 'one target a level' : 'targets by caster level';
  if (most === 0) return undefined;
  if (most > 1) return `up to ${plural(most, 'target')}`;
  return power.range === undefined || power.range === 'personal' ? undefined : 'one target';
}

/** Such as “Range 35 ft., up to 5 targets”. Empty for a power that says nothing of its extent. */
export const extentText = (power: Extent, casterLevel?: number | null): string =>
  sentenceCase(
    [
      power.range && rangeText(power.range, casterLevel),
      power.area && areaText(power.area, casterLevel),
      targetsText(power, casterLevel),
    ]
      .filter(Boolean)
      .join(', '),
  );

export function castingTimeText({ action = 'standard', castingTime }: Pick<Power, 'action' | 'castingTime'>): string {
  if (!castingTime) return `1 ${action} action`;
  return castingTime === 10 ? '1 minute' : formatSpan(castingTime);
}

function spanText(rounds: string, casterLevel?: number | null): string | undefined {
  if (/\dd\d/.test(rounds)) return /^[\dd+ ]+$/.test(rounds) ? `${rounds} rounds` : 'a rolled time';
  const span = atLevel(rounds, casterLevel);
  if (span !== undefined) return formatSpan(Math.max(1, span));
  const [, each = '1'] = /^(?:(\d+) \* )?cl$/.exec(rounds) ?? [null, ''];
  return each ? `${formatSpan(Number(each))} a level` : undefined;
}

export function durationText({ duration }: Pick<Power, 'duration'>, casterLevel?: number | null): string | undefined {
  if (!duration) return undefined;
  const { rounds, concentration, after, discharged } = duration;
  const [most, more] = [rounds, after].map((span) => span && spanText(span, casterLevel));
  if (concentration) return `concentration${most ? ` up to ${most}` : ''}${more ? ` + ${more}` : ''}`;
  return rounds ? most : discharged ? 'until discharged' : 'permanent';
}

export type PowerHead = Extent & Pick<Power, 'duration' | 'castingTime'>;

/** Such as “Range 600 ft., 20-ft. radius, DC 17, 5 rounds”. */
export const figuresText = (power: PowerHead, casterLevel?: number | null, dc?: number | null): string =>
  sentenceCase(
    [
      extentText(power, casterLevel),
      dc && `DC ${dc}`,
      durationText(power, casterLevel),
      power.castingTime && `${castingTimeText(power)} to cast`,
    ]
      .filter(Boolean)
      .join(', '),
  );
