import { adjusted, stack, term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import { foesText } from '../../../model/challenge';
import { fraction } from '../../../model/words';
import type { AwardContext } from '../../points/experience';
import { characterLevel } from './character-level';

/** What one creature is worth to a whole party of a level, or null where the table ends. */
export function challengeAward(level: number, cr: number): number | null {
  if (cr < 1) {
    const whole = challengeAward(level, 1);
    return whole && Math.round(whole * cr);
  }
  const counted = Math.max(3, level);
  const gap = Math.round(cr) - counted;
  if (Math.abs(gap) > 7) return null;
  const oddStep = gap < 0 || counted === 4 ? 4 / 3 : 3 / 2;
  const award = Math.round(300 * counted * 2 ** Math.floor(gap / 2) * (gap % 2 === 0 ? 1 : oddStep));
  return cr === 1 ? Math.min(300, award) : award;
}

/** Each character's award comes from their own level, and is then divided among them all. */
export function awardByChallenge({ creature, characters, foes }: AwardContext): Term[] {
  const level = characterLevel(creature.sheet);
  const terms = foes.map((group) => {
    if (group.cr === null) return term(0, `${group.name} has no CR`);
    const [award, rating] = [challengeAward(level, group.cr), `CR ${fraction(group.cr)}`];
    if (award === null) return term(0, `${group.name}, ${rating}, is beyond the table at level ${level}`);
    return term(award * group.count, `${foesText([group])}, ${rating}, at level ${level}`);
  });
  const whole = stack(terms);
  return adjusted(
    whole,
    Math.round(whole.total / characters.length),
    `The others’ shares, with ${characters.length} in all`,
  ).terms;
}
