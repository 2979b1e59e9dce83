import { pickBy } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import { choiceProblem } from '../house-rules/catalogue';
import { rulesetFor, rulesIn } from '../house-rules/registry';
import { ruleChoicesSchema, type State } from '../model/state';
import { name, z } from '../model/zod';
import { fileNameFor, readFile, writeFile } from './file';
import { parseOrRefuse } from './problems';

const ruleSetSchema = z.object({ name, rules: ruleChoicesSchema });

/** The rules in force, and the DM's own that are off, whose counters the others may read. */
export const writeRules = ({ name, rules }: State) => ({
  name: fileNameFor(`${name} house rules`),
  text: writeFile('rules', { name, rules: pickBy(rules, ({ on, own }) => on || !!own) }),
});

/** Reads a rule set, or the rules of a whole campaign. Throws a `Refusal` that names the cause. */
export function readRules(text: string): z.infer<typeof ruleSetSchema> {
  const file = readFile(text);
  if (file.kind !== 'rules' && file.kind !== 'campaign')
    refuse(`That file holds a ${file.kind.slice(0, 40)}, not house rules.`);
  const set = parseOrRefuse(ruleSetSchema, file.kind === 'rules' ? file : file.state, 'That file is damaged');
  const known = rulesIn(set.rules);
  for (const [id, choice] of Object.entries(set.rules)) {
    const rule =
      known.find((each) => each.id === id) ??
      refuse(`That file has a rule, “${id}”, that this release does not know. Update the app to use it.`);
    const problem = choiceProblem(rule, choice);
    if (problem) refuse(`That file is damaged: in “${rule.title}”, ${problem}.`);
  }
  rulesetFor(set.rules);
  return {
    name: set.name,
    rules: Object.fromEntries(Object.entries(set.rules).filter(([, { on, own }]) => on || own)),
  };
}
