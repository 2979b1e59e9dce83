import { withTemplate } from '../../content/templates/printed';
import { refuse } from '../../engine/refusal';
import { LIBRARY } from '../../model/document-owner';
import type { OwnMonster } from '../../model/monster';
import { sheetSchema } from '../../model/sheet';
import { id, name, z } from '../../model/zod';
import { contentFor } from '../../rules/creature/content';
import { freshCreature } from '../../rules/creature/new-creature';
import { templatedName, templateProblem } from '../../rules/creature/templates';
import { creatureView } from '../../views/creature-view';
import { writeBestiary } from '../bestiary-file';
import { followUps } from '../follow-ups';
import { fileNameFor } from '../write-file';
import { reader } from '../handler';
import { newcomer } from '../newcomer';

const some = { ids: z.array(id).optional() };

export const libraryHandlers = {
  monsters: reader(some, ({ host }, { ids }) => host.store.monsters(ids)),
  exportBestiary: reader({ name, ...some }, async ({ host }, params) => {
    const wanted = params.ids && new Set(params.ids);
    const records = (await host.store.documents(LIBRARY, 'monster')).filter(({ id }) => !wanted || wanted.has(id));
    return {
      name: fileNameFor(params.name),
      text: writeBestiary(records.map(({ id, value }) => ({ id, ...(value as OwnMonster) }))),
    };
  }),
  /** The totals and DCs that an edit to a printed sheet leaves behind. */
  followUps: reader({ before: sheetSchema, edited: sheetSchema }, ({ current }, { before, edited }) =>
    followUps(before, edited, current.rules),
  ),
  /** A monster with one of the campaign's templates. It is refused if the monster cannot take it. */
  applyTemplate: reader({ name, sheet: sheetSchema, template: name }, ({ current: { rules } }, params) => {
    const template =
      contentFor(rules, newcomer('monster')).templates.get(params.template) ??
      refuse(`This campaign has no template “${params.template}”.`);
    const problem = templateProblem(template, params.sheet);
    if (problem) refuse(problem);
    return {
      name: templatedName(template, params.name).slice(0, 200),
      sheet: withTemplate(params.sheet, template, rules),
    };
  }),
  /** A sheet with its defaults filled in, and its numbers as the rules in force give them. */
  appraise: reader({ sheet: sheetSchema }, ({ current }, { sheet }) =>
    creatureView(freshCreature('new', { name: 'New', role: 'monster', side: 'foe', sheet }), current.rules),
  ),
};
