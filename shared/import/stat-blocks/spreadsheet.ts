import Papa from 'papaparse';

/** A label in quotes, or with a spreadsheet's separator straight after it. */
const labelCell = /^(?:"(?:hit dice|armor class):?"([,;\t])|(?:hit dice|armor class):?([,;])(?! ))/im;

/** A table that was saved from a spreadsheet, as it would have been copied: with tabs between its cells. */
export function withTabs(text: string): string {
  const delimiter = labelCell.exec(text)?.slice(1).find(Boolean);
  if (!delimiter) return text;
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(/^sep=.\n/i, ''), { delimiter });
  return data.map((cells) => cells.join('\t').trimEnd()).join('\n');
}
