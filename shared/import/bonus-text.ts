import { bonusTypes, modifiable } from '../model/vocabulary';
import { misread, readOneOf, readTags } from './notation';
import type { BonusDraft } from './sheet-draft';

/** "Full plate: +8 armor to ac; +2 racial to saves (poison)". */
export const writeBonuses = (bonuses: BonusDraft[]): string =>
  bonuses
    .map(({ label, amount, type, stat, when }) =>
      [label && `${label}:`, amount, type, 'to', stat, when && `(${when.join(', ')})`].filter(Boolean).join(' '),
    )
    .join('; ');

export const readBonuses = (text: string): BonusDraft[] =>
  text
    .split(';')
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => {
      const [, label, amount, type, stat, when] =
        /^(?:(.*):\s*)?([-−+]?\d{1,6}) (?:(.+) )?to (\w+)(?: \((.*)\))?$/.exec(part) ?? [];
      if (!amount || !stat) misread(`Give “${part}” as in “Full plate: +8 armor to AC”.`);
      return {
        label,
        amount,
        stat: readOneOf(stat, modifiable),
        ...(type && { type: readOneOf(type, bonusTypes) }),
        ...(when && { when: readTags(when) }),
      };
    });
