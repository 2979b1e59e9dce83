import { isCharacterFile, readCharacter } from '#shared/campaign/read-character';
import { sheetRules } from '#shared/campaign/sheet-rules';
import { refuse } from '#shared/engine/refusal';
import type { Ruleset } from '#shared/engine/ruleset';
import { readRoster } from '#shared/import/roster-csv';

/** The characters in a PCGen file, a Foundry actor or a roster, as the Party screen would import them. */
export function describeCharacters(file: string, text: string, rules: Ruleset): unknown[] {
  if (!/\.(pcg|json)$/i.test(file) && !isCharacterFile(text)) {
    const { rows, previews, problems, ignored } = readRoster(text, [], () => sheetRules(rules));
    if (problems.length > 0) refuse(problems.join('\n'));
    return rows.map((row, index) => ({
      ...row,
      problems: previews[index]?.remarks,
      unknown: ignored.map((heading) => `Column: ${heading}`),
    }));
  }
  const { built, printed, incomplete, ...remarks } = readCharacter(text, rules);
  return [{ ...((incomplete && printed) || built)?.character, ...remarks }];
}
