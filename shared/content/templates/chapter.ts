import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { templatesOf } from '../../rules/creature/lineage';
import { templatedName } from '../../rules/creature/templates';
import { contentInForce, sheetDerived } from '../../rules/points/building';
import { templates } from './index';
import { withTemplate } from './printed';

export const templateRules: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => content.templates.add(templates)),
    // A corpse keeps nothing of a career, so it is made from the finished sheet.
    stage(sheetDerived.finish, 'adjust', ({ sheet, build, content, rules }) => {
      for (const template of templatesOf(build, content)) {
        if (!template.corpse) continue;
        const { notes } = sheet;
        const corpse = withTemplate(sheet, template, rules);
        for (const key of Object.keys(sheet)) Reflect.deleteProperty(sheet, key);
        Object.assign(sheet, corpse, { race: templatedName(template, build.race), notes });
      }
    }),
  ],
};
