/** Text and dice by turns, so the dice are at the odd places. The number of a second set of dice is no bonus. */
export const splitAtDice = (text: string): string[] =>
  text.split(/(?<![\p{L}\d])(\d*d(?:[1-9]\d*|%)(?:[+\-−–]\d*d[1-9]\d*)*(?:[+\-−–]\d+)?)(?![\p{L}\d])/iu);
