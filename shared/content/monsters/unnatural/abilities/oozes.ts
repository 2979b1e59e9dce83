// What oozes can do.
import { asOther, on, stage } from '../../../../engine/points';
import { alter } from '../../../../rules/creature/injury/damage';
import { isGone } from '../../../../rules/creature/injury/life';
import { hitPoints, setHitPoints } from '../../../../rules/creature/injury/thresholds';
import { rollSkill } from '../../../../rules/creature/statistics/skills';
import { powerArriving } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { turnStarted } from '../../../../rules/points/fight';
import { damageIncoming, type TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { barToOpportunity, takeOpportunity } from '../../../../rules/resolution/attacks/opportunity';
import { prepareSwing } from '../../../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../../../rules/resolution/attacks/weapon-damage';
import { takeHold } from '../../../../rules/resolution/manoeuvres/holds';
import { ability, isOfEntry } from '../../abilities/ability';
import { actionOn, bringIn, inflict, whenStruck, type Occasion } from '../../abilities/toolkit';
import { damage, power, save } from '../../special-attacks';
import { dissolveArmor, dissolveWeapon } from './corrosion';
import { addToHold, heldBy, holdOn } from './helpers';

export const corrosiveAcid = ability({
  name: 'Acid',
  of: 'Black Pudding',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 21 },
  description:
    'Its acid eats everything but stone. The armor and clothes of whoever it hits dissolve unless they make a Reflex save, at −4 when it constricts. A metal or wooden weapon that hits it dissolves unless it makes the same save. A full round of contact deals wood or metal as much damage as the DC, which rests on Constitution.',
  leftToDm: ['Deal the damage to any wood or metal that it touches for a full round.'],
  changes: ({ dc }) => [
    on(
      strikeResolved,
      ({ table, target, hit }) => void (hit && dissolveArmor({ table, creature: target }, 'dissolved', dc)),
    ),
    on(grappleWon, ({ table, target }) => dissolveArmor({ table, creature: target }, 'dissolved', dc + 4)),
    whenStruck('weapon', ({ strike }) => dissolveWeapon(strike, 'dissolved', dc)),
  ],
});

export const digestiveAcid = ability({
  name: 'Acid',
  of: 'Ochre Jelly',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'Its blows and its grip deal the acid damage given. An ochre jelly’s acid eats only flesh, and a gelatinous cube’s spares metal and stone.',
});

function divide({ table, creature }: TableContext): void {
  const hp = hitPoints(table, creature);
  if (hp <= 10) return;
  const half = Math.floor(hp / 2);
  setHitPoints(table, creature, half);
  table.log?.('cue', `${creature.name} splits in two, each with ${half} hp.`);
  const sheet = structuredClone(table.snapshot(creature.sheet));
  const name = creature.name.replace(/ \d+$/, '');
  if (table.state.fight)
    bringIn({ table, creature }, { name, sheet }, 1, (halves) =>
      halves.forEach((each) => setHitPoints(table, each, half)),
    );
}

export const split = ability({
  name: 'Split',
  nature: 'Ex',
  kind: 'quality',
  /** A kind of energy that splits it too. */
  figures: { energy: '' },
  brief: ({ energy }) => energy && `also by ${energy}`,
  description:
    'Slashing and piercing weapons do the creature no harm, and neither does electricity to an ochre jelly. They part it into two, each with half of the hit points that it had left. One with 10 or fewer no longer divides.',
  changes: ({ energy }) => [
    stage(damageIncoming, 'save', (harm) => {
      const cutting = harm.parts.filter(({ types }) =>
        types.every((type) => type === energy || type === 'slashing' || type === 'piercing'),
      );
      for (const part of cutting) alter(harm, part, 0, 'It splits instead');
      if (cutting.length > 0) divide(harm);
    }),
  ],
});

export const transparent = ability({
  name: 'Transparent',
  nature: 'Ex',
  kind: 'quality',
  description:
    'It takes a DC 15 Spot check to notice the creature. Whoever misses it and walks in is engulfed by a gelatinous cube, or hit by a gray ooze, with no further roll.',
  changes: () => [
    actionOn('Lie in the path of', { cost: 'free', summary: 'A DC 15 Spot check, or it walks in.' }, (met) => {
      const { table, creature, target } = met;
      if (rollSkill(table, target, 'spot', 15).made) return;
      const engulf = creature.sheet.powers.find((each) => isOfEntry(each, 'gelatinous-cube-engulf'));
      if (engulf) return inflict(met, { ...engulf, save: undefined });
      const [blow] = singleBlows(table.stats(creature));
      if (!blow) return;
      dealWeaponDamage(prepareSwing(table, creature, target, blow));
      for (const { dice } of blow.attack.extra)
        inflict(met, power('Acid', [damage(dice, 'acid')], { origin: 'extraordinary' }));
      for (const { dc } of table.stats(creature).features.paramsOf('black-pudding-acid'))
        dissolveArmor({ table, creature: target }, 'dissolved', Number(dc));
    }),
  ],
});

function digest(held: Occasion): void {
  const [slam] = held.creature.sheet.attacks;
  inflict(held, power('Acid', [damage('1d6', 'acid')], { origin: 'extraordinary' }));
  if (!held.table.stats(held.target).is('paralyzed'))
    for (const rider of slam?.riders ?? []) inflict(held, held.table.snapshot(rider));
}

export const cubeEngulf = ability({
  name: 'Engulf',
  of: 'Gelatinous Cube',
  nature: 'Ex',
  dcAbility: 'str',
  figures: { dc: 13 },
  description:
    'In place of a slam, the cube rolls over as many Large or smaller creatures as it covers. Each makes either an attack of opportunity or a Reflex save, which takes it back or aside. The paralyzed have no save. Whoever is engulfed is grappled, and meets the acid and the paralysis at once and on each of the cube’s turns. The DC rests on Strength.',
  powers: ({ dc }) =>
    power('Engulf', [], { ...save('ref', dc), affects: 'size <= 1', area: { shape: 'other', note: 'its path' } }),
  changes: () => [
    asOther(
      stage(powerArriving, 'answer', (arrival) => {
        const { table, creature, use } = arrival;
        if (!use.user || !isOfEntry(use.power, 'gelatinous-cube-engulf') || !arrival.resolution.save) return;
        if (!table.stats(creature).is('paralyzed')) {
          const ways = { save: 'A Reflex save', attack: 'An attack of opportunity, and no save' };
          if (
            barToOpportunity(table, creature, use.user) ||
            table.choose(creature, `${use.user.name} rolls over ${creature.name}`, ways) === 'save'
          )
            return;
          takeOpportunity(table, creature, use.user);
        }
        arrival.resolution = { outcomes: [] };
        arrival.stopped = isGone(use.user);
      }),
    ),
    on(turnStarted, (turn) => heldBy(turn, 'Engulfed').forEach((target) => digest({ ...turn, target }))),
  ],
  landed(landed) {
    if (landed.saved) return;
    if (!holdOn(landed)) takeHold(landed.table, landed.creature, landed.target);
    addToHold(landed, { name: 'Engulfed' });
    digest(landed);
  },
});
