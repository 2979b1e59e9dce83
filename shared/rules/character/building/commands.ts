import { byReference } from '../../creature/gear';
import { experienceFor } from '../../../model/tables/progressions';
import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import type { Table } from '../../../engine/table';
import { buildSchema, levelSchema, type Build } from '../../../model/build';
import { creatureSchema, type Creature } from '../../../model/creature';
import { individualSchema } from '../../../model/individual';
import { named } from '../../creature/selection';
import { sheetSchema } from '../../../model/sheet';
import { id, z } from '../../../model/zod';
import { enlist, fieldValue, setField } from '../roster-commands';
import { levelGained } from '../../points/experience';
import { setXp } from '../experience/progress';
import { chronicle } from '../../creature/injury/life';
import { buildingOn } from './derive';
import { takenFeats } from './feats';
import { hitDieRoll, type Building } from '../../points/building';
import { problemsOf, type JudgedProblem } from './problems';
import { rebuild } from './rebuild';
import { betterOf, stepsOf } from './steps';
import { objectToLapsed } from './lapses';

/** The illegal choices that the DM has not allowed. */
function objections(table: Table, creature: Creature): JudgedProblem[] {
  const building = buildingOn(table, creature);
  if (!building) return [];
  const steps = stepsOf(building);
  return problemsOf(building, steps, takenFeats(building, steps)).filter(
    ({ kind, allowed }) => kind === 'illegal' && !allowed,
  );
}

/**
 * Gives a creature a build, and rolls the Hit Dice that its new levels lack. An illegal choice is refused unless it was
 * already there, as after a change of rules, or `allow` is set.
 */
function setBuild(table: Table, creature: Creature, input: Build, allow: boolean): void {
  const had = creature.build?.levels.length ?? 0;
  const gained = had > 0 ? input.levels.slice(had) : [];
  if (gained.length > 0 && creature.life === 'dead') refuse(`${creature.name} is dead, and gains no level.`);
  for (const className of new Set(gained.map((level) => level.className))) objectToLapsed(table, creature, className);
  const standing = objections(table, creature);
  creature.build = structuredClone(input);
  table.changed(creature);
  const { build } = creature;
  for (const { id, level, text } of objections(table, creature)) {
    if (standing.some((old) => old.id === id && old.level === level)) continue;
    if (!allow) refuse(`${level > 0 ? `Level ${level}: ` : ''}${text} Change it, or allow it.`);
    (build.levels[level - 1] ?? build).allowed.push(id);
  }
  const building = buildingOn(table, creature) as Building;
  table.each([...build.levels.entries()].slice(had), ([index, record]) => {
    const sides = betterOf(building, index + 1).hitDie;
    record.hitPoints ??= table.rules.decide(hitDieRoll, { table, creature, sides, level: index + 1 });
  });
  rebuild(table, creature);
  const needed = experienceFor(build.levels.length + creature.sheet.levelAdjustment);
  if (build.levels.length > had && creature.xp < needed)
    setXp(table, creature, needed, `Raised to level ${build.levels.length}`);
  if (had === 0) return;
  build.levels.slice(had).forEach(({ className, hitPoints }, index) => {
    const reached = `level ${had + index + 1}, as ${className.toLowerCase()}`;
    table.log?.('heal', `${creature.name} reaches ${reached}${hitPoints ? `, with ${hitPoints} on the Hit Die` : ''}.`);
    chronicle(table, creature, 'level', `Reached ${reached}`);
    table.rules.fire(levelGained, { table, creature });
  });
}

const details = creatureSchema.pick({ name: true, role: true, player: true, xp: true }).partial();
const allow = z.boolean().default(false);
const saving = { ...details.shape, build: buildSchema, fields: z.array(fieldValue).default([]), allow };

export const arrivingCharacter = creatureSchema.pick({
  name: true,
  player: true,
  xp: true,
  sheet: true,
  build: true,
  gear: true,
  coins: true,
  spellChoices: true,
});
export type ArrivingCharacter = z.infer<typeof arrivingCharacter>;

export const buildCommands = {
  /** A character from another program. Whatever the rules object to is allowed, since it has been played that way. */
  'build.import': command(arrivingCharacter.shape, (table, { build, gear = [], coins, spellChoices, ...input }) => {
    const creature = enlist(table, input);
    // It brings its own things, in place of any that a newcomer is given.
    creature.gear = gear.map((item) => byReference(table.rules, { ...item, id: table.newId('i') }));
    // Other programs do not weigh a character's money.
    Object.assign(creature, coins && { coins, coinsStowed: true }, build && spellChoices && { spellChoices });
    if (build) setBuild(table, creature, build, true);
    table.changed(creature);
    return `Import ${creature.name}`;
  }),
  /** NPCs that are ready made, each with the experience of its level. */
  'build.enlist': command(
    {
      individuals: z
        .array(individualSchema.omit({ alias: true }))
        .min(1)
        .max(100),
    },
    (table, { individuals }) => {
      const joined = individuals.map((each) => {
        const xp = each.build && experienceFor(each.build.levels.length + each.sheet.levelAdjustment);
        return enlist(table, { ...each, role: 'npc', xp });
      });
      return `Add ${named(joined)}`;
    },
  ),
  'build.create': command({ ...saving, name: creatureSchema.shape.name }, (table, { build, allow, ...input }) => {
    const creature = enlist(table, { ...input, sheet: sheetSchema.parse({ hp: 1 }) });
    setBuild(table, creature, build, allow);
    return `Build ${creature.name}`;
  }),
  /** Levels beyond those that it had are gained. A character entered as totals becomes a built one. */
  'build.set': command({ creature: id, ...saving }, (table, { creature: id, build, allow, fields, xp, ...input }) => {
    const creature = table.creature(id);
    const had = creature.build?.levels.length ?? Infinity;
    Object.assign(creature, Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)));
    if (xp !== undefined) setXp(table, creature, xp, 'Changed on the sheet');
    for (const field of fields) setField(table, creature, field);
    setBuild(table, creature, build, allow);
    return build.levels.length > had ? `Level up ${creature.name}` : `Change ${creature.name}’s build`;
  }),
  'build.levelUp': command({ creature: id, level: levelSchema, allow }, (table, input) => {
    const creature = table.creature(input.creature);
    const { build } =
      buildingOn(table, creature) ?? refuse(`${creature.name} was entered as totals, so change the sheet.`);
    if (build.levels.length >= 100) refuse('A character has at most 100 levels.');
    setBuild(table, creature, { ...build, levels: [...build.levels, input.level] }, input.allow);
    return `Level up ${creature.name}`;
  }),
};
