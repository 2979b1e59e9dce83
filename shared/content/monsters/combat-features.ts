// What a monster's body does for its attacks and manoeuvres.
import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { flagged } from '../../model/flags';
import { sizes } from '../../model/vocabulary';
import { chargeMade, hitScored, type Strike } from '../../rules/points/attacks';
import { manoeuvrePrepared } from '../../rules/points/manoeuvres';
import { readyBlow, singleBlows, type ReadyBlow } from '../../rules/resolution/attacks/blows';
import { isRake } from '../../rules/resolution/attacks/routines';
import { isWithinSize } from '../../rules/resolution/manoeuvres/opposed';

const pounce = stage(chargeMade, 'blows', (charge) => {
  const { table, creature, routine, full } = charge;
  const rakes = full && !routine.some(isRake) ? singleBlows(table.stats(creature)).filter(isRake) : [];
  charge.blows = [...routine, ...rakes.flatMap((rake) => [rake, rake])];
});

const powerfulCharge = (damage: string) =>
  stage(chargeMade, 'damage', (charge) => {
    const [first] = charge.blows;
    if (!first?.attack.natural) return;
    const blow = { attack: first.index, bonus: first.attack.bonus, damage };
    charge.blows = charge.blows.with(0, readyBlow(charge.table.stats(charge.creature), blow));
  });

const GRAB = 'improved-grab';
const marked = (id: string) => (blow: ReadyBlow) => blow.features?.has(id) ?? false;

/** A creature that has it but marks no attack grabs with every natural weapon. */
const grabs = ({ table, creature, blow }: Strike) =>
  marked(GRAB)(blow) || (blow.attack.natural && !singleBlows(table.stats(creature)).some(marked(GRAB)));

/** It works on smaller creatures, unless it names a size: `improved grab (large)`, `improved grab (any)`. */
function isSmallEnough({ table, creature, target, blow }: Strike): boolean {
  const held = [...(blow.features?.paramsOf(GRAB) ?? []), ...table.stats(creature).features.paramsOf(GRAB)];
  const limit = held
    .find(({ choice }) => choice)
    ?.choice?.replace('up to ', '')
    .split(' ')[0];
  const largest = sizes.findIndex((size) => size.toLowerCase() === limit);
  if (largest >= 0) return sizes.indexOf(table.stats(target).size) <= largest;
  return isWithinSize(table, creature, target, limit === 'any' ? 1 : -1);
}

/** The creature may have such a feature, or one of its attacks. */
const leadsTo = (kind: Strike['leadsTo'][number], applies: (strike: Strike) => boolean) =>
  stage(hitScored, 'damage', (strike) => {
    if (!strike.situation('manoeuvre') && applies(strike)) strike.leadsTo = [...strike.leadsTo, kind];
  });

export const combatMonsterFeatures: FeatureDefinition[] = [
  { id: 'blindsight', name: 'Blindsight', bodily: 'quality', parts: flagged('needs-no-sight') },
  {
    id: GRAB,
    name: 'Improved grab',
    bodily: 'attack',
    changes: () => [
      leadsTo('grapple', (strike) => grabs(strike) && isSmallEnough(strike)),
      stage(manoeuvrePrepared, 'alter', (manoeuvre) => {
        if (manoeuvre.kind === 'grapple') manoeuvre.provokes = false;
      }),
    ],
  },
  { id: 'pounce', name: 'Pounce', bodily: 'attack', changes: () => [pounce] },
  {
    id: 'powerful-charge',
    name: 'Powerful charge',
    bodily: 'attack',
    changes: ({ dice }) => (dice ? [powerfulCharge(dice)] : []),
  },
  { id: 'single-actions-only', name: 'Single actions only', parts: flagged('single-actions') },
  { id: 'stability', name: 'Stability', aliases: ['subtype:dwarf'], bodily: 'quality', parts: flagged('stable') },
  {
    id: 'trip',
    name: 'Trip',
    bodily: 'attack',
    changes: () => [
      leadsTo('trip', ({ blow }) => blow.attack.natural && (marked('trip')(blow) || blow.weapon.kind === 'bite')),
    ],
  },
  { id: 'two-legs', name: 'Two legs', parts: flagged('two-legged') },
];
