import { defineHouseRule, type HouseRule } from '../engine/house-rule';
import type { Settings, Values } from '../engine/settings';
import { compileParts } from '../features/parts';
import { byFormulaName } from '../model/named-parts';
import type { Part } from '../model/part';

type MadeOfParts<S extends Settings> = Omit<HouseRule<S>, 'changes' | 'timers' | 'parts'> & {
  parts(settings: Values<S>): Part[];
};

/** A built-in rule that is made only of the editor's parts, so that the DM can copy it and change anything. */
export const defineFromParts = <S extends Settings>(rule: MadeOfParts<S>): HouseRule =>
  defineHouseRule({
    ...rule,
    changes(settings) {
      const parts = rule.parts(settings);
      return compileParts(parts, { id: rule.id, title: rule.title, counters: new Map(byFormulaName(parts)) });
    },
  });
