import { skillTitle } from '../../model/tables/skills';
import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { text, toggle } from '../../engine/settings';
import { classSkills, skillsInForce } from '../../rules/points/building';
import { entriesIn, listsClass } from './builds';

const UNDEAD = 'knowledge (undead)';
const none = { social: false, senses: false, undead: false };

export const extraClassSkills = defineHouseRule({
  id: 'extra-class-skills',
  title: 'More class skills',
  kind: 'auto',
  presets: ['deaths-door', 'death-number', 'second-chances', 'high-stakes'],
  presetSettings: {
    'deaths-door': { ...none, social: true },
    'death-number': { ...none, social: true },
    'second-chances': { ...none, senses: true },
    'high-stakes': { ...none, undead: true },
  },
  book: 'Each class has its own list of class skills.',
  says: (set) =>
    [
      'Class skills are added.',
      set.social && `Clerics gain ${set.cleric}. Sorcerers gain ${set.sorcerer}.`,
      set.senses && `Every class gains ${set.everyone}.`,
      set.undead && `${skillTitle(UNDEAD)} is a new skill, for these classes: ${set.undeadClasses}.`,
    ]
      .filter(Boolean)
      .join(' '),
  ruling: 'A wizard, necromancer or not, already has every Knowledge skill.',
  settings: {
    social: toggle('More for clerics and sorcerers', true),
    senses: toggle('More for every class', true),
    undead: toggle(skillTitle(UNDEAD), true),
    cleric: text('For clerics', 'Sense Motive'),
    sorcerer: text('For sorcerers', 'Diplomacy, Intimidate, Perform, Use Magic Device'),
    everyone: text('For every class', 'Listen, Search, Spot'),
    undeadClasses: text('Classes that know the undead', 'Cleric, Necromancer, Paladin'),
  },
  changes: (set) => [
    stage(skillsInForce, 'change', ({ skills }) => {
      if (set.undead) skills.set(UNDEAD, 'int');
    }),
    stage(classSkills, 'change', ({ step: { characterClass }, skills }) => {
      const lists = [
        set.social && characterClass.countsAs === 'cleric' && set.cleric,
        set.social && characterClass.countsAs === 'sorcerer' && set.sorcerer,
        set.senses && set.everyone,
        set.undead && listsClass(set.undeadClasses, characterClass) && UNDEAD,
      ];
      for (const skill of entriesIn(lists.filter(Boolean).join())) skills.add(skill.toLowerCase());
    }),
  ],
});
