import { defaultChanges, slotsOf } from '#shared/engine/house-rule';
import { houseRules } from '#shared/house-rules/registry';
import { check } from './check';
import { readText } from './read-text';

const text = { type: 'string' } as const;
export const options = { rules: text, preset: text, party: text, foes: text, fights: text, seed: text };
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
        return { id, title, kind, slots: slotsOf(defaultChanges(rule)), presets };
      }),
  },
  check: { takes: 'FILE', run: async (file) => check(await readText(file)) },
};
