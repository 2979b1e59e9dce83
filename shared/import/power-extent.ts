import type { Area, Power } from '../model/power';

const FEET = String.raw`(\d{1,4})[- ]?(?:foot|feet|ft\.?)`;
const SHAPE = 'cone|line|radius|cube|square|cylinder|sphere|cloud|spread|burst|emanation';
const SIZE_FIRST = new RegExp(`${FEET}[- ](${SHAPE})`, 'i');
const SHAPE_FIRST = new RegExp(String.raw`\b(cone|line)\b(?: of [a-z]+)?,? ${FEET}`, 'i');
const RANGE = new RegExp(`range(?: of|:)? ${FEET}`, 'i');

function shaped(word: string, feet: string | undefined): Area {
  const shape = word.toLowerCase().replace(/spread|burst|emanation/, 'radius') as Area['shape'];
  return { shape, feet: Number(feet) };
}

/** The first area that a description gives the shape and size of. */
export function areaIn(text: string): Area | undefined {
  const [, feet, shape] = SIZE_FIRST.exec(text) ?? [];
  if (shape) return shaped(shape, feet);
  const [, leading, length] = SHAPE_FIRST.exec(text) ?? [];
  return leading ? shaped(leading, length) : undefined;
}

/** An area in anyone's words. If they say more than its shape and size, they are kept as its note. */
export function readArea(words: string): Area {
  const [, radius] = new RegExp(`^${FEET}$`, 'i').exec(words) ?? [];
  if (radius) return shaped('radius', radius);
  const area = areaIn(words) ?? { shape: 'other' };
  return SIZE_FIRST.exec(words)?.[0] === words ? area : { ...area, note: words };
}

export function rangeIn(text: string): Power['range'] {
  const [, feet] = RANGE.exec(text) ?? [];
  return feet ? { feet: Number(feet) } : undefined;
}
