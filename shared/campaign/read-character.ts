import { refuse } from '../engine/refusal';
import type { Ruleset } from '../engine/ruleset';
import { placeCareer } from '../import/characters/career';
import { readFoundryCharacter } from '../import/characters/foundry';
import { matched, outlineOf, unknownIn } from '../import/characters/matching';
import { isPcgen, readPcgen } from '../import/characters/pcgen';
import { possessionsOf } from '../import/characters/possessions';
import type { CharacterRecord } from '../import/characters/record';
import { readActor } from '../import/foundry/actor';
import { buildSchema } from '../model/build';
import type { Sheet } from '../model/sheet';
import { abilities, saves, statNames } from '../model/vocabulary';
import { figure } from '../model/words';
import { arrivingCharacter, type ArrivingCharacter } from '../rules/character/building/commands';
import { contentFor } from '../rules/creature/content';
import { buildingOf, deriveSheet } from '../rules/character/building/derive';
import { takenFeats } from '../rules/character/building/feats';
import type { Problem } from '../rules/points/building';
import { problemsOf } from '../rules/character/building/problems';
import { stepsOf } from '../rules/character/building/steps';
import { creatureView, type CreatureView } from '../views/creature-view';
import { distinctName } from './distinct-name';
import { newcomer } from './newcomer';
import { parseOrRefuse } from './problems';
import { actorsIn } from './read-monsters';

interface CharacterChoice {
  /** What `build.import` takes. */
  character: ArrivingCharacter;
  view: CreatureView;
}

interface CharacterReading {
  /** Absent where the file has too little to build from. */
  built?: CharacterChoice;
  /** With the file's own totals, if it holds any. */
  printed?: CharacterChoice;
  /** Whether the build lacks its race or a class, so that its totals are far off. */
  incomplete: boolean;
  /** Its name in the file, if the party has someone of that name. It then arrives with a number. */
  twinOf?: string;
  unknown: string[];
  /** What the rules in force object to, or still want chosen. */
  problems: string[];
  /** Where the built totals are not the file's. */
  differences: string[];
}

export const isCharacterFile = (text: string): boolean => isPcgen(text) || /^\s*(\[\s*)?\{/.test(text);

function recordIn(text: string): CharacterRecord {
  if (text.trim() === '') refuse('There is nothing to read: the file is empty.');
  if (text.includes('\0')) refuse('The file is not UTF-8 text. Save it again as UTF-8.');
  if (!isCharacterFile(text)) refuse('That is neither a PCGen character (.pcg) nor a Foundry D35E actor (.json).');
  if (isPcgen(text)) return readPcgen(text);
  const [actor, ...others] = actorsIn(text.trim());
  if (others.length > 0) refuse('The file holds more than one character. Import one at a time.');
  return readFoundryCharacter(readActor(actor));
}

function differencesOf(built: Sheet, printed: Sheet): string[] {
  const figures = (sheet: Sheet) => ({
    ...Object.fromEntries(abilities.map((ability) => [statNames[ability], sheet.abilities[ability] ?? 0])),
    ...Object.fromEntries(saves.map((save) => [statNames[save], sheet[save]])),
    'Hit points': sheet.hp,
    AC: sheet.ac,
    'Base attack': sheet.bab,
    Initiative: sheet.initiative,
    Speed: sheet.speed,
  });
  const theirs: Record<string, number> = figures(printed);
  return Object.entries(figures(built)).flatMap(([label, ours]) =>
    ours === theirs[label] ? [] : `${label} is ${figure(ours)} here, and ${figure(theirs[label] ?? 0)} in the file.`,
  );
}

/** Points left at level after level are one remark. */
function remarksOn(problems: Problem[]): string[] {
  const unspent = problems.filter(({ id }) => id === 'skill-points-left');
  const merged = unspent.length > 2 ? unspent : [];
  return [
    ...problems
      .filter((problem) => !problem.id.startsWith('unknown-') && !merged.includes(problem))
      .map(({ level, text }) => (level > 0 ? `Level ${level}: ${text}` : text)),
    ...(merged.length > 0 ? [`Skill points are left to spend at ${merged.length} levels.`] : []),
  ];
}

/** Reads a PCGen or Foundry character for a campaign with these rules and content. Throws a `Refusal` that names the cause. */
export function readCharacter(text: string, rules: Ruleset, taken: readonly string[] = []): CharacterReading {
  const blank = newcomer('pc');
  const content = contentFor(rules, blank);
  const record = matched(recordIn(text), content);
  const lacking = unknownIn(record, content);
  const { unknown: strange, ...possessions } = possessionsOf(record, content);
  const lead = 'That character cannot be used';
  const name = distinctName(record.name || 'Unnamed', taken);
  const twin = record.name && name !== record.name ? { twinOf: record.name } : {};
  const choice = (more: object): CharacterChoice => {
    const { player, xp, copper: coins } = record;
    const given = { name, player, xp, coins, ...possessions, ...more };
    const character = parseOrRefuse(arrivingCharacter, given, lead);
    return { character, view: creatureView({ ...blank, ...character }, rules) };
  };
  const outline = outlineOf(record);
  const printed = record.printed && choice({ sheet: { ...record.printed, notes: outline.notes } });
  if (printed && (!record.race || record.levels.length === 0))
    return {
      ...twin,
      printed,
      incomplete: true,
      unknown: [...record.unread, ...strange],
      problems: [],
      differences: [],
    };

  const build = parseOrRefuse(buildSchema, outline, lead);
  const building = buildingOf({ ...blank, ...possessions, build }, build, rules);
  placeCareer(building, record);
  const built = choice({ build, sheet: deriveSheet(building) });
  const steps = stepsOf(building);
  return {
    ...twin,
    built,
    printed,
    incomplete: lacking.some((each) => /^(Race|Template|Class):/.test(each)),
    unknown: [...lacking, ...record.unread, ...strange],
    problems: remarksOn(problemsOf(building, steps, takenFeats(building, steps))),
    differences: record.printed ? differencesOf(built.character.sheet, record.printed) : [],
  };
}
