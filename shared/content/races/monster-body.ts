// The natural weapons of a character whose race is a monster of the bestiary.
import { countBy } from 'es-toolkit';
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { diceText, splitDice } from '../../formula/evaluate';
import type { Sheet } from '../../model/sheet';
import { resized } from '../../model/tables/sized-dice';
import { bodyArmed, type Body } from '../../rules/points/weapons';
import { monsterNamed } from '../monsters';
import { withFollowingDcs } from '../monsters/save-dcs';

/** Each natural weapon as often as its busiest full attack uses it, with what rides on it at the character's DCs. */
function naturalWeaponsOf(monster: Sheet, { abilities, racialHitDice }: Sheet): Body['natural'] {
  const counts = monster.routines.map((routine) => countBy(routine, ({ attack }) => attack));
  const { attacks } = withFollowingDcs(monster, { ...monster, abilities, racialHitDice });
  return attacks.flatMap(({ natural, range, damage, weapon, name, riders, features, extra, touch }, index) => {
    if (!natural || range !== 'melee' || weapon.kind === 'rake') return [];
    const [dice] = splitDice(damage ?? '0').dice;
    return {
      kind: weapon.kind,
      count: Math.max(1, ...counts.map((each) => each[index] ?? 0)),
      dice: dice ? diceText(resized(dice, monster.size, 'Medium')) : '1d1',
      traits: { name, riders, extra, touch, ...(features && { features }), ...(damage === null && { damage }) },
    };
  });
}

export const bodyOfMonster: FeatureDefinition = {
  id: 'body-of-monster',
  name: 'Natural weapons',
  changes: ({ choice = '' }) => [
    stage(bodyArmed, 'add', (body) => {
      const monster = monsterNamed(choice);
      if (monster) body.natural.push(...naturalWeaponsOf(monster.sheet, body.stats.sheet));
    }),
  ],
};
