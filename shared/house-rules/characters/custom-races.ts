import { quality } from '../../content/characters/notation';
import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { choice, integer, row, toggle } from '../../engine/settings';
import type { Race } from '../../model/content';
import { abilities } from '../../model/vocabulary';
import { sentenceCase, signed } from '../../model/words';
import { contentInForce, buildProblems } from '../../rules/points/building';
import { problem } from './builds';

const columns = abilities.map(sentenceCase);
const scores = (label: string, ...values: number[]) => row(label, columns, values);
const pick = (race: string) => choice(`${race}, with both sets on`, 'heroic', { modest: 'Modest', heroic: 'Heroic' });

const adjusted = (values: readonly number[]): Pick<Race, 'adjustments'> => ({
  adjustments: Object.fromEntries(abilities.flatMap((ability, at) => (values[at] ? [[ability, values[at]]] : []))),
});
const told = (values: readonly number[]) =>
  values.flatMap((amount, at) => (amount ? `${signed(amount)} ${columns[at]}` : [])).join(', ');

const none = { modest: false, heroic: false, orc: false };

export const customRaces = defineHouseRule({
  id: 'custom-races',
  title: 'The world’s own races',
  kind: 'auto',
  presets: ['second-chances', 'high-stakes', 'fair-multiclass', 'young-lords'],
  presetSettings: {
    'second-chances': none,
    'high-stakes': { ...none, modest: true },
    'fair-multiclass': { ...none, orc: true },
    'young-lords': { ...none, heroic: true },
  },
  book: 'Characters come from the seven standard races.',
  says(set) {
    const from = (race: 'dwarf' | 'gnome' | 'halfling', source: string) =>
      !(set.modest && set.heroic) || set[race] === source;
    const modest = [
      `Gray elves: ${told(set.greyElf)}. Wood elves: ${told(set.woodElf)}.`,
      from('dwarf', 'modest') && `Dwarves: ${told(set.modestDwarf)}.`,
      from('gnome', 'modest') && `Gnomes: ${told(set.modestGnome)}, Strength ${set.gnomeStrength} at most.`,
      from('halfling', 'modest') && `Halflings: Strength ${set.halflingStrength} at most.`,
    ];
    const heroic = [
      from('dwarf', 'heroic') && `Dwarves: ${told(set.heroicDwarf)}.`,
      from('gnome', 'heroic') && `Gnomes: ${told(set.heroicGnome)}.`,
      from('halfling', 'heroic') && `Halflings: ${told(set.heroicHalfling)}.`,
      `Elves: ${told(set.heroicElf)}. Half-orcs, a people of their own: ${told(set.heroicHalfOrc)}.`,
      `Half-elves: +${set.halfElfBonus} on any ${set.halfElfScores}. Humans: +${set.humanBonus} on any ${set.humanScores}.`,
    ];
    return [
      'Races are as the DM sets them for this world.',
      set.modest && modest,
      set.heroic && heroic,
      set.orc && 'Orcs can be played, as the DM writes them.',
    ]
      .flat()
      .filter(Boolean)
      .join(' ');
  },
  ruling: 'These adjustments replace the book’s. The orc is the book’s until the DM edits it.',
  settings: {
    modest: toggle('Modest races: small adjustments and Strength limits', true),
    heroic: toggle('Heroic races: two bonuses each', true),
    orc: toggle('Playable orcs', true),
    dwarf: pick('Dwarves'),
    gnome: pick('Gnomes'),
    halfling: pick('Halflings'),
    greyElf: scores('Gray elf', -1, 0, 0, 1, 0, 0),
    woodElf: scores('Wood elf', 0, 1, -1, 0, 0, 0),
    modestDwarf: scores('Modest dwarf', 0, -1, 2, 0, 0, -1),
    modestGnome: scores('Modest gnome', -2, 1, 0, 1, 0, 0),
    gnomeStrength: integer('Modest gnome’s highest Strength', 14, { min: 1 }),
    halflingStrength: integer('Modest halfling’s highest Strength', 14, { min: 1 }),
    heroicDwarf: scores('Heroic dwarf', 0, 0, 2, 0, 2, -2),
    heroicElf: scores('Heroic elf', 0, 2, -2, 2, 0, 0),
    heroicGnome: scores('Heroic gnome', -2, 0, 0, 2, 0, 2),
    heroicHalfOrc: scores('Heroic half-orc', 2, 0, 2, -2, 0, 0),
    heroicHalfling: scores('Heroic halfling', -2, 2, 0, 0, 0, 2),
    halfElfBonus: integer('Heroic half-elf’s bonus', 1),
    halfElfScores: integer('Scores that a half-elf raises', 2, { max: 6 }),
    humanBonus: integer('Heroic human’s bonus', 2),
    humanScores: integer('Scores that a human raises', 1, { max: 6 }),
  },
  changes: (set) => [
    stage(contentInForce, 'change', ({ content: { races } }) => {
      const variant = (of: string, changes: Partial<Race>) => races.add([{ ...(races.get(of) as Race), ...changes }]);
      const either = (race: 'dwarf' | 'gnome' | 'halfling', modest: Partial<Race>, heroic: Partial<Race>) => {
        if (set.heroic && !(set.modest && set[race] === 'modest')) races.change(race, heroic);
        else if (set.modest) races.change(race, modest);
      };
      if (set.orc) {
        const traits = [quality('Darkvision 60 ft.'), quality('Light sensitivity')];
        variant('Half-orc', { name: 'Orc', traits, ...adjusted([4, 0, 0, -2, -2, -2]) });
      }
      if (set.modest) {
        variant('Elf', { name: 'Gray elf', ...adjusted(set.greyElf) });
        variant('Elf', { name: 'Wood elf', ...adjusted(set.woodElf) });
      }
      either('dwarf', adjusted(set.modestDwarf), adjusted(set.heroicDwarf));
      either(
        'gnome',
        { ...adjusted(set.modestGnome), maximums: { str: set.gnomeStrength } },
        {
          ...adjusted(set.heroicGnome),
          summary: 'Careful, inventive workers who make fine scholars, traders and officials.',
        },
      );
      either('halfling', { maximums: { str: set.halflingStrength } }, adjusted(set.heroicHalfling));
      if (!set.heroic) return;
      races.change('Elf', adjusted(set.heroicElf));
      races.change('Half-orc', {
        ...adjusted(set.heroicHalfOrc),
        summary: 'A people of their own, not of mixed birth.',
      });
      races.change('Half-elf', { freeIncreases: { count: set.halfElfScores, amount: set.halfElfBonus } });
      races.change('Human', { freeIncreases: { count: set.humanScores, amount: set.humanBonus } });
    }),
    stage(buildProblems, 'add', ({ race, problems }) => {
      if (set.orc && race.name === 'Orc' && !race.own)
        problems.push(problem('note', 0, 'orc', 'This is the book’s orc until the DM edits the race.'));
    }),
  ],
});
