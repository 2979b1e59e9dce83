import { refuse } from '#shared/engine/refusal';

export function wholeNumber(
  option: string,
  text: string | undefined,
  usual: number,
  least: number,
  most: number,
): number {
  const value = Number(text ?? usual);
  if (text?.trim() === '' || !Number.isInteger(value) || value < least || value > most)
    refuse(`--${option} must be a whole number from ${least} to ${most}.`);
  return value;
}
