import { diceText, splitDice, type Dice } from '../../formula/evaluate';
import { sizes, type Size } from '../vocabulary';

// prettier-ignore
const larger: Record<string, string> = {
  1: '1d2', '1d1': '1d2', '1d2': '1d3', '1d3': '1d4', '1d4': '1d6', '1d6': '1d8', '1d8': '2d6', '1d10': '2d8', '1d12': '3d6',
  '2d4': '2d6', '2d6': '3d6', '2d8': '3d8', '2d10': '4d8', '3d6': '4d6', '3d8': '4d8', '4d6': '6d6', '4d8': '6d8',
  '6d6': '8d6', '6d8': '8d8',
};
// prettier-ignore
const smaller: Record<string, string> = {
  '1d2': '1d1', '1d3': '1d2', '1d4': '1d3', '1d6': '1d4', '1d8': '1d6', '1d10': '1d8', '1d12': '1d10', '2d4': '1d6',
  '2d6': '1d10', '2d8': '2d6', '2d10': '2d8', '3d6': '2d6', '3d8': '2d8', '4d6': '3d6', '4d8': '3d8', '6d6': '4d6',
  '6d8': '4d8', '8d6': '6d6', '8d8': '6d8',
};
/** Above Medium, shrinking undoes growth: a giant's 2d6 sword is a man's 1d8. */
const smallerGiant: Record<string, string> = { ...smaller, '2d6': '1d8', '2d8': '1d10' };

/** Damage dice one size larger. Those that the book's tables lack stay as they are. */
export const largerDice = (dice: string): string => larger[dice] ?? dice;

/** A weapon's dice once it and its wielder have changed size. Dice that the book's tables lack stay as they are. */
export function resized(dice: Dice, from: Size, to: Size): Dice {
  let text = diceText(dice);
  const goal = sizes.indexOf(to);
  for (let size = sizes.indexOf(from); size !== goal; size += Math.sign(goal - size)) {
    const steps = goal > size ? larger : size > sizes.indexOf('Medium') ? smallerGiant : smaller;
    text = steps[text] ?? text;
  }
  return splitDice(text).dice[0] ?? dice;
}
