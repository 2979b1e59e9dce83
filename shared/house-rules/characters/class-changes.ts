import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { choice, integer, text, toggle } from '../../engine/settings';
import type { CharacterClass } from '../../model/content';
import { contentInForce, buildProblems } from '../../rules/points/building';
import { spellsPerDay } from '../../rules/points/powers';
import { listsClass, problem } from './builds';

const none = { versatile: false, vetted: false, hardy: false };
const die = (label: string, sides: number) => integer(label, sides, { min: 1, max: 100 });
const isEvil = ({ alignments = [] }: CharacterClass) =>
  alignments.length > 0 && alignments.every((initials) => /e$/i.test(initials));

/** Each row is a class level, then its spells a day from the 1st spell level up. */
const rowsIn = (table: string) =>
  [...table.matchAll(/(\d+)\s*:((?:[\s,/]*\d+\b(?!\s*:))+)/g)]
    .map(([, level, counts = '']) => ({ level: Number(level), counts: (counts.match(/\d+/g) ?? []).map(Number) }))
    .sort((one, other) => one.level - other.level);

export const classChanges = defineHouseRule({
  id: 'class-changes',
  title: 'The world’s own classes',
  kind: 'auto',
  presets: ['second-chances', 'high-stakes', 'young-lords'],
  presetSettings: {
    'second-chances': { ...none, versatile: true },
    'high-stakes': { ...none, vetted: true },
    'young-lords': { ...none, hardy: true },
  },
  book: 'Every class is open, and a monk or paladin who takes up another cannot return.',
  says(set) {
    const monks = !set.hardy || (set.versatile && set.monk === 'free');
    return [
      'Classes are as the DM sets them.',
      set.versatile &&
        `Bards have ${set.bardPoints} skill points a level and rangers ${set.rangerPoints}. ${monks ? 'Monks and paladins' : 'Paladins'} multiclass freely.`,
      set.vetted &&
        `Evil classes are forbidden, as are these: ${set.forbidden}. A prestige class needs the DM’s approval, and rangers use the DM’s spell table.`,
      set.hardy && `Rogues have a d${set.rogueDie}, sorcerers a d${set.sorcererDie} and wizards a d${set.wizardDie}.`,
      !monks && 'There are no monks.',
    ]
      .filter(Boolean)
      .join(' ');
  },
  ruling:
    'A character keeps a class that becomes forbidden. The ranger’s spells are the book’s until the DM enters a table in this rule’s settings.',
  settings: {
    versatile: toggle('Skilled bards and rangers, free monks and paladins', true),
    vetted: toggle('Forbidden classes, approved prestige classes, the DM’s ranger', true),
    hardy: toggle('Larger Hit Dice, and no monks', true),
    monk: choice('Monks, with both changes on', 'none', { none: 'There are none', free: 'Multiclass freely' }),
    bardPoints: integer('Bard’s skill points', 6, { max: 100 }),
    rangerPoints: integer('Ranger’s skill points', 6, { max: 100 }),
    forbidden: text('Forbidden classes', 'Assassin, Blackguard, Frenzied Berserker, Geomancer, Lasher, Oozemaster'),
    rangerSpells: text('Ranger’s spells a day, as in “8: 1; 9: 2; 12: 2, 1”', ''),
    rogueDie: die('Rogue’s Hit Die', 8),
    sorcererDie: die('Sorcerer’s Hit Die', 6),
    wizardDie: die('Wizard’s Hit Die', 6),
  },
  changes: (set) => [
    stage(contentInForce, 'change', ({ content: { classes } }) => {
      if (set.versatile) {
        classes.change('Bard', { skillPoints: set.bardPoints });
        classes.change('Ranger', { skillPoints: set.rangerPoints });
        for (const name of ['Monk', 'Paladin']) classes.change(name, { exclusive: false });
      }
      if (!set.hardy) return;
      classes.change('Rogue', { hitDie: set.rogueDie });
      classes.change('Sorcerer', { hitDie: set.sorcererDie });
      classes.change('Wizard', { hitDie: set.wizardDie });
      if (!set.versatile || set.monk === 'none') classes.change('Monk', { forbidden: 'This world has no monks.' });
    }),
    stage(spellsPerDay, 'change', (spells) => {
      const { characterClass, level } = spells.caster;
      const rows = set.vetted && characterClass.countsAs === 'ranger' ? rowsIn(set.rangerSpells) : [];
      if (rows.length > 0)
        spells.row = [null, ...(rows.findLast((row) => row.level <= level)?.counts.slice(0, 9) ?? [])];
    }),
    // Judged on the build, since the DM's own classes go on top of the content in force.
    stage(buildProblems, 'add', ({ steps, problems }) => {
      for (const { characterClass, classLevel, level } of set.vetted ? steps : []) {
        const { name, kind, countsAs } = characterClass;
        if (countsAs === 'ranger' && classLevel === 4 && rowsIn(set.rangerSpells).length === 0)
          problems.push(
            problem(
              'note',
              level,
              'ranger',
              'The ranger’s spells are the book’s until the DM enters a table in the house rules.',
            ),
          );
        if (classLevel > 1) continue;
        if (isEvil(characterClass) || listsClass(set.forbidden, characterClass))
          problems.push(problem('illegal', level, `banned:${name}`, `${name} is forbidden at this table.`));
        else if (kind === 'prestige')
          problems.push(problem('illegal', level, `approval:${name}`, `${name} needs the DM’s approval.`));
      }
    }),
  ],
});
