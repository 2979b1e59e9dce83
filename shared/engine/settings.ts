import { formulaFault, type Names } from '../formula/names';
import { formula as formulaText } from '../model/formula-text';
import { rollTableSchema, type RollTable } from '../model/roll-table';
import { z } from '../model/zod';

/** A setting is plain data: it gives the type, the validation, the default and the editor's form. */
interface Described<Kind extends string, Value> {
  kind: Kind;
  label: string;
  default: Value;
}
type IntegerSetting = Described<'integer', number> & { min: number; max: number };
type ToggleSetting = Described<'toggle', boolean>;
type ChoiceSetting<Option extends string> = Described<'choice', Option> & { options: Record<Option, string> };
/** One number under each column, such as a figure for every size. */
type RowSetting = Described<'row', readonly number[]> & { columns: readonly string[] };
type TextSetting = Described<'text', string>;
type FormulaSetting = Described<'formula', string> & { names?: Names };
/** `keys` names, by their key, the rows that the rule itself carries out. */
type RollTableSetting = Described<'rollTable', RollTable> & { keys: Record<string, string> };

export type Setting =
  IntegerSetting | ToggleSetting | ChoiceSetting<string> | RowSetting | TextSetting | FormulaSetting | RollTableSetting;
export type Settings = Record<string, Setting>;
export type Values<S extends Settings> = { [Key in keyof S]: S[Key]['default'] };

const LIMIT = 100_000;

export const integer = (label: string, value: number, { min = 0, max = LIMIT } = {}): IntegerSetting => ({
  kind: 'integer',
  label,
  default: value,
  min,
  max,
});

export const toggle = (label: string, value: boolean): ToggleSetting => ({ kind: 'toggle', label, default: value });

export const choice = <Option extends string>(
  label: string,
  value: NoInfer<Option>,
  options: Record<Option, string>,
): ChoiceSetting<Option> => ({ kind: 'choice', label, default: value, options });

export const row = (label: string, columns: readonly string[], values: readonly number[]): RowSetting => ({
  kind: 'row',
  label,
  default: values,
  columns,
});

export const text = (label: string, value: string): TextSetting => ({ kind: 'text', label, default: value });

/** With `names`, the editor completes them and any other name is refused. */
export const formula = (label: string, value: string, names?: Names): FormulaSetting => ({
  kind: 'formula',
  label,
  default: value,
  names,
});

export function rollTable(label: string, value: RollTable): RollTableSetting {
  const rows = [value, ...(value.variants ?? [])].flatMap((each) => each.rows);
  const keys = Object.fromEntries(rows.flatMap(({ key, title }) => (key ? [[key, title]] : [])));
  return { kind: 'rollTable', label, default: value, keys };
}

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

export function valuesOf<S extends Settings>(settings: S, chosen: Record<string, unknown> = {}): Values<S> {
  const entries = Object.entries(settings).map(([key, setting]) => [key, chosen[key] ?? setting.default]);
  return Object.fromEntries(entries) as Values<S>;
}
