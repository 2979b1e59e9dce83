import { defineHouseRule } from '../../engine/house-rule';
import { on, replace } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import { signed } from '../../model/words';
import { criticalHit, strikeResolved, type Strike } from '../../rules/points/attacks';
import { rollConfirmation } from '../../rules/resolution/attacks/critical';
import { isGone } from '../../rules/creature/injury/life';
import { rollSave } from '../../rules/creature/statistics/checks';
import type { D20Roll } from '../../rules/points/statistics';

const CONFIRMED_ON_20 = 'confirmed on a 20';

const confirms = ({ natural, result, needs }: D20Roll) => natural === 20 || result.total >= (needs ?? 0);

function offerPush({ table, creature, target }: Strike, dc: number): void {
  const way = table.choose(creature, `Does ${creature.name} force ${target.name} into an empty square beside it?`, {
    no: 'No',
    safe: 'Yes',
    harmful: 'Yes, into harm',
  });
  if (way === 'no' || (way === 'harmful' && rollSave(table, target, 'ref', dc, 'being forced back'))) return;
  table.log?.('cue', `${target.name} is forced back a square, and ${creature.name} may follow.`);
}

export const naturalTwentyCriticals = defineHouseRule({
  id: 'natural-twenty-criticals',
  title: 'A natural 20 is a critical',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A natural 20 hits and threatens, and is a critical hit only if a second roll confirms it.',
  says: ({ unconfirmed, confirmed, lower, push, dc }) =>
    `A natural 20 is a critical hit at the weapon’s multiplier ${signed(unconfirmed - Number(lower))}, and confirming it adds ${confirmed} more. A 1 to confirm is not a sure miss.${push ? ` A 20 on either roll can force the foe back a square, with a DC ${dc} Reflex save if that would harm it.` : ''}`,
  ruling:
    'A longsword deals ×3 on a natural 20 and ×4 if it is confirmed; a setting makes each one step lower. Only a melee blow forces a foe back.',
  settings: {
    unconfirmed: integer('Added to the multiplier by a natural 20', 1, { max: 10 }),
    confirmed: integer('Added by confirming it', 1, { max: 10 }),
    lower: toggle('One step lower', false),
    push: toggle('A 20 can force the foe back', true),
    dc: integer('Reflex DC against a harmful square', 15),
  },
  changes: ({ unconfirmed, confirmed, lower, push, dc }) => [
    replace(criticalHit, (strike) => {
      const roll = rollConfirmation(strike, confirms);
      if (roll.natural === 20) strike.tags.push(CONFIRMED_ON_20);
      if (strike.roll.natural !== 20) return confirms(roll) ? strike.criticalMultiplier : 1;
      return Math.max(1, strike.criticalMultiplier + unconfirmed - Number(lower) + (confirms(roll) ? confirmed : 0));
    }),
    on(strikeResolved, (strike) => {
      const twenty = strike.roll.natural === 20 || strike.tags.includes(CONFIRMED_ON_20);
      if (push && twenty && strike.hit && strike.blow.attack.range === 'melee' && !isGone(strike.target))
        offerPush(strike, dc);
    }),
  ],
});
