import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { templatesOf } from '../../rules/creature/lineage';
import { templatedName } from '../../rules/creature/templates';
import { contentInForce, sheetDerived } from '../../rules/points/building';
import { templates } from './index';
import { withTemplate } from './printed';
import { differenceWith, isEqual } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import type { Sheet } from '../../model/sheet';
import { featureBonuses } from '../../rules/creature/statistics/basis';
import { builtRating } from '../monsters/improving/rating';
import { finished } from './finishing';

/** A built sheet declares every bonus that its totals hold, and so those of any new feats. */
function declaring(before: Sheet, after: Sheet, rules: Ruleset): Sheet {
  if (after.feats === before.feats) return after;
  const added = differenceWith(featureBonuses(after, rules), featureBonuses(before, rules), isEqual);
  return { ...after, included: [...after.included, ...added.filter(({ stat }) => stat !== 'hp')] };
}

export const templateRules: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => content.templates.add(templates)),
    stage(sheetDerived.finish, 'add', (draft) => {
      if (draft.creature.role !== 'pc') draft.sheet.cr = builtRating(draft);
    }),
    stage(sheetDerived.finish, 'adjust', ({ sheet, build, content, rules }) => {
      for (const template of templatesOf(build, content)) {
        // A corpse keeps nothing of a career, so it is made from the finished sheet.
        const made = template.corpse
          ? { ...withTemplate(sheet, template, rules), race: templatedName(template, build.race), notes: sheet.notes }
          : declaring(sheet, finished(sheet, template, rules), rules);
        for (const key of Object.keys(sheet)) Reflect.deleteProperty(sheet, key);
        Object.assign(sheet, made);
      }
    }),
  ],
};
