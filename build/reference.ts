import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { groupBy } from 'es-toolkit';
import { format, resolveConfig } from 'prettier';
import { areRivals } from '#shared/engine/compile';
import type { Setting } from '#shared/engine/settings';
import { functionNames, type Names } from '#shared/formula/names';
import { catalogue, type CatalogueEntry } from '#shared/house-rules/catalogue';
import { tablesOf } from '#shared/house-rules/handout';
import { creatureNames } from '#shared/features/values';
import { presets } from '#shared/house-rules/presets';
import { kindNames } from '#shared/model/rule-words';
import { figure, listed } from '#shared/model/words';
import { usageWords, type UsageWords } from '#shared/features/usages';

const rules = catalogue({});
const code = (text: string) => `\`${text}\``;
const named = (names: Names = {}) => Object.keys(names).map(code).join(', ');

function table(headings: readonly string[], rows: string[][]): string {
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => cell.replace(/[|*]/g, '\\$&').replace(/`.*?`/g, (span) => span.replaceAll('\\*', '*'))).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

/** Null for a setting that is printed as a table of its own. */
function defaultOf(setting: Setting): string | null {
  switch (setting.kind) {
    case 'integer':
      return figure(setting.default);
    case 'toggle':
      return setting.default ? 'On' : 'Off';
    case 'choice':
      return Object.entries(setting.options)
        .map(([key, label]) => (key === setting.default ? `__${label}__` : label))
        .join(' / ');
    case 'text':
      return setting.default;
    case 'formula':
      return code(setting.default);
    default:
      return null;
  }
}

function entry(rule: CatalogueEntry): (string | false | undefined)[] {
  const within = presets.filter(({ id }) => rule.presets.includes(id)).map(({ title }) => title);
  const rivals = rules.filter(
    (other) => other !== rule && (areRivals(rule, other) || other.slots.some((slot) => rule.slots.includes(slot))),
  );
  const settings = Object.values(rule.settings).flatMap((setting) => {
    const value = defaultOf(setting);
    return value === null ? [] : [[setting.label, value]];
  });
  return [
    `### ${rule.title}`,
    `${code(rule.id)} · ${kindNames[rule.kind]}${within.length > 0 ? ` · In ${listed(within)}` : ''}`,
    rule.says,
    `_By the book._ ${rule.book}`,
    rule.ruling && `_Ruling._ ${rule.ruling}`,
    rivals.length > 0 && `_Excludes_ ${listed(rivals.map(({ title }) => `“${title}”`))}.`,
    settings.length > 0 && table(['Setting', 'Default'], settings),
    ...tablesOf(rule).flatMap(({ caption, headings = ['Roll', 'Result', 'Effect'], rows }) => [
      `${caption}:`,
      table(headings, rows),
    ]),
  ];
}

const formulaTable = (usages: UsageWords[]) =>
  table(
    ['Chapter', 'Number', 'By the book', 'Further names', 'Dice'],
    usages.map(({ chapter, label, book = '', names, dice }) => [
      chapter,
      label,
      book,
      named(names),
      dice ? 'Yes' : 'No',
    ]),
  );

const page = [
  '# Rule reference',
  `The ${rules.length} built-in house rules at their default settings, then [what your own rules can use](#your-own-rules). \`npm run reference\` writes this page from the rules themselves.`,
  ...Object.entries(groupBy(rules, ({ group }) => group)).flatMap(([group, members]) => [
    `## ${group}`,
    ...members.flatMap(entry),
  ]),
  '## Your own rules',
  '### Numbers to replace',
  formulaTable(usageWords().number),
  '### Numbers to adjust',
  formulaTable(usageWords().stage),
  '### Outcomes to replace',
  table(
    ['Chapter', 'When a creature', 'By the book', 'Further names'],
    usageWords().instead.map(({ chapter, label, book = '', names }) => [chapter, label, book, named(names)]),
  ),
  '### Events',
  table(
    ['Chapter', 'When a creature', 'Steps can also reach', 'Further names'],
    usageWords().trigger.map(({ chapter, label, other = '', names }) => [chapter, label, other, named(names)]),
  ),
  '### Names and functions',
  table(
    ['Name', 'Means'],
    Object.entries({ ...functionNames, ...creatureNames(new Map()) }).map(([name, means]) => [code(name), means]),
  ),
];

const filepath = fileURLToPath(new URL('../docs/rule-reference.md', import.meta.url));
await writeFile(
  filepath,
  await format(page.filter(Boolean).join('\n\n'), { ...(await resolveConfig(filepath)), filepath }),
);
