// What plants and fungi can do.
import { on, stage } from '../../../../engine/points';
import { modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, attach, detach } from '../../../../rules/creature/effects';
import { isGone } from '../../../../rules/creature/injury/life';
import { countUse, overrule } from '../../../../rules/fight/acting';
import { powerArriving, powerLanded } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { effectEnded } from '../../../../rules/points/effects';
import { turnStarted } from '../../../../rules/points/fight';
import { damageIncoming, lifeChanged, type TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { prepareSwing } from '../../../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../../../rules/resolution/attacks/weapon-damage';
import { ability, isOfEntry } from '../../abilities/ability';
import { answersSpells, bringIn, effectOn, fromBestiary, fromTheStart, inflict } from '../../abilities/toolkit';
import { radius, whenUsed } from '../../abilities/targets';
import { effect, paralysis, power } from '../../special-attacks';
import { bearersOf, holdOn } from './helpers';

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
