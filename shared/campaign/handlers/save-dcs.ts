import { createDraft } from 'immer';
import { diceFrom } from '../../engine/dice';
import { Refusal } from '../../engine/refusal';
import { Table } from '../../engine/table';
import { FormulaError } from '../../formula/parse';
import type { Creature } from '../../model/creature';
import { powerSchema } from '../../model/power';
import { count, id, name, z } from '../../model/zod';
import { masterItem, spellIn } from '../../rules/character/gear/spell-items';
import { beginUse } from '../../rules/resolution/powers/use';
import { reader } from '../handler';
import { snapshot } from '../play';

const offered = z.object({
  power: powerSchema,
  /** The class that casts it. */
  className: name.optional(),
  /** The item that holds it, and its place among a staff's spells. */
  item: id.optional(),
  spell: count.default(0),
});

/** Notes when a rule takes a number that the DM would be asked for. */
class GuessingTable extends Table {
  guessed = false;

  override number(...question: Parameters<Table['number']>): number {
    this.guessed = true;
    return super.number(...question);
  }
}

function castingFor(table: Table, user: Creature, { className, item, spell }: z.infer<typeof offered>) {
  const { sheet, gear } = table.stats(user).creature;
  const owned = gear?.find((each) => each.id === item);
  if (owned?.staff) return masterItem(table, user, owned, spellIn(owned, spell))?.wielder;
  return sheet.spellcasting.find((each) => each.className === className);
}

/** Each is null where it does not apply, or the DM will be asked. */
export interface PowerFigures {
  dc: number | null;
  casterLevel: number | null;
}

function figuresOf(table: GuessingTable, user: Creature, entry: z.infer<typeof offered>): PowerFigures {
  try {
    table.guessed = false;
    const use = beginUse(table, user, entry.power, [], { casting: castingFor(table, user, entry) });
    const casterLevel = table.guessed ? null : use.casterLevel;
    const save = use.power.save ?? use.power.cases?.find((each) => each.save)?.save;
    table.guessed = false;
    const dc = save ? use.dc(save.dc) : null;
    return { dc: table.guessed ? null : dc, casterLevel };
  } catch (error) {
    if (error instanceof Refusal || error instanceof FormulaError) return { dc: null, casterLevel: null };
    throw error;
  }
}

export const saveDcHandlers = {
  /** The DC and the caster level that each power would have if it were used now. */
  powerFigures: reader({ creature: id, powers: z.array(offered) }, ({ current: { session, rules } }, params) => {
    // Getting a power ready may use something up, so it is tried on a draft that is thrown away.
    const table = new GuessingTable(createDraft(session.state), rules, {
      dice: diceFrom(session.state.generator),
      snapshot,
    });
    const user = table.creature(params.creature);
    return params.powers.map((entry) => figuresOf(table, user, entry));
  }),
};
