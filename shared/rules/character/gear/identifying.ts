import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import { knownTitle, titleOf } from '../../../model/item-figures';
import { plural } from '../../../model/words';
import { id } from '../../../model/zod';
import { inFull } from '../../creature/gear';
import { casterLevel } from '../../creature/statistics/numbers';
import { rollSkill } from '../../creature/statistics/skills';
import { itemsStudied } from '../../points/treasure';
import { pick } from '../../resolution/attacks/arms';
import { pay } from '../treasure/purse';
import { gearChanged, ownedBy } from './belongings';

const spellcraftDc = ({ kind, spell }: Owned) =>
  kind === 'potion' ? 25 : kind === 'scroll' ? 20 + (spell?.level ?? 0) : 0;

/** The party's best at it is offered first. */
function examiner(table: Table, owner?: Creature): Creature {
  const levelOf = (each: Creature) => casterLevel(table.stats(each)).total;
  const party = table.state.party
    .map((each) => table.creature(each))
    .sort((one, other) => levelOf(other) - levelOf(one));
  const picked = pick(table, null, 'Who examines it?', party, ({ name }) => name);
  return picked ?? owner ?? refuse('Nobody in the party is there to examine it.');
}

function bySpell(table: Table, creature: Creature, items: Owned[]): Owned[] {
  const study = { table, creature, items, castings: items.length, learned: items };
  const { castings, learned } = table.rules.pipe(itemsStudied, study);
  pay(table, 100 * castings, castings > 1 ? 'pearls' : 'pearl');
  const chance = casterLevel(table.stats(creature)).total;
  const against = `${chance} or less`;
  const seesThrough = () => table.roll({ by: null, label: 'Seeing through the curse', sides: 100, against }).amount;
  return learned.filter(({ cursed }) => !cursed || seesThrough() <= chance);
}

function foundOut(table: Table, items: Owned[], owner?: Creature): Owned[] {
  const [castable, readable] = [items.filter(({ artifact }) => !artifact), items.filter(spellcraftDc)];
  const [only] = items.length === 1 ? items : [];
  const what = only ? `is “${knownTitle(only)}”` : `are the ${plural(items.length, 'item')}`;
  const way = table.choose<string>(null, `How ${what} identified?`, {
    told: 'You tell the players',
    ...(castable.length > 0 && { spell: `By identify, with an hour and a 100 gp pearl${only ? '' : ' a casting'}` }),
    ...(readable.length > 0 && {
      check: `By Spellcraft, ${only ? `DC ${spellcraftDc(only)}` : 'for the potions and scrolls'}`,
    }),
  });
  if (way === 'told') return items;
  const reader = examiner(table, owner);
  if (way === 'spell') return bySpell(table, reader, castable);
  return table
    .each(readable, (item) => (rollSkill(table, reader, 'spellcraft', spellcraftDc(item)).made ? item : []))
    .flat();
}

/** `held` are the items as they are stored, with their owner or in the stash. */
export function identify(table: Table, held: Owned[], owner?: Creature): void {
  const items = held.map((each) => inFull(table.rules, table.snapshot(each)));
  const found = foundOut(table, items, owner);
  for (const [index, item] of items.entries()) {
    const [owned, known] = [held[index] as Owned, knownTitle(item)];
    if (found.includes(item)) {
      delete owned.unidentified;
      table.log?.('plain', `${owner ? `${owner.name}’s ` : ''}“${known}” is “${titleOf(item)}”.`);
    } else {
      owned.unidentified = item.cursed?.seems ?? known;
      table.log?.('cue', `The players still take it for “${owned.unidentified}”.`);
    }
  }
}

export const identifyItem = command({ creature: id, id }, (table, input) => {
  const creature = table.creature(input.creature);
  const owned = ownedBy(creature, input.id);
  const known = knownTitle(inFull(table.rules, table.snapshot(owned)));
  identify(table, [owned], creature);
  gearChanged(table, creature);
  return `Identify “${known}”`;
});
