import { formulaFault } from '../formula/names';
import { formula as formulaText } from '../model/formula-text';
import { rollTableSchema } from '../model/roll-table';
import { z } from '../model/zod';
import { LIMIT, type Setting } from './settings';

function schemaOf(setting: Setting): z.ZodType {
  switch (setting.kind) {
    case 'integer': {
      const range = `must be a whole number from ${setting.min} to ${setting.max}`;
      return z.int(range).min(setting.min, range).max(setting.max, range);
    }
    case 'toggle':
      return z.boolean('must be on or off');
    case 'choice':
      return z.enum(Object.keys(setting.options), 'must be one of its choices');
    case 'row':
      return z.array(z.int('must be whole numbers').min(-LIMIT).max(LIMIT)).length(setting.columns.length);
    case 'text':
      return z.string().max(10_000);
    case 'formula':
      return formulaText.superRefine((text, context) => {
        const fault = formulaFault(text, setting.names);
        if (fault) context.addIssue({ code: 'custom', message: `cannot be used: ${fault.message}` });
      });
    case 'rollTable':
      return rollTableSchema;
  }
}

/** What is wrong with a value, as a sentence without its full stop, or null. */
export function settingProblem(setting: Setting, value: unknown): string | null {
  const issue = schemaOf(setting).safeParse(value).error?.issues[0];
  if (!issue) return null;
  const row = issue.path.includes('rows') ? issue.path[issue.path.indexOf('rows') + 1] : undefined;
  return `“${setting.label}”${typeof row === 'number' ? `, row ${row + 1},` : ''} ${issue.message}`;
}
