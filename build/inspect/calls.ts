import { defaultChanges, slotsOf } from '#shared/engine/house-rule';
import { houseRules, rulesetFor } from '#shared/house-rules/registry';
import { readMonsters } from '#shared/campaign/read-monsters';
import { describeCharacters } from './character';
import { check } from './check';
import { chosenRules } from './chosen-rules';
import { content } from './content';
import { creature } from './creature';
import { entry } from './entry';
import { readText } from './read-text';
import { simulate } from './simulate';
import { describeCreature } from './statblock';
import { treasure } from './treasure';

const text = { type: 'string' } as const;
export const options = {
  rules: text,
  preset: text,
  party: text,
  foes: text,
  fights: text,
  seed: text,
  level: text,
  count: text,
};
export type Options = Partial<Record<keyof typeof options, string>>;

interface Call {
  /** Its arguments, for the usage line. */
  takes: string;
  run(file: string | undefined, options: Options): unknown;
}

export const calls: Record<string, Call> = {
  rules: {
    takes: '',
    run: () =>
      houseRules.map((rule) => {
        const { id, title, kind, presets } = rule;
        return { id, title, kind, slots: slotsOf(defaultChanges(rule)), presets, editable: !!rule.parts };
      }),
  },
  statblock: {
    takes: 'FILE [--rules ID,ID]',
    async run(file, chosen) {
      const rules = rulesetFor({ rules: chosenRules(chosen) });
      return readMonsters(await readText(file)).map((creature) => describeCreature(creature, rules));
    },
  },
  character: {
    takes: 'FILE [--preset ID] [--rules ID,ID]',
    run: async (file, chosen) =>
      describeCharacters(file ?? '', await readText(file), rulesetFor({ rules: chosenRules(chosen) })),
  },
  simulate: {
    takes: '--party FILE --foes FILE [--preset ID] [--rules ID,ID] [--fights N] [--seed N]',
    run: (_, chosen) => simulate(chosen),
  },
  content: { takes: 'KIND', run: content },
  creature: { takes: '"TEXT" [--seed N] [--preset ID] [--rules ID,ID]', run: creature },
  entry: { takes: 'FILE', run: async (file) => entry(await readText(file)) },
  treasure: { takes: '--level N [--count N] [--seed N]', run: (_, chosen) => treasure(chosen) },
  check: { takes: 'FILE', run: async (file) => check(await readText(file)) },
};
