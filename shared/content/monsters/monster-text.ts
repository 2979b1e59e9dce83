import { sentenceCase, signed } from '../../model/words';
import type { Monster } from './monster';

export const levelAdjustmentText = ({ block: { la, cohort } }: Monster): string =>
  la === undefined ? '' : `${signed(la)}${cohort ? ' (cohort)' : ''}`;

export const alignmentText = ({ block: { aligned }, sheet: { alignment } }: Monster): string =>
  aligned === 'any' ? 'Any' : aligned ? sentenceCase(`${aligned} ${alignment.toLowerCase()}`) : alignment;
