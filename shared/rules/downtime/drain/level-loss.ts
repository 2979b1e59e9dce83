import { mapValues } from 'es-toolkit';
import { experienceFor } from '../../../model/tables/progressions';
import type { Table } from '../../../engine/table';
import type { Build } from '../../../model/build';
import type { Creature, LostLevel } from '../../../model/creature';
import type { Sheet } from '../../../model/sheet';
import { hitDiceOf, statNames } from '../../../model/vocabulary';
import { listed } from '../../../model/words';
import { rebuild } from '../../character/building/rebuild';
import { characterLevel } from '../../character/experience/character-level';
import {
  castingOf,
  choicesAt,
  copyOfSheet,
  followLevels,
  shiftTotals,
  totalsOfLevel,
  type LevelTotals,
} from '../../character/experience/paper-levels';
import { pointsText, progressOf, setXp } from '../../character/experience/progress';
import { regainSpells } from '../../character/spells/paper-slots';
import { chronicle, die } from '../../creature/injury/life';
import { schedule } from '../../creature/agenda';
import { nextMidnight } from '../time/midnight';

const lossNames: Record<keyof LevelTotals, string> = {
  hp: 'Hit points',
  bab: statNames.bab,
  fort: 'Base Fortitude',
  ref: 'Base Reflex',
  will: 'Base Will',
  casterLevel: statNames.casterLevel,
};

const levelAt = (sheet: Sheet, position: number) => Math.floor(sheet.classes[position]?.level ?? sheet.racialHitDice);

function chooseClass(table: Table, creature: Creature): number {
  const { classes } = creature.sheet;
  if (classes.length < 2) return 0;
  const options = classes.map(({ name, level }, position) => [`class-${position}`, `${name} ${level}`]).reverse();
  return Number(
    table.choose(creature, 'Which class was the last level in?', Object.fromEntries(options)).slice('class-'.length),
  );
}

export function dieDrained(table: Table, creature: Creature): void {
  die(table, creature, 'drained of every level');
  table.log?.('cue', `${creature.name} may rise tonight as the kind of undead that drained it, or else as a wight.`);
  if (creature.role === 'monster') return;
  const due = nextMidnight(table.state);
  schedule(table, creature, { kind: 'rising', label: 'May rise as undead', due, posthumous: true });
}

const standing = (table: Table, creature: Creature, level: number) =>
  creature.role === 'monster'
    ? `level ${level}`
    : `level ${level} with ${pointsText(progressOf(table.rules, creature))}`;

type Taken = Omit<LostLevel, 'at' | 'held'> & { choices: string[] };

/** A built character loses its newest level, with every choice made at it. */
function takeBuiltLevel(table: Table, creature: Creature, { levels }: Build): Taken {
  const before = table.snapshot(creature.sheet);
  const level = levels.pop() as Build['levels'][number];
  rebuild(table, creature);
  const lost = mapValues(lossNames, (_, key) => before[key] - creature.sheet[key]);
  const choices = [
    'skill ranks',
    ...level.feats.map(({ name }) => name),
    ...(level.ability ? [`point of ${statNames[level.ability]}`] : []),
    'class features',
  ];
  return { className: level.className, position: levels.length, lost, level, choices };
}

function takePrintedLevel(table: Table, creature: Creature): Taken {
  const { sheet } = creature;
  const position = chooseClass(table, creature);
  const className = sheet.classes[position]?.name ?? null;
  const casterLevel = Math.min(sheet.casterLevel, castingOf(sheet, className)?.casterLevel ?? Infinity);
  const classLevel = levelAt(sheet, position);
  const lost = totalsOfLevel(table, creature, className, classLevel);
  lost.hp = Math.min(lost.hp, sheet.hp - 1);
  lost.casterLevel = Math.min(lost.casterLevel, casterLevel);
  if (creature.role !== 'monster') {
    const keys = (Object.keys(lost) as (keyof LevelTotals)[]).filter((key) => key !== 'casterLevel' || casterLevel > 0);
    table.each(keys, (key) => {
      const max = { hp: sheet.hp - 1, casterLevel }[key as string] ?? 10;
      lost[key] = table.number(creature, `${lossNames[key]} lost with the level`, lost[key], { max });
    });
  }
  const entry = sheet.classes[position];
  const choices = [...choicesAt(table, creature), 'class features'];
  const before = copyOfSheet(table, creature);
  if (!entry) sheet.racialHitDice--;
  else if (--entry.level === 0) sheet.classes.splice(position, 1);
  shiftTotals(sheet, className, lost, -1);
  const spells = followLevels(table, creature, before);
  return { className, classLevel, position, lost, choices, ...(spells.length > 0 && { spells }) };
}

/** Takes a level away. If it is `restorable`, what went is remembered for *restoration*. */
export function loseLevel(table: Table, creature: Creature, restorable: boolean): void {
  const held = Math.floor(hitDiceOf(creature.sheet));
  if (held < 2) return dieDrained(table, creature);
  const { choices, ...taken } = creature.build
    ? takeBuiltLevel(table, creature, creature.build)
    : takePrintedLevel(table, creature);
  const { className, lost } = taken;
  if (restorable || creature.lostLevels.length > 0)
    creature.lostLevels.push({ at: table.state.now, held, ...(!restorable && { forGood: true }), ...taken });
  const text = className ? `a level of ${className.toLowerCase()}` : 'a Hit Die';
  const level = characterLevel(creature.sheet);
  if (creature.role !== 'monster')
    setXp(table, creature, (experienceFor(level) + experienceFor(level + 1)) / 2, 'Lost a level');
  table.changed(creature);
  table.log?.('harm', `${creature.name} loses ${text} and ${lost.hp} hp, and is ${standing(table, creature, level)}.`);
  if (creature.role !== 'monster') table.log?.('cue', `That level’s ${listed(choices)} go with it.`);
  chronicle(table, creature, 'level', `Lost ${text}`);
}

function restorePrintedLevel(table: Table, creature: Creature, record: LostLevel): void {
  const { className, classLevel, position, lost, spells = [] } = record;
  const { sheet } = creature;
  const before = copyOfSheet(table, creature);
  const entry = sheet.classes.find(({ name }) => name === className);
  const reached = Math.floor(className === null ? sheet.racialHitDice : (entry?.level ?? 0)) + 1;
  // Levels gained in the meantime can make it another level of its class, with other steps in the totals.
  const [then, now] = [
    totalsOfLevel(table, creature, className, classLevel ?? reached),
    totalsOfLevel(table, creature, className, reached),
  ];
  const regained = mapValues(lost, (amount, key) => Math.max(0, amount - then[key] + now[key]));
  if (className === null) sheet.racialHitDice++;
  else if (entry) entry.level++;
  else sheet.classes.splice(position, 0, { name: className, level: 1 });
  shiftTotals(sheet, className, regained, 1);
  followLevels(table, creature, before);
  regainSpells(sheet, spells);
}

export const lastDrainedLevel = ({ lostLevels }: Creature): LostLevel | undefined =>
  lostLevels.findLast(({ forGood }) => !forGood);

/** A level that has been earned back is no longer lost, so nothing takes a creature above the highest that it held. */
export function forgetRegainedLevels(creature: Creature): void {
  const { lostLevels } = creature;
  while ((lostLevels.at(-1)?.held ?? Infinity) <= hitDiceOf(creature.sheet)) lostLevels.pop();
  if (lostLevels.length > 0 && !lastDrainedLevel(creature)) creature.lostLevels = [];
}

/** Makes up for the most recently drained level, with exactly what the next level up once gave. */
export function restoreLevel(table: Table, creature: Creature): void {
  const drained = lastDrainedLevel(creature);
  if (!drained) return;
  // If a death has taken a level since, that is the one to come back, and the higher one stays lost in its place.
  drained.forGood = true;
  const record = table.snapshot(creature.lostLevels.pop() as LostLevel);
  const level = characterLevel(creature.sheet) + 1;
  if (!creature.build) restorePrintedLevel(table, creature, record);
  else if (record.level) creature.build.levels.push(structuredClone(record.level));
  rebuild(table, creature);
  forgetRegainedLevels(creature);
  if (creature.role !== 'monster')
    setXp(table, creature, Math.max(creature.xp, experienceFor(level)), 'Level restored');
  table.log?.('heal', `${creature.name} is restored to ${standing(table, creature, level)}.`);
  if (creature.build && !record.level)
    table.log?.('cue', `That level was lost before ${creature.name} was built, so add it with Level up.`);
  chronicle(table, creature, 'level', `Restored to level ${level}`);
}
