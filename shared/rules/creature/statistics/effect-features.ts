import type { Feature } from '../../../model/feature';
import type { Modifier } from '../../../model/modifier';
import type { Part } from '../../../model/part';

type FixedPart = { kind: 'modifier'; modifier: Modifier } | Extract<Part, { kind: 'defense' }>;

const isFixedPart = (part: Part) =>
  part.kind === 'modifier'
    ? typeof part.modifier.amount === 'number' && part.condition === undefined
    : part.kind === 'defense' && part.amount === undefined;

/** Most effects give only fixed numbers. Statistics read those as they stand, since compiling each would be slow. */
export const isFixed = (feature: Feature): feature is { name?: string; parts: FixedPart[] } =>
  feature.id === undefined && feature.condition === undefined && !!feature.parts?.every(isFixedPart);
