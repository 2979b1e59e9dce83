import { on, stage } from '../../../../engine/points';
import { featuresFrom } from '../../../../model/feature-text';
import { flagged } from '../../../../model/flags';
import { defending } from '../../../../model/passive-features';
import { DAY, HOUR } from '../../../../model/time';
import { GASEOUS, hitDiceOf } from '../../../../model/vocabulary';
import { addEffect, endEffects } from '../../../../rules/creature/effects';
import { presentForm } from '../../../../rules/creature/forms';
import { loseHitPoints } from '../../../../rules/creature/injury/dying';
import { die } from '../../../../rules/creature/injury/life';
import { hitPoints } from '../../../../rules/creature/injury/thresholds';
import { maxHp } from '../../../../rules/creature/statistics/numbers';
import { countUse } from '../../../../rules/fight/acting';
import { strikeResolved } from '../../../../rules/points/attacks';
import { turnEnded } from '../../../../rules/points/fight';
import type { TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { opponentsOf } from '../../../../rules/resolution/manoeuvres/holds';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { ability, isOfEntry } from '../../abilities/ability';
import { callForHelp, riseLater } from '../../abilities/calling';
import { action, effectOn, inflict, toggle, whenItKills } from '../../abilities/toolkit';
import { abilityDrain, domination, energyDrain, ex, power } from '../../special-attacks';
import { powerPrepared } from '../../../../rules/points/powers';
import { overrule } from '../../../../rules/fight/acting';

const of = 'Vampire';

export const bloodDrain = ability({
  name: 'Blood drain',
  of,
  nature: 'Ex',
  description:
    'In each round in which the vampire pins a living foe, or keeps it pinned, its fangs drain 1d4 Constitution. Each time it gains 5 temporary hit points.',
  changes: () => [
    on(grappleWon, (hold) => {
      const { table, creature, target } = hold;
      if (
        opponentsOf(table, table.stats(target), 'pin').includes(creature) &&
        countUse(table, creature, 'blood-drain') === 1
      )
        inflict(hold, ex(abilityDrain('Blood drain', '1d4 con', { affects: 'living' })));
    }),
  ],
});

export const drainingBlow = ability({
  name: 'Energy drain',
  of,
  nature: 'Su',
  figures: { dc: 13 },
  dcAbility: 'cha',
  brief: ({ dc }) => `two negative levels, DC ${dc} to remove`,
  description:
    'Once a round, a living creature that the vampire hits with its slam or another natural weapon gains two negative levels, or four from a critical hit. The vampire gains 5 temporary hit points for each. A day later the victim makes a Fortitude save for each, and loses a level for every one that fails.',
  changes: ({ dc }) => [
    on(strikeResolved, ({ table, creature, target, hit, blow, multiplier }) => {
      if (!hit || !blow.attack.natural || target.life === 'dead' || countUse(table, creature, 'energy-drain') > 1)
        return;
      usePower(table, creature, energyDrain(dc, 2), [target], { critical: multiplier > 1 });
    }),
  ],
});

export const dominate = ability({
  name: 'Dominate',
  of,
  aliases: ['Domination'],
  nature: 'Su',
  figures: { dc: 13, casterLevel: 12 },
  dcAbility: 'cha',
  description:
    'As a standard action the vampire looks into the eyes of one humanoid within 30 feet. Unless that makes a Will save, it obeys as by *dominate person*, for a day for each caster level: 12 for a vampire and 5 for a spawn. Merely looking at the vampire is safe. It cannot do this in the shape of a beast.',
  powers: ({ dc, casterLevel }) => ({
    ...domination(dc, casterLevel),
    key: 'dominate',
    name: 'Dominate',
    affects: 'humanoid',
  }),
  changes: () => [
    stage(powerPrepared, 'power', ({ table, creature, power: used }) => {
      if (creature && isOfEntry(used, 'vampire-dominate') && presentForm(creature))
        overrule(table, creature, `${creature.name} cannot dominate in this form.`);
    }),
  ],
});

export const childrenOfTheNight = ability({
  name: 'Children of the night',
  nature: 'Su',
  description:
    'Once a day, as a standard action, the vampire calls 1d6+1 rat swarms, 1d4+1 bat swarms or 3d6 wolves. They arrive in 2d6 rounds, and serve it for up to an hour.',
  powers: () => power('Children of the night', [], { aim: 'self', uses: 1 }),
  landed: (landed) => callForHelp(landed, '1d6+1 Rat Swarm; 1d4+1 Bat Swarm; 3d6 Wolf', HOUR, '2d6'),
});

export const vampireSpawn = ability({
  name: 'Create spawn',
  of,
  nature: 'Su',
  description:
    'A humanoid or monstrous humanoid that dies of the vampire’s energy drain rises as a vampire spawn, 1d4 days after it is buried. One whose Constitution it drains to 0 rises as a spawn if it had up to 4 Hit Dice, and otherwise as a vampire.\n\nThey are its slaves until it is destroyed or frees them, up to twice its own Hit Dice in all. Any beyond that are free, and the freed can never be enslaved again.',
  changes: () =>
    whenItKills((kill) => {
      const { target, power: used } = kill;
      const drank = used?.key === 'blood-drain';
      if (!/Humanoid$/.test(target.sheet.type) || !(drank || used?.key === 'energy-drain')) return;
      riseLater(kill, drank && hitDiceOf(target.sheet) >= 5 ? 'Vampire' : 'Vampire Spawn', `1d4 * ${DAY}`);
    }),
});

export const gaseousForm = ability({
  name: 'Gaseous form',
  of,
  nature: 'Su',
  kind: 'quality',
  description:
    'As a standard action the vampire becomes a mist, for as long as it likes. It then flies at 20 feet, perfectly, and passes through any crack, but cannot enter water. It has damage reduction 10/magic and no armor or natural armor, and can neither attack nor cast spells.',
  changes: () =>
    toggle('Turn to mist', 'Become solid', {
      key: 'vampire-mist',
      name: 'Gaseous form',
      summary: 'It flies at 20 feet, and can neither attack nor cast.',
      features: [
        ...featuresFrom(GASEOUS, 'no spellcasting'),
        defending({ reduction: [{ amount: 10, bypass: [['magic']] }] }),
      ],
    }),
});

export const escapesAsMist = ability({
  name: 'Gaseous at 0 hp',
  // What is left of the name once its number is read.
  aliases: ['Gaseous at hp'],
  nature: 'Su',
  kind: 'quality',
  playedBy: 'feature',
  description:
    'At 0 hit points the vampire is not destroyed, but turns to mist that no damage harms, and stops healing. It has two hours, or nine miles, to reach its coffin, or it is gone for good. There it lies helpless for an hour, then has 1 hit point and heals as usual.',
});

export const spiderClimb = ability({
  name: 'Spider climb',
  of,
  nature: 'Ex',
  kind: 'quality',
  description:
    'The vampire climbs any wall or ceiling at 20 feet, with no check, and keeps its Dexterity bonus to AC as it does.',
});

const SUN = 'in-sunlight';
const WATER = 'in-running-water';

/** The effect's `points` count the turns that it has ended there. */
function wither({ table, creature }: TableContext): void {
  const [sun, water] = [effectOn(creature, SUN), effectOn(creature, WATER)];
  if (sun && (sun.points = (sun.points ?? 0) + 1) > 1) return die(table, creature, 'sunlight');
  if (!water) return;
  const third = Math.ceil(maxHp(table.stats(creature)).total / 3);
  if ((water.points = (water.points ?? 0) + 1) >= 3 || hitPoints(table, creature) <= third)
    die(table, creature, 'running water');
  else loseHitPoints(table, creature, third, 'running water');
}

export const weaknesses = ability({
  name: 'Vampire weaknesses',
  kind: 'quality',
  description:
    'Kept at bay: A vampire will not go where there is a strong smell of garlic. Whoever spends a standard action to hold up a mirror or a holy symbol keeps it 5 feet off, and safe from its touch and its melee attacks, for the rest of the fight. It cannot cross running water unless it is carried, nor enter a private building unless it is invited.\n\nDestroyed: In direct sunlight it takes only one action, and is destroyed in the next round if it is still there. In running water it loses a third of its hit points each round and is destroyed in the third, unless it has a swim speed. A wooden stake through the heart slays it for as long as the stake stays there, so the head is usually cut off and the mouth filled with holy wafers.',
  leftToDm: ['Garlic, mirrors, holy symbols, running water and homes to which it is not invited all keep it away.'],
  changes: () => [
    ...toggle(
      'Be caught in sunlight',
      'Escape the sunlight',
      {
        key: SUN,
        name: 'In sunlight',
        summary: 'One action, and it is destroyed if it ends another turn there.',
        features: [{ parts: flagged('single-actions') }],
      },
      'free',
    ),
    action(
      'Be held in running water',
      { cost: 'free', when: ({ creature }) => !effectOn(creature, WATER) && !creature.sheet.otherSpeeds?.swim },
      ({ table, creature }) => addEffect(table, creature, { key: WATER, name: 'In running water', ends: null }),
    ),
    action(
      'Escape the water',
      { cost: 'free', when: ({ creature }) => !!effectOn(creature, WATER) },
      ({ table, creature }) => endEffects(table, creature, [WATER]),
    ),
    action(
      'Be staked through the heart',
      { cost: 'free', when: ({ creature }) => !presentForm(creature) && creature.life !== 'dead' },
      ({ table, creature }) => die(table, creature, 'a stake through the heart, until it is drawn out'),
    ),
    on(turnEnded, wither),
  ],
});
