import { add, on, stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import { rollSkill } from '../../rules/creature/statistics/skills';
import { hindrance } from '../../rules/fight/acting';
import { attackTerms, swingPrepared } from '../../rules/points/attacks';
import { knockedDown, manoeuvrePrepared, mountHit } from '../../rules/points/manoeuvres';
import { meleeWeapons } from '../../rules/resolution/attacks/arms';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { strikeAt } from '../../rules/resolution/attacks/strike';
import { mountOf, movingMountPenalty } from '../../rules/resolution/manoeuvres/mounts';
import { fighterFeat } from './notation';

/** Once a round, a Ride check that beats the attack roll turns the hit. */
const shieldMount = stage(mountHit, 'negate', ({ table, creature, strike }) => {
  const stats = table.stats(creature);
  if (strike.automatic || stats.features.has('shielded-mount') || hindrance(stats, 'free')) return;
  const question = `Does ${creature.name} try to turn the hit on ${strike.target.name}?`;
  if (table.choose(creature, question, { yes: 'Yes', no: 'No' }) === 'no') return;
  takeStance(table, creature, 'shielded-mount', 'Mounted Combat used', []);
  if (rollSkill(table, creature, 'ride', strike.roll.result.total + 1).made) strike.hit = false;
});

const rider = (...feats: string[]) => ({ feats: ['Mounted Combat', ...feats], skills: { ride: 1 } });

export const mountedFeats = [
  fighterFeat('Mounted Combat', 'A Ride check can undo a hit on the mount.', {
    text: 'Once a round, when the mount is hit, the rider makes a Ride check. If it is higher than the attack roll, the attack misses.',
    prerequisites: { skills: { ride: 1 } },
    changes: () => [shieldMount],
  }),
  fighterFeat('Mounted Archery', 'Half the penalty for shooting from the saddle.', {
    text: 'Ranged attacks from the saddle are at −2 in place of −4 when the mount makes a double move, and −4 in place of −8 when it runs.',
    prerequisites: rider(),
    changes: () => [add(attackTerms, (swing) => term(movingMountPenalty(swing) / 2, 'Mounted Archery'))],
  }),
  fighterFeat('Spirited Charge', 'Double damage on a mounted charge, or triple with a lance.', {
    text: 'A mounted charge deals double damage with a melee weapon, or triple with a lance.',
    prerequisites: rider('Ride-by Attack'),
    changes: () => [
      stage(swingPrepared, 'circumstances', (swing) => {
        if (swing.switches.charge && mountOf(swing.table, swing.creature)) swing.damageMultiplier++;
      }),
    ],
  }),
  fighterFeat('Trample', 'A mounted overrun cannot be avoided, and the mount gets a hoof in.', {
    text: 'The target of a mounted overrun cannot step aside. If it is knocked down, the mount attacks it with a hoof, at the usual +4 against the prone.',
    prerequisites: rider(),
    changes: () => [
      stage(manoeuvrePrepared, 'alter', (manoeuvre) => {
        if (mountOf(manoeuvre.table, manoeuvre.creature)) manoeuvre.avoidable = false;
      }),
      on(knockedDown, ({ kind, table, creature, target }) => {
        const mount = kind === 'overrun' && mountOf(table, creature);
        const hoof = mount && meleeWeapons(table.stats(mount)).find(({ weapon }) => weapon.kind === 'hoof');
        if (hoof) strikeAt(table, mount, target, hoof);
      }),
    ],
  }),
];
