import { abilityWithId } from '../../content/monsters/abilities';
import { abilityChoices, withAbility, withFigures, withoutAbility, type Holder } from '../../content/monsters/granting';
import { refuse } from '../../engine/refusal';
import { problemIn, readDice } from '../../import/notation';
import { paramsSchema } from '../../model/feature';
import { sheetSchema } from '../../model/sheet';
import { id, z } from '../../model/zod';
import { reader } from '../handler';
import { readMonsters } from '../read-monsters';
import { sheetRules } from '../sheet-rules';

/** Its parts may be half typed. They are checked in full by the command that saves them. */
const unfinished = z.array(z.looseObject({}));
const holding = {
  holder: z.object({ features: unfinished, powers: unfinished }) as unknown as z.ZodType<Holder, Holder>,
  id,
};
const { racialHitDice, abilities, feats, classes } = sheetSchema.shape;

const entryWith = (key: string) => abilityWithId(key) ?? refuse('The bestiary has no such ability.');
const isDice = (key: string, usual: unknown) => key === 'dice' || /^\d+d\d/.test(`${usual}`);

export const monsterEditingHandlers = {
  /** Stat blocks, Foundry actors or a bestiary file. */
  readMonsters: reader({ text: z.string() }, ({ current }, { text }) =>
    readMonsters(text, sheetRules(current.rules, { role: 'monster' }).stock),
  ),
  abilityChoices: reader({}, abilityChoices),
  addAbility: reader({ ...holding, body: z.object({ racialHitDice, abilities, feats, classes }) }, (_, input) =>
    withAbility(input.holder, entryWith(input.id), input.body),
  ),
  removeAbility: reader(holding, (_, input) => withoutAbility(input.holder, entryWith(input.id))),
  setAbilityFigures: reader({ ...holding, figures: paramsSchema }, (_, { holder, figures, ...input }) => {
    const entry = entryWith(input.id);
    for (const [key, value] of Object.entries(figures)) {
      const usual = entry.figures[key];
      const problem = isDice(key, usual) && (value || usual) && problemIn(() => readDice(`${value}`));
      if (problem) refuse(problem);
    }
    return withFigures(holder, entry, figures);
  }),
};
