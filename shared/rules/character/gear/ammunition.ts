import { isMasterwork, titleOf } from '../../../model/item-figures';
import type { Chapter } from '../../../engine/house-rule';
import { offer, on, stage } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import { launcherOf } from '../../../model/tables/weapons';
import { inFull } from '../../creature/gear';
import { pick } from '../../resolution/attacks/arms';
import { strikeResolved, weaponLoaded, type Shooting, type Strike } from '../../points/attacks';
import { actions } from '../../points/offers';
import { nonZero } from '../../creature/statistics/numbers';
import { handled } from '../../resolution/attacks/blows';
import { takeItem } from './belongings';

const isSpecial = (shot: Owned) =>
  isMasterwork(shot) || !!shot.material || !!shot.qualities?.length || !!shot.features?.length;

/** Only what is listed in the gear is counted, so a table that does not count arrows lists none. */
const quiver = ({ gear = [] }: Creature, weapon?: string) =>
  gear.filter((item) => (weapon ? item.ammunition === weapon : item.ammunition));

function quiverFor({ creature, blow: { attack, weapon } }: Shooting): Owned[] {
  const launcher = creature.gear && attack.range === 'ranged' && launcherOf(weapon);
  return launcher ? quiver(creature, launcher) : [];
}

/** Special ammunition is shot only once it is chosen, so that none is wasted. */
const loaded = (shots: Owned[]) => shots.find(({ equipped }) => equipped) ?? shots.find((shot) => !isSpecial(shot));

/** The better of the weapon's enhancement bonus and the ammunition's counts, and the abilities of both. */
function load(shooting: Shooting): void {
  const owned = loaded(quiverFor(shooting));
  if (!owned || !isSpecial(owned)) return;
  const { table, creature, blow } = shooting;
  const shot = inFull(table.rules, table.snapshot(owned));
  const { enhancement = 0, material, qualities = [], features = [] } = shot;
  const stats = table.stats(creature);
  const bonus = (amount: number) => term(amount, titleOf(shot), 'enhancement');
  const together = {
    ...blow.attack,
    enhancement: Math.max(blow.attack.enhancement, enhancement),
    properties: [...new Set([...blow.attack.properties, ...qualities, ...(material ? [material] : [])])],
  };
  const both = table
    .snapshot(features)
    .reduce((set, each) => set.with(each), blow.features ?? stats.rules.featureSet([]));
  const { attack, magicThreat } = handled(stats, together, both);

  shooting.blow = {
    ...blow,
    attack,
    features: both,
    magicThreat,
    toHit: nonZero(...blow.toHit, bonus(enhancement || Number(isMasterwork(shot)))),
    toDamage: nonZero(...blow.toDamage, bonus(enhancement), term(material === 'silver' ? -1 : 0, 'Silver')),
    situation: (tag) => attack.properties.includes(tag) || blow.situation(tag),
  };
}

function spendShot(strike: Strike): void {
  const { table, creature, hit } = strike;
  if (!creature.gear) return;
  const shot = loaded(quiverFor(strike));
  // With nobody watching, plain ammunition makes no difference and is not counted.
  if (!shot || (!table.log && !isSpecial(shot))) return;
  const title = titleOf(shot).toLowerCase();
  if (!hit && shot.enhancement) {
    const roll = table.roll({ by: creature, label: 'Ammunition that missed', sides: 100, automatic: true });
    const whole = roll.amount > 50;
    table.log?.(
      whole ? 'cue' : 'plain',
      `The ${title} ${whole ? 'can be picked up again' : 'breaks'} (`,
      stack([roll]),
      ').',
    );
  }
  const count = strike.missiles;
  if (shot.quantity <= count) table.log?.('cue', `That was ${creature.name}’s last ${title}.`);
  takeItem(table, creature, shot, count);
}

export const ammunition: Chapter = {
  changes: [
    stage(weaponLoaded, 'load', load),
    on(strikeResolved, spendShot),
    offer(actions, {
      id: 'choose-ammunition',
      label: 'Choose ammunition',
      group: 'Attacks',
      summary: 'It is shot until it runs out or another is chosen.',
      when: ({ creature }) => quiver(creature).some(isSpecial),
      run({ table, creature }) {
        const special = quiver(creature).filter(isSpecial);
        const chosen = pick(table, creature, 'Which ammunition?', [...special, null], (shot) =>
          shot ? `${titleOf(shot)} (${shot.quantity})` : 'Plain',
        );
        for (const shot of special) shot.equipped = shot === chosen;
        table.changed(creature);
        table.log?.('plain', `${creature.name} will shoot ${chosen ? `“${titleOf(chosen)}”` : 'plain ammunition'}.`);
      },
    }),
  ],
};
