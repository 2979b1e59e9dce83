// What oozes and plants can do.
import { asOther, on, stage } from '../../../../engine/points';
import { modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, attach, detach } from '../../../../rules/creature/effects';
import { alter } from '../../../../rules/creature/injury/damage';
import { isGone } from '../../../../rules/creature/injury/life';
import { hitPoints, setHitPoints } from '../../../../rules/creature/injury/thresholds';
import { rollSkill } from '../../../../rules/creature/statistics/skills';
import { countUse, overrule } from '../../../../rules/fight/acting';
import { powerArriving, powerLanded } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { effectEnded } from '../../../../rules/points/effects';
import { turnStarted } from '../../../../rules/points/fight';
import { damageIncoming, lifeChanged, type TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { barToOpportunity, takeOpportunity } from '../../../../rules/resolution/attacks/opportunity';
import { prepareSwing } from '../../../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../../../rules/resolution/attacks/weapon-damage';
import { takeHold } from '../../../../rules/resolution/manoeuvres/holds';
import { ability, isOfEntry } from '../../abilities/ability';
import {
  actionOn,
  answersSpells,
  bringIn,
  effectOn,
  fromBestiary,
  fromTheStart,
  inflict,
  whenStruck,
  type Occasion,
} from '../../abilities/toolkit';
import { radius, whenUsed } from '../../abilities/targets';
import { damage, effect, paralysis, power, save } from '../../special-attacks';
import { dissolveArmor, dissolveWeapon } from './corrosion';
import { addToHold, bearersOf, heldBy, holdOn } from './helpers';

export const corrosiveAcid = ability({
  name: 'Acid',
  of: 'Black Pudding',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 21 },
  description:
    'Its acid eats everything but stone. The armor and clothes of whoever it hits dissolve unless they make a Reflex save, at −4 when it constricts. A metal or wooden weapon that hits it dissolves unless it makes the same save. A full round of contact deals wood or metal as much damage as the DC, which rests on Constitution.',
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

export const shriek = ability({
  name: 'Shriek',
  nature: 'Ex',
  description:
    'Any light or movement within 10 feet sets the fungus screaming for 1d3 rounds. Whatever lives nearby may come to look, and some have learned that it means food.',
  powers: () => power('Shriek', [effect('Shrieking', {}, '1d3')], { aim: 'self', action: 'free' }),
});

export const vineEntangle = ability({
  name: 'Entangle',
  of: 'Assassin Vine',
  nature: 'Su',
  description:
    'As a free action the vine wakes the plants within 30 feet, as by entangle at caster level 4, until it stops them or dies. The DC rests on Wisdom.',
  changes: () => [
    whenUsed('entangle', ({ persists }) => ({
      origin: 'supernatural',
      action: 'free',
      area: radius(30),
      persists: { ...persists, rounds: undefined },
    })),
  ],
});

export const vineCamouflage = ability({
  name: 'Camouflage',
  of: 'Assassin Vine',
  nature: 'Ex',
  kind: 'quality',
  description:
    'At rest it passes for any other plant, until a DC 20 Spot check. Someone trained in Survival or Knowledge (nature) may use that instead, and a dwarf underground may use stonecunning.',
});

export const alwaysUnseen = ability({
  name: 'Greater invisibility',
  of: 'Phantom Fungus',
  nature: 'Su',
  kind: 'quality',
  description:
    'It is invisible even as it attacks, and invisibility purge does not show it. It comes into view a minute after it dies.',
  changes: () => [
    fromTheStart({ key: 'natural-invisibility', name: 'Invisible', conditions: ['invisible'] }),
    answersSpells(['invisibility-purge'], () => {}),
  ],
});

const CHARGED = 'charged-with-lightning';

function charge({ table, creature }: TableContext, amount: number): void {
  detach(table, creature, ({ key }) => key === CHARGED);
  const features = [modifying([{ stat: 'con', amount }])];
  if (amount > 0)
    attach(table, creature, {
      key: CHARGED,
      name: `Constitution +${amount}`,
      points: amount,
      features,
      ends: after(table, HOUR),
    });
}

function absorb({ table, creature }: TableContext): void {
  const gain = table.rollFormula(creature, 'Constitution gained', '1d4');
  table.log?.('heal', `The electricity gives ${creature.name} `, gain, ' Constitution.');
  charge({ table, creature }, gain.total + (effectOn(creature, CHARGED)?.points ?? 0));
}

export const thrivesOnLightning = ability({
  name: 'Immunity to electricity',
  of: 'Shambling Mound',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Electricity does it no harm, and each such attack gives it 1d4 Constitution. It loses a point of that each hour.',
  changes: () => [
    stage(powerArriving, 'answer', (arrival) => {
      if (
        arrival.stopped ||
        !arrival.resolution.outcomes.some((each) => each.kind === 'damage' && each.type === 'electricity')
      )
        return;
      arrival.stopped = true;
      absorb(arrival);
    }),
    stage(
      damageIncoming,
      'save',
      (harm) => void (harm.parts.some(({ types }) => types.includes('electricity')) && absorb(harm)),
    ),
    on(effectEnded, (ended) => void (ended.effect.key === CHARGED && charge(ended, (ended.effect.points ?? 0) - 1))),
  ],
});

export const needsBothArms = ability({
  name: 'Two-armed grip',
  of: 'Shambling Mound',
  nature: 'Ex',
  description: 'It can grab a foe only when both of its slams hit.',
  changes: () => [
    on(strikeResolved, (strike) => {
      if (strike.hit && countUse(strike.table, strike.creature, `slams-${strike.target.id}`) < 2) strike.leadsTo = [];
    }),
  ],
});

export const paralyticJuices = ability({
  name: 'Paralysis',
  of: 'Tendriculos',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 20 },
  description:
    'Whoever is swallowed makes a Fortitude save at once, and again each round, or is paralyzed for 3d6 rounds. A foe that a tendril grabs goes straight to the mouth, and takes the bite’s damage. The DC rests on Constitution.',
  changes: ({ dc }) => [
    on(
      powerLanded,
      (landed) => void (isOfEntry(landed.use.power, 'swallow-whole') && inflict(landed, paralysis(dc, '3d6'))),
    ),
    on(turnStarted, (turn) =>
      bearersOf(turn, 'swallowed').forEach(({ bearer }) => inflict({ ...turn, target: bearer }, paralysis(dc, '3d6'))),
    ),
    on(grappleWon, ({ table, creature, target }) => {
      const [bite] = singleBlows(table.stats(creature));
      const grip = holdOn({ table, creature: target, target: creature });
      if (!bite || !grip?.tags?.includes('held with 1')) return;
      grip.tags = grip.tags.map((tag) => (tag === 'held with 1' ? 'held with 0' : tag));
      table.changed(creature);
      dealWeaponDamage(prepareSwing(table, creature, target, bite));
    }),
  ],
});

const WOKEN = 'woken-tree';

export const animateTrees = ability({
  name: 'Animate trees',
  nature: 'Sp',
  description:
    'At will the treant wakes a tree within 180 feet, as by liveoak at caster level 12, and it can keep two. A tree takes a round to pull up its roots, and then fights as a treant with a speed of 10 feet. It stops if the treant is out of the fight or out of range.',
  powers: () => power('Animate trees', [], { aim: 'self', casterLevel: 12 }),
  landed({ table, creature }) {
    const treant = fromBestiary(table, 'Treant');
    if (bearersOf({ table, creature }, WOKEN).length >= 2)
      overrule(table, creature, `${creature.name} already has two trees awake.`);
    if (!treant || !table.state.fight) return table.log?.('cue', 'A tree pulls up its roots.');
    const sheet = {
      ...treant.sheet,
      speed: 10,
      powers: treant.sheet.powers.filter(({ key }) => key !== 'animate-trees'),
    };
    for (const tree of bringIn({ table, creature }, { name: 'Animated tree', sheet })) {
      attach(table, tree, { key: WOKEN, name: 'Woken by a treant', source: creature.id, ends: null });
      addEffect(table, tree, {
        key: 'uprooting',
        name: 'Pulling up its roots',
        conditions: ['dazed'],
        ends: after(table, 1),
      });
    }
  },
  changes: () => [
    on(lifeChanged, (changed) => {
      if (!changed.table.stats(changed.creature).is('helpless') && !isGone(changed.creature)) return;
      for (const { bearer } of bearersOf(changed, WOKEN))
        addEffect(changed.table, bearer, {
          key: 'rooted-again',
          name: 'A tree again',
          conditions: ['dazed'],
          ends: null,
        });
    }),
  ],
});

export const wrecksObjects = ability({
  name: 'Double damage against objects',
  nature: 'Ex',
  description: 'Its full attack on an object or a building deals double damage.',
  leftToDm: ['Double the damage of its full attack on an object or a building.'],
});
