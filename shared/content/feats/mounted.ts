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
import { fighterFeat } from './fighter-feat';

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
    prerequisites: { skills: { ride: 1 } },
    changes: () => [shieldMount],
  }),
  fighterFeat('Mounted Archery', 'Half the penalty for shooting from the saddle.', {
    prerequisites: rider(),
    changes: () => [add(attackTerms, (swing) => term(movingMountPenalty(swing) / 2, 'Mounted Archery'))],
  }),
  fighterFeat('Spirited Charge', 'Double damage on a mounted charge, or triple with a lance.', {
    prerequisites: rider('Ride-by Attack'),
    changes: () => [
      stage(swingPrepared, 'circumstances', (swing) => {
        if (swing.switches.charge && mountOf(swing.table, swing.creature)) swing.damageMultiplier++;
      }),
    ],
  }),
  fighterFeat('Trample', 'A mounted overrun cannot be avoided, and the mount gets a hoof in.', {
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
