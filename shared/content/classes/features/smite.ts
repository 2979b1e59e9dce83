import { offer, stage, type Change } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { attackDeclared, attackSwitches, type Declaration } from '../../../rules/points/attacks';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { effective, effectiveLevel, isOfClass, levelOf, once } from './levels';
import { feature } from './notation';
import { sentenceCase } from '../../../model/words';

interface Smite {
  /** The alignment that it works against. Absent: any foe. */
  foe?: string;
  toHit: number;
  damage: number;
  uses: number;
}

/** The plain switch belongs to the first of these that a creature has. Any other has one of its own. */
const SMITES = ['smite-evil', 'smite-good', 'destruction-domain'] as const;

/** It goes into the first blow, and is used up whether or not the target deserves it. */
function smite(declared: Declaration, { foe, toHit, damage, uses }: Smite): void {
  const { table, creature, target, blows } = declared;
  const [first] = blows;
  if (first?.attack.range !== 'melee') return;
  spendDailyUse(table, creature, foe ? `smite ${foe}` : 'smite', uses);
  if (foe && !table.stats(target).answersTo(`vs ${foe}`))
    return table.log?.('plain', `${target.name} is not ${foe}, and the smite is wasted.`);
  declared.blows = blows.with(0, {
    ...first,
    toHit: toHit > 0 ? [...first.toHit, term(toHit, 'Smite')] : first.toHit,
    toDamage: [...first.toDamage, term(damage, 'Smite')],
  });
}

export function smiting(id: (typeof SMITES)[number], figures: (stats: Stats) => Smite): Change[] {
  const isFirst = ({ features }: Stats) => SMITES.find((each) => features.has(each)) === id;
  return [
    offer(attackSwitches, { id: 'smite', label: 'Smite', range: 'melee', firstBlowOnly: true, when: isFirst }),
    offer(attackSwitches, {
      id,
      label: sentenceCase(id.replace('-', ' ')),
      range: 'melee',
      firstBlowOnly: true,
      when: (stats) => !isFirst(stats),
    }),
    stage(attackDeclared, 'blows', (declared) => {
      if (!declared.switches.smite && !declared.switches[id]) return;
      const stats = declared.table.stats(declared.creature);
      if (declared.switches[isFirst(stats) ? 'smite' : id]) smite(declared, figures(stats));
    }),
  ];
}

const SMITERS = {
  evil: 'A paladin can do it once a day, and once more for every five levels.',
  good: 'A blackguard can do it once a day from 2nd level, twice from 5th and three times at 10th. Levels as a paladin add more.',
};

/** From a class it is a paladin's smite, and otherwise a celestial or a fiendish creature's. */
export const smiteFeatures = (['evil', 'good'] as const).map((foe) =>
  feature(
    `Smite ${foe}`,
    `One melee attack, announced beforehand, adds the Charisma bonus to the roll and the class level to the damage. Against a creature that is not ${foe} it adds nothing, and is spent all the same. ${SMITERS[foe]}\n\nA ${foe === 'evil' ? 'celestial' : 'fiendish'} creature’s smite comes once a day, and adds only its Hit Dice, up to 20, to the damage.`,
    {
      combine: once,
      changes: (params) =>
        smiting(`smite-${foe}`, (stats) =>
          isOfClass(stats, `smite-${foe}`)
            ? {
                foe,
                toHit: Math.max(0, stats.modifier('cha')),
                damage: effectiveLevel(stats, params),
                uses:
                  (params.amount ?? 1 + Math.floor(levelOf(stats, params) / 5)) +
                  stats.features.paramsOf(`extra-smite-${foe}`).length,
              }
            : { foe, toHit: 0, damage: Math.min(20, effective(stats, stats.level)), uses: 1 },
        ),
    },
  ),
);
