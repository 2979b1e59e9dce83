import { formulaProblem } from '../formula/parse';
import { z } from './zod';

/** Dice or arithmetic as text, such as `2d6+3` or `min(cl, 10)d6`. */
export const formula = z
  .string()
  .trim()
  .max(500)
  .superRefine((text, context) => {
    const problem = formulaProblem(text);
    if (problem) context.addIssue({ code: 'custom', message: problem });
  });
