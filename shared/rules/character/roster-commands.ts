import { isEqual, pick } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { settingProblem } from '../../engine/setting-problem';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { creatureSchema, type Creature } from '../../model/creature';
import { portraitSchema } from '../../model/monster';
import { plural } from '../../model/words';
import { count, id, json, whole, z } from '../../model/zod';
import { keepPicture } from '../bookkeeping/pictures';
import { setXp } from './experience/progress';
import { rebuild } from './building/rebuild';
import { characterJoined } from '../points/gear';
import { explain } from '../resolution/figures';
import { levelGained } from '../points/experience';
import { addCreature } from '../creature/new-creature';
import { actions, rosterFields } from '../points/offers';
import { copyOfSheet, followLevels, gainPaperLevel } from './experience/paper-levels';
import { member, retirementCommands, takeOffRoster } from './roster';
import { reviewPrepared } from './spells/changing';
import { fillSlots } from './spells/paper-slots';
import { underAction } from '../fight/acting';

const details = creatureSchema.pick({
  name: true,
  role: true,
  side: true,
  player: true,
  absent: true,
  portrait: true,
  sheet: true,
  xp: true,
});

export const fieldValue = z.object({ ruleId: id, key: id, value: json });
export type FieldValue = z.infer<typeof fieldValue>;
const changes = details.extend({ fields: z.array(fieldValue) }).partial();
const newMember = changes.required({ name: true, sheet: true });

/** Returns the field's label. */
export function setField(table: Table, creature: Creature, { ruleId, key, value }: FieldValue): string {
  const field = table.rules
    .list(rosterFields, table.stats(creature))
    .find(({ item }) => item.ruleId === ruleId && item.key === key);
  if (!field) refuse('The house rule that asks for this is not on.');
  const problem = settingProblem(field.item.setting, value);
  if (problem) refuse(`${problem}.`);
  (creature.ruleData[ruleId] ??= {})[key] = value;
  rebuild(table, creature);
  return field.item.setting.label;
}

export function enlist(table: Table, { fields = [], ...input }: z.infer<typeof newMember>): Creature {
  const creature = addCreature(table, { ...input, role: input.role ?? 'pc', side: 'party' });
  table.state.party.push(creature.id);
  fillSlots(table, creature);
  table.changed(creature);
  for (const field of fields) setField(table, creature, field);
  table.log?.('plain', `${creature.name} joins the party.`);
  if (creature.role === 'pc') table.rules.fire(characterJoined, { table, creature });
  return creature;
}

function edit(table: Table, creature: Creature, { fields = [], xp, ...input }: z.infer<typeof changes>): void {
  const combatant = table.state.fight?.combatants[creature.id];
  if (combatant && input.name && input.name !== creature.name) {
    combatant.baseName = input.name;
    delete combatant.letter;
    if (creature.alias === undefined) combatant.number = null;
  }
  if (xp !== undefined) setXp(table, creature, xp, 'Changed on the sheet');
  if (creature.build && input.sheet) {
    creature.build.spellLike = structuredClone(input.sheet.spellLike);
    if (!isEqual({ ...table.snapshot(creature.sheet), spellLike: input.sheet.spellLike }, input.sheet))
      table.log?.('cue', `${creature.name} is a built character, whose totals change only in the builder.`);
  }
  const before = table.stats(creature).level;
  const typed = input.sheet && !creature.build && copyOfSheet(table, creature);
  Object.assign(creature, Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)));
  if (typed) {
    creature.sheet = copyOfSheet(table, creature);
    followLevels(table, creature, typed);
  }
  rebuild(table, creature);
  for (const field of fields) setField(table, creature, field);
  for (let gained = table.stats(creature).level - before; gained > 0; gained--)
    table.rules.fire(levelGained, { table, creature });
}

/** The same character, rested and unhurt, with no ties and no past. */
function copyMember(table: Table, original: Creature): Creature {
  const source = structuredClone(table.snapshot(original));
  const names = table.state.party.map((each) => table.creature(each).name);
  const stem = source.name.replace(/ \d+$/, '').slice(0, 190);
  let number = 2;
  while (names.includes(`${stem} ${number}`)) number++;
  const copy = addCreature(table, { ...source, name: `${stem} ${number}` });
  Object.assign(copy, pick(source, ['build', 'gear', 'coins', 'coinsStowed', 'spellChoices', 'adjustments']));
  // House rules keep a character's choices and its wounds side by side, so only what the roster asks for is copied.
  for (const { item } of table.rules.list(rosterFields, table.stats(original))) {
    const value = source.ruleData[item.ruleId]?.[item.key];
    if (value !== undefined) (copy.ruleData[item.ruleId] ??= {})[item.key] = value;
  }
  table.state.party.push(copy.id);
  table.changed(copy);
  rebuild(table, copy);
  table.log?.('plain', `${copy.name} joins the party.`);
  return copy;
}

export const creatureCommands = {
  ...retirementCommands,
  /** `picture` is a portrait that the campaign does not hold yet. */
  'party.add': command({ ...newMember.shape, picture: portraitSchema.nullish() }, (table, { picture, ...input }) => {
    const portrait = picture ? keepPicture(table, input.name, picture.url) : input.portrait;
    return `Add ${enlist(table, { ...input, portrait }).name}`;
  }),
  'party.copy': command({ creature: id }, (table, input) => {
    const original = member(table, input.creature);
    copyMember(table, original);
    return `Copy ${original.name}`;
  }),
  /** A whole roster as one step. A row with `creature` changes that member. */
  'party.import': command(
    {
      rows: z
        .array(newMember.extend({ creature: id.optional(), coins: creatureSchema.shape.coins }))
        .min(1)
        .max(1000),
    },
    (table, { rows }) => {
      for (const { creature, coins, ...row } of rows) {
        const held = creature ? table.creature(creature) : enlist(table, row);
        if (creature) edit(table, held, row);
        if (coins !== undefined) held.coins = coins;
        table.changed(held);
      }
      return `Import ${plural(rows.length, 'character')}`;
    },
  ),
  /** For good: only undo brings them back. */
  'party.remove': command({ creature: id }, (table, input) => {
    const creature = member(table, input.creature);
    table.log?.('plain', `${creature.name} leaves the party for good.`);
    return `Remove ${takeOffRoster(table, creature).name}`;
  }),
  'party.move': command({ creature: id, position: count }, (table, input) => {
    const { party } = table.state;
    const { id, name } = member(table, input.creature);
    party.splice(input.position, 0, ...party.splice(party.indexOf(id), 1));
    return `Move ${name}`;
  }),
  'creature.edit': command({ creature: id, ...changes.shape }, (table, { creature: id, ...input }) => {
    const creature = table.creature(id);
    const before = table.snapshot(creature.sheet).spellcasting;
    edit(table, creature, input);
    reviewPrepared(table, creature, before);
    return `Edit ${creature.name}`;
  }),
  /** For a character entered as totals. It asks for the class and the new totals. */
  'creature.levelUp': command({ creature: id }, (table, input) => {
    const creature = table.creature(input.creature);
    if (creature.build) refuse(`${creature.name} is a built character, who gains levels in the builder.`);
    gainPaperLevel(table, creature);
    return `Level up ${creature.name}`;
  }),
  /** Moves a figure to `total` by a standing adjustment, so that it still follows effects. Null takes the adjustment away. */
  'creature.override': command(
    { creature: id, figure: id, total: whole.nullable() },
    (table, { figure, total, ...input }) => {
      const creature = table.creature(input.creature);
      delete creature.adjustments[figure];
      table.changed(creature);
      const { label, breakdown } = explain(table.stats(creature), figure);
      if (total !== null && total !== breakdown.total) creature.adjustments[figure] = total - breakdown.total;
      table.changed(creature);
      table.log?.(
        'plain',
        `The DM sets ${creature.name}’s “${label}” to `,
        explain(table.stats(creature), figure).breakdown,
        '.',
      );
      return `Override ${creature.name}’s “${label}”`;
    },
  ),
  'creature.field': command({ creature: id, ...fieldValue.shape }, (table, input) => {
    const creature = table.creature(input.creature);
    return `Set ${creature.name}’s “${setField(table, creature, input)}”`;
  }),
  'creature.act': command(
    { creature: id, action: id, targets: z.array(id).default([]), switches: z.record(id, count).optional() },
    (table, input) => {
      const creature = table.creature(input.creature);
      const { item: action, rule } =
        table.rules.list(actions, table.stats(creature)).find(({ item }) => item.id === input.action) ??
        refuse('That action is not on offer.');
      if (action.when?.({ table, creature, stats: table.stats(creature) }) === false) {
        refuse(`“${action.label}” is not open to ${creature.name} now.`);
      }
      const targets = input.targets.map((target) => table.creature(target));
      if (action.targets && targets.length === 0) refuse(`Select a target for “${action.label}”.`);
      const run = () =>
        underAction(creature, action.id, () => action.run({ table, creature, targets, switches: input.switches }));
      if (rule) table.underRule(rule, run);
      else run();
      return `${creature.name}: ${action.label}`;
    },
  ),
};
