import { groupBy } from 'es-toolkit';
import { plus, skilled } from '../../content/characters/notation';
import { defineHouseRule, memory } from '../../engine/house-rule';
import { add, offer, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { modifierParts } from '../../model/passive-features';
import type { Included } from '../../model/sheet';
import { abilityModifier } from '../../model/vocabulary';
import { contentInForce, classSkills, sheetDerived, skillsInForce, type SheetDraft } from '../../rules/points/building';
import { totalOf } from '../../rules/character/building/totals';
import { actions, badges } from '../../rules/points/offers';
import { statistic, skillChosen } from '../../rules/points/statistics';
import type { Stats } from '../../rules/creature/statistics/stats';

const ID = 'observation';
const OLD = ['listen', 'search', 'spot'];
const SENSES = [ID, ...OLD];
const familiar = memory(ID, { near: false as boolean });

const isMaster = (stats: Stats) => stats.features.has('summon-familiar') && !stats.creature.companions;
const hasFamiliarNear = ({ creature }: Stats) =>
  !!creature.ruleData[ID] && !creature.companions && familiar.of(creature).near;
const borrowsAlertness = (stats: Stats) => hasFamiliarNear(stats) && !stats.features.has('alertness');

/** Each source of a bonus to the old skills gives it to Observation once, and old skills without ranks leave the sheet. */
function mergeSenses({ sheet, steps }: SheetDraft): void {
  const skillOf = ({ when }: Included) => when?.[0] ?? '';
  const modifiers = sheet.included.filter(({ stat }) => stat === 'skills');
  const standing = () =>
    totalOf(
      sheet.included.filter(
        ({ stat, when = [] }) => stat === 'skills' && when.every((tag) => tag === ID || tag === 'wis'),
      ),
    );
  const base = ID in sheet.skills ? (sheet.skills[ID] ?? 0) - standing() : abilityModifier(sheet.abilities.wis);
  const senses = modifiers.filter((each) => SENSES.includes(skillOf(each)));
  for (const source of Object.values(groupBy(senses, ({ label, when = [] }) => [label, ...when.slice(1)].join()))) {
    const first = source[0] as Included;
    if (source.some((each) => skillOf(each) === ID) || (first.amount < 0 && source.length < OLD.length)) continue;
    sheet.included.push({ ...first, when: first.when?.with(0, ID) });
  }
  sheet.skills[ID] = base + standing();
  for (const skill of OLD) if (!steps.at(-1)?.ranks.get(skill)) delete sheet.skills[skill];
}

export const observation = defineHouseRule({
  id: ID,
  title: 'Observation',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'Listen, Search and Spot are three skills, and Alertness gives +2 on Listen and Spot.',
  says: ({ alertness, initiative }) =>
    `One Wisdom skill, Observation, replaces Listen, Search and Spot. Alertness gives +${alertness} on it and +${initiative} initiative, as does a familiar within reach.`,
  ruling:
    'A creature that has the old skills uses its best, and they come back without this rule. Printed totals stand.',
  settings: { alertness: integer('Alertness: Observation', 3), initiative: integer('Alertness: initiative', 1) },
  changes: ({ alertness, initiative }) => [
    stage(skillsInForce, 'change', ({ skills }) => {
      for (const skill of OLD) skills.delete(skill);
      skills.set(ID, 'wis');
    }),
    stage(classSkills, 'change', ({ skills }) => {
      if (OLD.some((skill) => skills.has(skill))) skills.add(ID);
    }),
    stage(contentInForce, 'change', ({ content }) =>
      content.feats.change('Alertness', {
        summary: `+${alertness} on Observation and +${initiative} initiative.`,
        features: [
          {
            id: 'alertness',
            parts: modifierParts([...skilled(alertness, SENSES.join(', ')), ...plus(initiative, 'initiative')]),
          },
        ],
      }),
    ),
    stage(sheetDerived.finish, 'adjust', mergeSenses),
    stage(skillChosen, 'swap', (call) => {
      if (!SENSES.includes(call.skill)) return;
      const held = SENSES.filter((skill) => skill in call.stats.sheet.skills);
      call.title = 'Observation';
      call.candidates = (held.length > 0 ? held : [ID]).map((skill) => ({
        skill,
        ability: skill === ID ? 'wis' : undefined,
      }));
    }),
    add(
      statistic.skills,
      ({ stats, situation }) => borrowsAlertness(stats) && SENSES.some(situation) && term(alertness, 'Familiar'),
    ),
    add(statistic.initiative, ({ stats }) => borrowsAlertness(stats) && term(initiative, 'Familiar')),
    offer(badges, (stats) => (hasFamiliarNear(stats) ? 'Familiar in reach' : null)),
    ...[true, false].map((near) =>
      offer(actions, {
        id: near ? 'familiar-near' : 'familiar-away',
        label: `Familiar ${near ? 'comes within' : 'goes out of'} reach`,
        group: 'Companions',
        when: ({ stats }) => (near ? isMaster(stats) && !hasFamiliarNear(stats) : hasFamiliarNear(stats)),
        run: ({ table, creature }) => familiar.set(table, creature, { near }),
      }),
    ),
  ],
});
