import type { Names } from '../formula/names';
import type { RollTable } from '../model/roll-table';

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

export const LIMIT = 100_000;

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

export function valuesOf<S extends Settings>(settings: S, chosen: Record<string, unknown> = {}): Values<S> {
  const entries = Object.entries(settings).map(([key, setting]) => [key, chosen[key] ?? setting.default]);
  return Object.fromEntries(entries) as Values<S>;
}
