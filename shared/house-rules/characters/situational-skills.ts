import { skillTitle } from '../../model/tables/skills';
import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import { text } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { rosterFields } from '../../rules/points/offers';
import { skillAttempted, type SkillAttempt } from '../../rules/points/statistics';
import { entriesIn, listHolds } from './builds';

const ID = 'situational-skills';
const background = memory(ID, { modifiers: '' });
const AMOUNT = /([-+−–])?\s*(\d+)/;
const RANGE = { min: -100, max: 100 };

function askCircumstance({ table, creature, skill }: SkillAttempt): [number, string] {
  const entries = entriesIn(background.of(creature).modifiers);
  if (entries.length === 0) return [0, ''];
  const options = { none: 'None', ...Object.fromEntries(entries.map((entry, at) => [`entry ${at}`, entry])) };
  const picked = table.choose(creature, `Circumstance for ${creature.name}’s ${skillTitle(skill)}`, options);
  const entry = picked === 'none' ? '' : options[picked];
  const [whole, sign = '+', digits] = AMOUNT.exec(entry) ?? [];
  if (!whole) return [entry ? table.number(creature, `Modifier for “${entry}”`, 0, RANGE) : 0, entry];
  return [Number(digits) * (sign === '+' ? 1 : -1), entry.replace(whole, '').replace(/:\s*$/, '').trim()];
}

export const situationalSkills = defineHouseRule({
  id: ID,
  title: 'Skills in their setting',
  kind: 'tool',
  presets: ['second-chances'],
  book: 'The DM may give +2 or −2 on a check for its circumstances.',
  says: ({ perception, social }) =>
    `Class and background give you modifiers, in certain places, on ${perception}. Play the scene first, and the DM gives a modifier for it, on ${social}.`,
  ruling: 'Name a character’s modifiers on its sheet. Both kinds are asked for when you call for the roll.',
  settings: {
    perception: text('Perception skills', 'Listen, Observation, Search, Spot'),
    social: text('Social skills', 'Bluff, Diplomacy, Gather Information, Innuendo, Intimidate, Sense Motive'),
  },
  changes: ({ perception, social }) => [
    offer(rosterFields, {
      ruleId: ID,
      key: 'modifiers',
      setting: text('Perception modifiers, as in “wilderness +2, city −2”', ''),
    }),
    stage(skillAttempted, 'circumstances', (attempt) => {
      const { table, creature, skill, circumstances } = attempt;
      const apply = (amount: number, label: string) =>
        amount !== 0 && circumstances.push({ ...term(amount, label, 'circumstance'), rule: table.rule });
      if (listHolds(perception, skill)) apply(...askCircumstance(attempt));
      if (listHolds(social, skill) && creature.role !== 'monster')
        apply(table.number(creature, `Roleplaying modifier for ${creature.name}`, 0, RANGE), 'Roleplaying');
    }),
  ],
});
