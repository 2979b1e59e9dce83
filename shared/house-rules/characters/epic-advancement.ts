import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { choice, formula, integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { defaultClass } from '../../model/defaults';
import { contentInForce, buildProblems, epicTerms } from '../../rules/points/building';
import { byAbility, classesIn, classTerms, LAST_ORDINARY_LEVEL, sum } from '../../rules/character/building/steps';
import { amountOf } from '../../rules/creature/statistics/granted';
import { problem } from './builds';

const GENERIC = 'High-level character';
const names = { level: 'Levels past 20' };

export const epicAdvancement = defineHouseRule({
  id: 'epic-advancement',
  title: 'Past 20th level',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'Past 20th level, every class gives the same epic attack and save bonuses.',
  says: ({ way, warning, attack, saves }) =>
    way === 'generic'
      ? `From 21st level everyone advances in one class, ${GENERIC}. It adds ${attack} to base attack and ${saves} to each save.`
      : `Past 20th level you go on multiclassing, and each class gives its usual bonuses. From level ${warning} the numbers no longer hold up.`,
  ruling:
    'The generic class starts from the book’s epic bonuses. Edit its Hit Die, skills and features like any class’s.',
  settings: {
    way: choice('Characters', 'multiclass', { multiclass: 'Go on multiclassing', generic: 'Take one generic class' }),
    warning: integer('Warn from level', 35, { min: 21 }),
    attack: formula('Generic class: attack bonus', 'ceil(level / 2)', names),
    saves: formula('Generic class: save bonus', 'floor(level / 2)', names),
  },
  changes: ({ way, warning, attack, saves }) =>
    way === 'generic'
      ? [
          stage(contentInForce, 'add', ({ content }) =>
            content.classes.add([{ ...defaultClass(), name: GENERIC, chosenSkills: 10 }]),
          ),
          stage(epicTerms, 'replace', (epic) => {
            const levels = epic.level - LAST_ORDINARY_LEVEL;
            const amount = amountOf(
              epic.stat === 'bab' ? attack : saves,
              levels,
              byAbility(() => 10),
            );
            epic.terms = [term(amount, `${GENERIC} ${levels}`)];
          }),
          stage(buildProblems, 'add', ({ steps, problems }) => {
            for (const { level, characterClass } of steps) {
              if (level > LAST_ORDINARY_LEVEL !== (characterClass.name === GENERIC))
                problems.push(
                  problem('illegal', level, 'generic-class', `Every level past 20, and no other, is in ${GENERIC}.`),
                );
            }
          }),
        ]
      : [
          stage(epicTerms, 'replace', (epic) => {
            const at = (level: number) => sum(classTerms(epic, epic.stat, classesIn(epic, 1, level)));
            epic.terms = [term(at(epic.level) - at(LAST_ORDINARY_LEVEL), 'Class levels past 20')];
          }),
          stage(buildProblems, 'add', ({ steps, problems }) => {
            for (const { level, classLevel, characterClass } of steps) {
              if (classLevel > LAST_ORDINARY_LEVEL)
                problems.push(
                  problem(
                    'illegal',
                    level,
                    'class-ended',
                    `${characterClass.name} ends at 20 levels, so take another class.`,
                  ),
                );
            }
            if (steps.length >= warning)
              problems.push(
                problem(
                  'note',
                  steps.length,
                  'power-scale',
                  `From level ${warning}, multiclassing no longer stays in balance.`,
                ),
              );
          }),
        ],
});
