import { pickBy } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import { checkSettings } from '../house-rules/catalogue';
import { rulesetFor } from '../house-rules/registry';
import { ruleChoicesSchema, type State } from '../model/state';
import { name, z } from '../model/zod';
import { withArticle } from '../model/words';
import { bodyOf, readFile, readPart } from './file';
import { fileNameFor, writeFile } from './write-file';
import { describeUnknownRules, unknownRules } from './unknown-rules';

const ruleSetSchema = z.object({ name, rules: ruleChoicesSchema });

/** The rules in force, and the DM's own that are off, whose counters the others may read. */
export const writeRules = ({ name, rules }: State) => ({
  name: fileNameFor(`${name} house rules`),
  text: writeFile('rules', { name, rules: pickBy(rules, ({ on, own }) => on || !!own) }),
});

/** Reads a rule set, or the rules of a whole campaign. Throws a `Refusal` that names the cause. */
export function readRules(text: string): z.infer<typeof ruleSetSchema> & { notice: string | null } {
  const file = readFile(text);
  if (file.kind !== 'rules' && file.kind !== 'campaign')
    refuse(`That file holds ${withArticle(file.kind.slice(0, 40))}, not house rules.`);
  const state = file.state as Partial<State> | undefined;
  const set =
    file.kind === 'rules'
      ? readPart(ruleSetSchema, bodyOf(file))
      : readPart(ruleSetSchema, { name: state?.name, rules: state?.rules }, ['state']);
  checkSettings(set.rules, () => true);
  rulesetFor(set);
  const unknown = unknownRules(set.rules);
  const chosen = Object.entries(set.rules).filter(([, { on, own }]) => on || own);
  return {
    name: set.name,
    rules: Object.fromEntries(
      chosen.map(([id, choice]) => [id, { ...choice, on: choice.on && !unknown.includes(id) }]),
    ),
    notice: describeUnknownRules(unknown),
  };
}
