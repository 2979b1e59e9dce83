// One legal build from a phrase, with its gear and spells.
import { isEqual, uniq } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import type { Ruleset } from '../../engine/ruleset';
import { initialsOf } from '../../model/alignment';
import { buildSchema } from '../../model/build';
import type { CharacterClass, Race, Template } from '../../model/content';
import type { Creature } from '../../model/creature';
import { sheetSchema } from '../../model/sheet';
import { abilities, alignments, type CreatureRole } from '../../model/vocabulary';
import { buildingOf, deriveSheet } from '../../rules/character/building/derive';
import { takenFeats } from '../../rules/character/building/feats';
import { problemsOf, purchaseOf, type JudgedProblem } from '../../rules/character/building/problems';
import { stepsOf } from '../../rules/character/building/steps';
import { leaningsOf } from '../../rules/character/spells/preparing';
import { contentFor } from '../../rules/creature/content';
import { raisesAbility } from '../../rules/creature/lineage';
import { freshCreature } from '../../rules/creature/new-creature';
import { templatedAlignment } from '../../rules/creature/templates';
import type { Building } from '../../rules/points/building';
import { monsterNamed } from '../monsters';
import { inOrder, leadingTo, levelCount, LONGEST_APPRENTICESHIP, recordsOf, withMore } from './career';
import type { Chance } from './chance';
import { chooseDomains, makeChoices } from './class-choices';
import type { Draft } from './draft';
import { chooseFeats, neededFeats } from './feats';
import { equip, npcWealth, toolsOf } from './gear';
import type { Levels, Phrase } from './phrase';
import { choosePowers } from './powers';
import { spendSkillPoints } from './skills';
import { chooseSpells } from './spells';
import { isHandless, mainClassOf, scoreOrder, setScores, styleOf } from './style';
import { chooseArms, type Arms } from './weapons';

export interface Order {
  phrase: Phrase;
  race: Race;
  templates: Template[];
  role: CreatureRole;
  /** Its Hit Dice are rolled, and not average. */
  rollHp: boolean;
  rules: Ruleset;
  chance: Chance;
}

/** Stands in for the NPC while the rules are asked about it. */
export const stranger = (role: CreatureRole): Creature =>
  freshCreature('', { name: '', role, side: 'foe', sheet: sheetSchema.parse({ hp: 1 }) });

/** Each wish narrows the choice, unless that would leave none. The builder then says what is wrong. */
function chooseAlignment({ phrase, race, templates, chance }: Order, levels: readonly Levels[]): string {
  const all = Object.keys(alignments) as (keyof typeof alignments)[];
  const usual = initialsOf(monsterNamed(race.name)?.sheet.alignment ?? '') ?? '';
  const wishes: (readonly string[] | undefined)[] = [
    ...templates.map((each) =>
      all.filter((initials) => initialsOf(templatedAlignment(each, alignments[initials])) === initials),
    ),
    phrase.alignments,
    ...levels
      .toReversed()
      .flatMap(({ characterClass }) => [characterClass.alignments, characterClass.prerequisites?.alignments]),
    ...[phrase.folk?.leaning ?? '', usual.slice(-1), usual.charAt(0)].map((letter) =>
      all.filter((each) => each.includes(letter)),
    ),
  ];
  const open = wishes.reduce<typeof all>((left, wish) => {
    const fewer = left.filter((each) => wish?.includes(each));
    return fewer.length > 0 ? fewer : left;
  }, all);
  return alignments[chance.pick(open) ?? 'N'];
}

/** A build with its race, its alignment and the class of each level, and no other choice made. */
function bareBuilding(order: Order, levels: readonly Levels[]): Building {
  const { race, templates, role, rules } = order;
  const racial = race.hitDice ? [{ characterClass: { name: race.hitDice.type }, count: race.hitDice.count }] : [];
  const build = buildSchema.parse({
    race: race.name,
    ...(templates.length > 0 && { templates: templates.map(({ name }) => name) }),
    alignment: chooseAlignment(order, levels),
    levels: recordsOf([...racial, ...levels]),
  });
  return buildingOf({ ...stranger(role), build }, build, rules);
}

/** False where the table buys scores up to a limit that leaves the race's own bonuses no room. */
export function canHaveScores(order: Order): boolean {
  const building = bareBuilding(order, order.phrase.levels);
  setScores(building, order.phrase.levels, abilities);
  const { required, faults, budget, spent } = purchaseOf(building);
  return !required || (faults.length === 0 && budget - spent < 1);
}

const wealthOf = ({ levels, phrase }: Draft) => npcWealth(levelCount(levels)) * (phrase.folk?.means ?? 1);

/** Every choice of the build itself. */
function drafted(order: Order, levels: Levels[]) {
  const { phrase, chance, rollHp } = order;
  const building = bareBuilding(order, levels);
  const { build, race, content } = building;
  const needs = levels.flatMap(({ characterClass }) => characterClass.prerequisites ?? []);
  const feats = neededFeats(needs, content);
  const isArcher = feats.some(({ choice }) => choice?.endsWith('bow'));
  const usual = isArcher ? 'archer' : (phrase.folk?.style ?? styleOf(mainClassOf(levels), chance));
  const draft: Draft = { ...building, phrase, levels, needs, chance, style: isHandless(order.race) ? 'beast' : usual };
  const asked = [...needs, ...feats.map(({ name }) => content.feats.get(name)?.prerequisites)];
  const needed = abilities.filter((ability) => asked.some((each) => each?.abilities?.[ability]));
  const isLifeless = race.type === 'Undead';
  const scores = uniq([
    ...scoreOrder(levels, usual, needed).filter((each) => !isLifeless || each !== 'con'),
    'con' as const,
  ]);
  build.racialChoices = scores.slice(0, race.freeIncreases?.count ?? 0);
  setScores(draft, levels, scores);
  build.languages = uniq(needs.flatMap(({ languages = [] }) => languages));
  build.levels.forEach((record, index) => {
    if (raisesAbility(race, index + 1)) record.ability = scores[0];
  });
  chooseDomains(draft);
  // A plain choice may give class skills, and the others may depend on ranks.
  makeChoices(draft, stepsOf(draft), ({ of, needs }) => !of && !needs);
  spendSkillPoints(draft);
  const steps = stepsOf(draft);
  if (rollHp)
    for (const { record, characterClass } of steps.slice(1)) record.hitPoints = chance.die(characterClass.hitDie);
  makeChoices(draft, steps);
  const arms = chooseArms(draft, steps, wealthOf(draft));
  chooseFeats(draft, steps, arms);
  return { draft, arms, scores };
}

function outfit(draft: Draft, arms: Arms, scores: ReturnType<typeof scoreOrder>): void {
  const { creature, build, content, style, chance, race, needs } = draft;
  const classes = draft.levels.map(({ characterClass }) => characterClass);
  const wand =
    style === 'caster' && classes.some(({ spellList }) => /^(Wizard|Sorcerer)$/.test(spellList ?? ''))
      ? 'Magic missile'
      : undefined;
  const isAlive = race.type !== 'Undead';
  creature.gear = equip(
    { wealth: wealthOf(draft), style, arms, scores, isAlive, wand, tools: toolsOf(classes) },
    chance,
  );
  creature.sheet = deriveSheet(draft);
  const manifests = classes.some(({ manifesting }) => manifesting);
  if (creature.sheet.spellcasting.length === 0 && !manifests) return;
  if (manifests) build.powersKnown = choosePowers(draft.rules.derive({ ...creature }, draft.rules), chance);
  const spellChoices = creature.sheet.spellcasting.map((casting) => {
    const characterClass = content.classes.get(casting.className) as CharacterClass;
    const leanings = leaningsOf(build.levels, characterClass.name, characterClass.spellList);
    const caster = { building: draft, characterClass, leanings, sheet: creature.sheet, chance };
    return [casting.className, chooseSpells(caster, casting, needs)] as const;
  });
  creature.spellChoices = Object.fromEntries(spellChoices);
  creature.sheet = deriveSheet(draft);
}

/** What the builder would show as wrong or still to be chosen. */
export function faultsOf(building: Building): JudgedProblem[] {
  const steps = stepsOf(building);
  return problemsOf(building, steps, takenFeats(building, steps)).filter(
    ({ kind, allowed }) => kind !== 'note' && !allowed,
  );
}

/** What no choice of the DM's can make legal. Anything else that the rules object to, the DM has asked for. */
const IMPOSSIBLE = /^(prerequisites|template|alignment|class-level):/;

/** Takes more of an earlier class for as long as a prestige class will not have it. */
function qualified(order: Order) {
  let levels = inOrder(order.phrase.levels);
  const fillers = new Map<string, CharacterClass | undefined>();
  for (const { characterClass } of levels.filter((each) => each.characterClass.kind === 'prestige')) {
    const way = leadingTo(bareBuilding(order, levels), levels, characterClass);
    levels = way.levels;
    fillers.set(`prerequisites:${characterClass.name}`, way.filler);
  }
  for (;;) {
    const made = drafted(order, levels);
    const filler =
      fillers.size > 0 &&
      faultsOf(made.draft)
        .map(({ id }) => fillers.get(id))
        .find(Boolean);
    const taken = levelCount(levels.filter(({ characterClass }) => characterClass.kind !== 'prestige'));
    if (!filler || taken >= LONGEST_APPRENTICESHIP) return made;
    levels = withMore(levels, filler);
  }
}

/** It is refused, with the builder's reason, if nobody can be what the phrase asks. */
export function buildNpc(order: Order): { creature: Creature; remarks: string[] } {
  const { draft, arms, scores } = qualified(order);
  outfit(draft, arms, scores);
  const { creature, build, levels } = draft;
  const remarks = isEqual(levels, inOrder(order.phrase.levels))
    ? []
    : ['Levels were added, to qualify for the prestige class.'];
  for (const { id, kind, level, text } of faultsOf(draft)) {
    if (IMPOSSIBLE.test(id)) refuse(text);
    if (kind === 'illegal') (build.levels[level - 1] ?? build).allowed.push(id);
    remarks.push(kind === 'illegal' ? `${text} It is allowed for this NPC.` : text);
  }
  return { creature, remarks };
}

/** A race that every class in the phrase is open to. */
export function usualRace({ levels }: Phrase, rules: Ruleset): Race {
  const { races } = contentFor(rules, null);
  const isOpen = ({ subtypes, forbidden }: Race) =>
    !forbidden &&
    levels.every(
      ({ characterClass: { prerequisites } }) => prerequisites?.races?.some((each) => subtypes.includes(each)) ?? true,
    );
  return races.all.find(isOpen) ?? races.all[0] ?? refuse('This campaign has no races.');
}
