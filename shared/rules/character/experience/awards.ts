import { meanBy } from 'es-toolkit';
import { adjusted, stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Foes } from '../../../model/challenge';
import type { Creature } from '../../../model/creature';
import { markMilestone } from '../../creature/milestones';
import { characterLevel } from './character-level';
import { unevenClassPenalty } from './multiclass';
import { fightAward, multiclassPenalty, storyAwards, xpAwarded } from '../../points/experience';
import { changePoints, pointsText, progressOf } from './progress';

function lessPenalty(table: Table, creature: Creature, award: Breakdown): Breakdown {
  const book = unevenClassPenalty(table.stats(creature));
  if (book === 0 || award.total <= 0) return award;
  const { percent, rule } = table.rules.pipe(multiclassPenalty, { table, creature, percent: book, rule: undefined });
  const lost = Math.floor((award.total * Math.min(100, percent)) / 100);
  return adjusted(award, award.total - lost, `Multiclass penalty of ${percent}%`, rule);
}

export const proposeForFight = (table: Table, creature: Creature, characters: Creature[], foes: Foes[]): Breakdown =>
  lessPenalty(
    table,
    creature,
    table.rules.figure(fightAward, {
      table,
      creature,
      characters,
      foes,
      partyLevel: meanBy(characters, ({ sheet }) => characterLevel(sheet)),
    }),
  );

/** `story` is an amount, or the label of an award that the rules offer. */
export function proposeForStory(table: Table, creature: Creature, story: number | string): Breakdown {
  if (typeof story === 'number') return lessPenalty(table, creature, stack(story ? [term(story, 'Story award')] : []));
  const offered = table.rules.list(storyAwards).filter(({ item }) => item.label === story);
  const level = characterLevel(creature.sheet);
  return lessPenalty(
    table,
    creature,
    stack(offered.map(({ item, rule }) => ({ ...term(item.amount(level), story), rule }))),
  );
}

/** Gives or takes points, says so, and prompts a level when one is reached. */
export function award(table: Table, creature: Creature, amount: number, reason: string): void {
  const before = progressOf(table.rules, creature);
  const change = changePoints(table, creature, amount, reason);
  if (change === 0) return;
  const after = progressOf(table.rules, creature);
  const moved = `${change < 0 ? 'loses' : 'gains'} ${pointsText({ ...after, points: Math.abs(change) })}`;
  table.log?.('plain', `${creature.name} ${moved} (${reason}), and has ${after.points.toLocaleString('en')}.`);
  markMilestone(table, 'award');
  if (before.needs > 0 && after.needs <= 0) table.log?.('cue', `${creature.name} can advance to level ${after.next}.`);
  if (change > 0) table.rules.fire(xpAwarded, { table, creature, amount: change, reason });
}
