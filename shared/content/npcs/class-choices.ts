// Domains, and whatever else a class asks at a level.
import { once } from 'es-toolkit';
import { choicesAt, languagesAt, picksOf, type OpenChoice } from '../../rules/character/building/choices';
import { attainments, unmet } from '../../rules/character/building/prerequisites';
import { domainsAt } from '../../rules/character/building/problems';
import { stepsOf } from '../../rules/character/building/steps';
import type { Step } from '../../rules/points/building';
import { domainsFor } from '../monsters/improving/domains';
import { favoriteSpells } from '../monsters/improving/spells';
import type { Draft } from './draft';

export function chooseDomains(draft: Draft): void {
  const { content, build, chance, phrase } = draft;
  const open = once(() => domainsFor(content, build.alignment, chance, phrase.domains));
  for (const step of stepsOf(draft)) if (domainsAt(step) > 0) step.record.domains = open().splice(0, domainsAt(step));
}

const LANGUAGES = [
  'Draconic',
  'Elven',
  'Dwarven',
  'Giant',
  'Infernal',
  'Celestial',
  'Abyssal',
  'Sylvan',
  'Orc',
  'Auran',
];

function optionsFor(draft: Draft, steps: readonly Step[], { of, options, ranks }: OpenChoice): string[] {
  const { chance, phrase } = draft;
  const held = (skill: string) => steps.at(-1)?.ranks.get(skill.toLowerCase()) ?? 0;
  if (of === 'language') return LANGUAGES.filter((each) => !languagesAt(draft, steps).includes(each));
  if (of === 'spell') {
    const caster = draft.levels.find(({ characterClass }) => characterClass.casting)?.characterClass;
    return favoriteSpells(caster?.spellList ?? 'Wizard')[1] ?? [];
  }
  if (of === 'skill' && ranks)
    return options.filter((skill) => !draft.build.levels.some(({ skills }) => skills[skill.toLowerCase()]));
  if (of === 'skill') return options.toSorted((one, other) => held(other) - held(one));
  if (of === 'slot') return options;
  const liked = [...(phrase.folk?.weapons ?? []), ...(draft.style === 'archer' ? ['archery'] : [])];
  const isLiked = (option: string) => Number(liked.includes(option.toLowerCase()));
  return chance.shuffled(options).sort((one, other) => isLiked(other) - isLiked(one));
}

function answerTo(draft: Draft, steps: readonly Step[], choice: OpenChoice): string | undefined {
  const { name, needs, once: single, optional, options, slots } = choice;
  const given = draft.phrase.folk?.choices?.[name];
  if (given && options.includes(given)) return given;
  // An optional choice is made only where alignment or the like has a say in it.
  if (optional && !needs) return undefined;
  const has = once(() => attainments(draft, steps));
  const picks = once(() => picksOf(draft, steps));
  const open = optionsFor(draft, steps, choice).filter(
    (option) =>
      (!needs?.[option] || unmet(needs[option], has()).length === 0) &&
      !(single?.includes(option) && picks().some((each) => each.choice.name === name && each.value === option)),
  );
  const answers = Object.values((steps.at(-1) as Step).record.choices);
  const isFresh = (option: string) =>
    slots ? !picks().some(({ value }) => value === option) : choice.among || !answers.includes(option);
  return open.find(isFresh) ?? open[0];
}

/** One answer may bring up another question, so each level is asked until it has none left that is `due`. */
export function makeChoices(draft: Draft, steps: readonly Step[], due = (_: OpenChoice) => true): void {
  for (const { record, level, characterClass } of steps) {
    if (characterClass.choices.length === 0 && !characterClass.advancesCasting) continue;
    const sofar = steps.slice(0, level);
    const asked = new Set(Object.keys(record.choices));
    for (;;) {
      const choice = choicesAt(draft, sofar).find((each) => !asked.has(each.name) && due(each));
      if (!choice) break;
      asked.add(choice.name);
      const answer = answerTo(draft, sofar, choice);
      if (answer) record.choices[choice.name] = answer;
    }
  }
}
