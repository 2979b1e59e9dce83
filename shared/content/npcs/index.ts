// Creatures from a phrase: built NPCs where the body is a race, and improved monsters where it is not.
import { range } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import type { Template } from '../../model/content';
import type { Individual } from '../../model/individual';
import type { Sheet } from '../../model/sheet';
import type { CreatureRole } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { contentFor } from '../../rules/creature/content';
import { byReference } from '../../rules/creature/gear';
import { MOST_COMBATANTS } from '../../rules/creature/selection';
import { featuresAt, careerOf, traitsOf } from '../../rules/creature/statistics/granted';
import type { Content } from '../../rules/points/building';
import { templatedName } from '../../rules/creature/templates';
import { monsterNamed, type Monster } from '../monsters';
import { improve } from '../monsters/improving';
import { withDcWorkedOut } from '../templates/printed';
import { levelCount } from './career';
import { chanceFrom } from './chance';
import { personalName } from './names';
import { buildNpc, canHaveScores, stranger, usualRace, type Order } from './npc';
import { readPhrase } from './phrase';
import { mainClassOf } from './style';

export interface Made {
  /** What they are, such as “Human fighter 6”. */
  kind: string;
  /** The same without levels, as a group is called in the order. */
  groupName: string;
  role: CreatureRole;
  count: number;
  /** Fewer than `count` in a great crowd, where they are used in turn. */
  individuals: Individual[];
  /** The first of them as a sheet that needs no build, for an encounter or the bestiary. */
  totals: Sheet;
  /** What the DM should know about how the phrase was met. */
  remarks: string[];
}

export interface Wishes {
  seed: number;
  /** Absent: a named NPC if it is one person of note, and otherwise a monster. */
  role?: CreatureRole;
  rollHp?: boolean;
}

const MOST_LEVELS = 40;
/** A crowd takes turns at a few builds, since each is made anew at every key. */
const MOST_BUILDS = 3;
const MOST_NAMES = 30;

/** The bestiary's own entry serves where the builder cannot: with no class, or for a body that its rules do not fit. */
function monsterFor(order: Order): Monster | undefined {
  const { monster, race, levels } = order.phrase;
  const entry = race && !race.own ? monsterNamed(race.name) : undefined;
  if (!entry || levels.length === 0) return monster ?? entry;
  const { spellcasting, abilities } = entry.sheet;
  return spellcasting.length > 0 || Object.values(abilities).includes(null) || !canHaveScores(order)
    ? entry
    : undefined;
}

type Unnamed = Pick<Made, 'kind' | 'remarks'> & { bodies: Omit<Individual, 'name'>[] };

function improved({ phrase, templates, rules }: Order, monster: Monster, seed: number): Unnamed {
  const levels = phrase.levels.map(({ characterClass: { name }, count }) => ({ name, count }));
  const plan = { levels, templates: templates.map(({ name }) => name), domains: phrase.domains, seed };
  const { name: kind, sheet } = improve(monster, plan, rules);
  return { kind, remarks: [], bodies: [{ sheet, ...(levels.length > 0 && { alias: monster.name }) }] };
}

/** Such as “Vampire elf sorcerer 12” or “Guard (warrior 1)”. */
function kindOf({ phrase: { called, race: asked }, race, templates }: Order, { classes }: Sheet): string {
  const career = classes
    .map(({ name, level }) => `${name} ${level}`)
    .join('/')
    .toLowerCase();
  const body = templates.reduce((name, template) => templatedName(template, name), race.name).toLowerCase();
  if (!called || !career || career.startsWith(called)) return `${body} ${career}`;
  return `${asked || templates.length > 0 ? body : ''} ${called} (${career})`;
}

function built(order: Order): Unnamed {
  const { phrase, race, rules } = order;
  const builds = range(Math.min(phrase.count, MOST_BUILDS)).map(() => buildNpc(order));
  const [{ creature: first, remarks }] = builds as [(typeof builds)[number]];
  const bodies = builds.map(({ creature: { sheet, build, gear = [], spellChoices } }) => ({
    alias: sentenceCase(phrase.called ?? race.name),
    sheet: { ...sheet, possessions: gear.map((item) => byReference(rules, item)) },
    build,
    ...(spellChoices && { spellChoices }),
  }));
  return { kind: sentenceCase(kindOf(order, first.sheet).trim()).slice(0, 200), bodies, remarks };
}

/** Whoever has a class and a mind gets a name of its own. */
function named({ phrase, chance }: Order, { kind, bodies }: Unnamed): Individual[] {
  const { sheet } = bodies[0] as Unnamed['bodies'][number];
  const { name, called, levels, count, sex } = phrase;
  if (name ?? (levels.length === 0 || sheet.abilities.int === null))
    return bodies.map((body) => ({ ...body, name: name ?? kind, ...(!name && { alias: undefined }) }));
  const prestige = levels.findLast(({ characterClass }) => characterClass.kind === 'prestige')?.characterClass;
  const calling = called ?? (prestige ?? mainClassOf(levels)).name.toLowerCase();
  const names = new Set<string>();
  while (names.size < Math.min(count, MOST_NAMES)) names.add(personalName(sheet, chance, sex));
  return [...names].map((each, index) => ({
    ...(bodies[index % bodies.length] as Individual),
    name: `${each} the ${calling}`.slice(0, 200),
  }));
}

/** Its DCs are numbers. A race with a template is not found by its name, so the sheet lists what they guard it from. */
function withoutBuild({ sheet, build }: Pick<Individual, 'sheet' | 'build'>, content: Content): Sheet {
  if (!build) return sheet;
  const isListed = !!content.races.get(sheet.race);
  const guards = traitsOf(careerOf(sheet, build, content), content)
    .flatMap(({ trait, level, racial }) => (racial && !isListed ? featuresAt(trait, level, sheet.abilities) : []))
    .filter(({ id, parts }) => !id && parts?.some(({ kind }) => kind === 'defense'));
  const powers = sheet.powers.map((power) => withDcWorkedOut(power, sheet));
  return { ...sheet, powers, features: [...sheet.features, ...guards] };
}

/** Null if the text is no such phrase. It is refused, with the reason, if nobody can be what it asks. */
export function creaturesFrom(text: string, wishes: Wishes, rules: Ruleset): Made | null {
  const content = contentFor(rules, stranger(wishes.role ?? 'npc'));
  const phrase = readPhrase(text, content);
  if (!phrase) return null;
  const { count, levels, folk } = phrase;
  if (count < 1 || count > MOST_COMBATANTS)
    refuse(`Add from 1 to ${MOST_COMBATANTS.toLocaleString('en')} creatures at a time.`);
  if (levels.some((each) => each.count < 1) || levelCount(levels) > MOST_LEVELS)
    refuse(`An NPC has from 1 to ${MOST_LEVELS} class levels.`);
  const chance = chanceFrom(wishes.seed);
  const templates = phrase.templates.map((family) => chance.pick(family) as Template);
  const role = wishes.role ?? (count === 1 && levels.length > 0 && (!folk || phrase.name) ? 'npc' : 'monster');
  const race = phrase.race ?? usualRace(phrase, rules);
  const order = { phrase, race, templates, role, rollHp: wishes.rollHp ?? false, rules, chance };
  const monster = monsterFor(order);
  if (monster && levels.length + templates.length === 0) return null;
  // A race alone, with no entry in the bestiary, is one of its common people.
  if (!monster && levels.length === 0)
    return creaturesFrom(text.replace(/(?=\s(?:named|called)\s|$)/i, ' villager'), wishes, rules);
  const made = monster ? improved(order, monster, wishes.seed) : built(order);
  const totals = withoutBuild(made.bodies[0] as Individual, content);
  return {
    kind: made.kind,
    groupName: made.kind.replace(/ \([^(]*\d\)$| \d+(?=\/|$)/g, ''),
    role,
    count,
    individuals: named(order, made),
    totals,
    remarks: made.remarks,
  };
}
