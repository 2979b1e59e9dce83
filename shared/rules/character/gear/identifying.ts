import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import { titleOf } from '../../../model/item-figures';
import { id } from '../../../model/zod';
import { inFull } from '../../creature/gear';
import { casterLevel } from '../../creature/statistics/numbers';
import { rollSkill } from '../../creature/statistics/skills';
import { pick } from '../../resolution/attacks/arms';
import { pay } from '../treasure/purse';
import { gearChanged, ownedBy } from './belongings';

const spellcraftDc = ({ kind, spell }: Owned) =>
  kind === 'potion' ? 25 : kind === 'scroll' ? 20 + (spell?.level ?? 0) : 0;

/** The party's best at it is offered first. */
function examiner(table: Table, owner: Creature): Creature {
  const levelOf = (each: Creature) => casterLevel(table.stats(each)).total;
  const party = table.state.party
    .map((each) => table.creature(each))
    .sort((one, other) => levelOf(other) - levelOf(one));
  return pick(table, null, 'Who examines it?', party, ({ name }) => name) ?? owner;
}

function isFoundOut(table: Table, owner: Creature, item: Owned): boolean {
  const dc = spellcraftDc(item);
  const way = table.choose<string>(null, `How is “${item.unidentified}” identified?`, {
    told: 'You tell the players',
    ...(!item.artifact && { spell: 'By identify, with an hour and a 100 gp pearl' }),
    ...(dc > 0 && { check: `By Spellcraft, DC ${dc}` }),
  });
  if (way === 'told') return true;
  const reader = examiner(table, owner);
  if (way === 'check') return rollSkill(table, reader, 'spellcraft', dc).made;
  pay(table, 100, 'pearl');
  if (!item.cursed) return true;
  const chance = casterLevel(table.stats(reader)).total;
  return (
    table.roll({ by: null, label: 'Seeing through the curse', sides: 100, against: `${chance} or less` }).amount <=
    chance
  );
}

export const identifyItem = command({ creature: id, id }, (table, input) => {
  const creature = table.creature(input.creature);
  const owned = ownedBy(creature, input.id);
  const item = inFull(table.rules, table.snapshot(owned));
  const known = item.unidentified ?? titleOf(item);
  if (isFoundOut(table, creature, item)) {
    delete owned.unidentified;
    table.log?.('plain', `${creature.name}’s “${known}” is “${titleOf(item)}”.`);
  } else {
    owned.unidentified = item.cursed?.seems ?? known;
    table.log?.('cue', `The players still take it for “${owned.unidentified}”.`);
  }
  gearChanged(table, creature);
  return `Identify “${known}”`;
});
