import { sentenceCase } from '#shared/model/words';
import type { Choice } from '../../ui/types';

/** With `blank`, the first choice leaves the field blank and is labelled by what that stands for. */
export const choices = (values: readonly string[], blank?: string): Choice<string>[] => [
  ...(blank === undefined ? [] : [{ value: '', label: sentenceCase(blank) }]),
  ...values.map((value) => ({ value, label: sentenceCase(value) })),
];
