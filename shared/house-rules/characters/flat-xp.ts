import { sumBy } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { offer, replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { characterLevel } from '../../rules/character/experience/character-level';
import { fightAward, storyAwards } from '../../rules/points/experience';

export const flatXp = defineHouseRule({
  id: 'flat-xp',
  title: 'Flat XP awards',
  kind: 'auto',
  scoped: false,
  presets: ['second-chances'],
  book: 'Each foe is worth XP by its Challenge Rating against the character’s level, shared among the party.',
  says: ({ fight, least, most }) =>
    `A balanced encounter gives each character ${fight} XP × the party’s average level. Moving the story on gives ${least} to ${most} XP × your level.`,
  ruling: 'Every fight that is won is proposed as a balanced one. The DM can change any award.',
  settings: {
    fight: integer('XP for a fight, for each average level', 75),
    least: integer('Smallest story award, for each level', 100),
    most: integer('Greatest story award, for each level', 500),
  },
  changes: ({ fight, least, most }) => [
    replace(fightAward, ({ characters, foes }) => {
      if (foes.length === 0) return [];
      const levels = sumBy(characters, ({ sheet }) => characterLevel(sheet));
      const average = levels / characters.length;
      return [
        term(
          Math.floor((fight * levels) / characters.length),
          `${fight} × an average level of ${average.toLocaleString('en')}`,
        ),
      ];
    }),
    ...Object.entries({ Small: least, Middling: Math.floor((least + most) / 2), Great: most }).map(([size, each]) =>
      offer(storyAwards, { label: `${size}: ${each} × level`, amount: (level) => each * level }),
    ),
  ],
});
