import { improve } from '../../content/monsters/improving';
import { raceFrom } from '../../content/monsters/race';
import { improvementSchema } from '../../model/improvement';
import { refuse } from '../../engine/refusal';
import { LIBRARY } from '../../model/document-owner';
import type { OwnMonster } from '../../model/monster';
import { sheetSchema } from '../../model/sheet';
import { count, id, name, z } from '../../model/zod';
import { contentFor } from '../../rules/creature/content';
import { freshCreature } from '../../rules/creature/new-creature';
import { creatureView } from '../../views/creature-view';
import { writeBestiary } from '../bestiary-file';
import { followUps } from '../follow-ups';
import { fileNameFor } from '../write-file';
import { reader } from '../handler';
import { newcomer } from '../newcomer';
import { monsterNamed, monsters } from '../../content/monsters';
import { alignmentText, levelAdjustmentText } from '../../content/monsters/monster-text';
import { specialsOf } from '../../content/monsters/specials';
import { creaturesFrom } from '../../content/npcs';
import { roles } from '../../model/vocabulary';

const some = { ids: z.array(id).optional() };

export const libraryHandlers = {
  monsters: reader(some, ({ host }, { ids }) => host.store.monsters(ids)),
  /** The built-in monsters, without their sheets, which are slow to make. */
  bestiary: reader({}, () =>
    monsters.map(({ name, summary, environment, glance }) => ({ name, summary, environment, glance })),
  ),
  /** Built-in monsters' sheets as JSON, in the order of their names. */
  bookSheets: reader({ names: z.array(name) }, (_, { names }) =>
    names.map((each) => JSON.stringify((monsterNamed(each) ?? refuse(`The bestiary has no “${each}”.`)).sheet)),
  ),
  /** Whoever a phrase such as “6 human fighter 6” describes, or null. The same seed gives the same ones. */
  creaturesFrom: reader(
    { text: z.string(), seed: count, role: z.enum(roles).optional(), rollHp: z.boolean().optional() },
    ({ current }, { text, ...wishes }) => creaturesFrom(text, wishes, current.rules),
  ),

  /** All that a stat block shows: its numbers under the rules in force, its abilities, and what the bestiary says of its kind. */
  statBlock: reader({ sheet: sheetSchema }, ({ current }, { sheet }) => {
    const creature = freshCreature('new', { name: 'New', role: 'monster', side: 'foe', sheet });
    const kind = sheet.monster === undefined ? undefined : monsterNamed(sheet.monster);
    const isTypical = kind?.sheet.alignment === sheet.alignment && kind.sheet.levelAdjustment === sheet.levelAdjustment;
    return {
      creature: creatureView(creature, current.rules),
      specials: specialsOf(sheet),
      description: sheet.description ?? kind?.block.description ?? '',
      leftToDm: sheet.leftToDm ?? kind?.block.leftToDm?.join(' ') ?? '',
      alignment: isTypical ? alignmentText(kind) : sheet.alignment,
      levelAdjustment: isTypical
        ? levelAdjustmentText(kind)
        : sheet.levelAdjustment > 0
          ? `+${sheet.levelAdjustment}`
          : '',
    };
  }),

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
  /** A monster with more Hit Dice, class levels and templates. It is refused if the monster cannot take them. */
  improve: reader({ name, sheet: sheetSchema, plan: improvementSchema }, ({ current }, { plan, ...monster }) =>
    improve(monster, plan, current.rules),
  ),
  /** A monster as a new race for the builder. */
  raceFrom: reader({ name, sheet: sheetSchema }, ({ current: { rules } }, { name: title, sheet }) => {
    if (contentFor(rules, newcomer('monster')).races.get(title)) refuse(`${title} is a race already.`);
    return raceFrom(title, sheet, rules, monsterNamed(sheet.monster ?? '')?.block);
  }),
};
