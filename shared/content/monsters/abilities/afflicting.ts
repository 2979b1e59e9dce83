// Special attacks that are written as powers with the words in `special-attacks.ts`.
import { stage } from '../../../engine/points';
import type { Power } from '../../../model/power';
import { runningFight } from '../../../rules/creature/agenda';
import { countUse } from '../../../rules/fight/acting';
import { attackDeclared } from '../../../rules/points/attacks';
import type { TableContext } from '../../../rules/points/injury';
import { ability, isOfEntry } from './ability';
import { othersInFight, sweep, whenKilled } from './toolkit';

const ownPower = ({ table, creature }: TableContext, id: string): Power | undefined =>
  table.stats(creature).sheet.powers.find((power) => isOfEntry(power, id));

export const poison = ability({
  name: 'Poison',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'A victim makes a Fortitude save at once against the first effect. A minute later it makes another against the second, however the first went. A blow that damage reduction stops altogether carries no poison. The creature and others of its kind are immune to it. The DC rests on Constitution.',
});

export const disease = ability({
  name: 'Disease',
  playedBy: 'book',
  description:
    'A victim that fails a Fortitude save has caught the disease, and takes its damage once the incubation is over. Each day after that it saves again or takes the damage again. Two saves in a row cure it, and a healer’s Heal check can stand in for a save.',
});

export const paralysis = ability({
  name: 'Paralysis',
  playedBy: 'book',
  description:
    'A victim that fails a Fortitude save cannot move or speak for the time given, and has no further save. It is helpless, and can take only mental actions. One that flies on wings falls, and a swimmer may drown.',
});

export const petrification = ability({
  name: 'Petrification',
  nature: 'Su',
  playedBy: 'book',
  description:
    'A victim that fails a Fortitude save turns to stone for good, and counts as unconscious. Stone to flesh or break enchantment brings it back, with whatever harm the statue has taken.',
});

export const energyDrain = ability({
  name: 'Energy drain',
  nature: 'Su',
  playedBy: 'book',
  description:
    'A living creature that is hit gains negative levels, twice as many from a critical hit. Each gives −1 on attacks, saves and checks, takes 5 hit points, an effective level and the highest spell slot, and gives the drainer 5 temporary hit points for an hour. As many negative levels as Hit Dice kill.\n\nA day later the victim makes a Fortitude save for each. The negative level goes either way, but a failure takes a real level with it. The DC rests on Charisma.',
});

export const abilityDamage = ability({
  name: 'Ability damage',
  playedBy: 'book',
  description:
    'The attack lowers one of a living victim’s ability scores by the amount given, or by twice the dice on a critical hit. Each damaged score regains a point for each day of rest.',
});

export const abilityDrain = ability({
  name: 'Ability drain',
  nature: 'Su',
  playedBy: 'book',
  description:
    'The attack lowers one of a living victim’s ability scores until magic such as restoration gives it back. There is a save only if the stat block gives one. The drainer gains 5 temporary hit points for an hour. A critical hit doubles both the dice and those hit points.',
});

export const breathWeapon = ability({
  name: 'Breath weapon',
  nature: 'Su',
  playedBy: 'book',
  description:
    'As a standard action the creature fills a cone or a line, with no attack roll. Everyone in it makes the save given, usually Reflex for half damage. It must then wait the rounds given before it breathes again, and all of its kinds of breath share that wait. It is immune to its own breath, and needs no lungs. The DC rests on Constitution.',
});

export const fear = ability({
  name: 'Fear',
  aliases: ['Fear aura'],
  nature: 'Su',
  playedBy: 'book',
  description:
    'Those who fail a Will save are panicked for the time given, and those who make it are shaken for 1 round. As an aura it takes no action, and one save is good against that creature for a day. It is a mind-affecting fear effect, and its DC rests on Charisma.',
});

export const gaze = ability({
  name: 'Gaze',
  nature: 'Su',
  playedBy: 'book',
  description:
    'Each foe in range, usually 30 feet, saves at the start of its own turn. The creature can also spend a standard action to make one foe save again.\n\nWhoever averts its eyes escapes the save half of the time, but misses the gazer one time in five. Whoever shuts them needs no save, and misses half of the time. Concealment spares a victim as often as it would spoil a blow. A reflection is harmless, and so is a gazer that is invisible or veils its eyes, as it does for its allies; allies of one that does not count as averting. Its own kind are immune, and it reaches the ethereal. The DC rests on Charisma.',
});

export const frightfulPresence = ability({
  name: 'Frightful presence',
  nature: 'Ex',
  impliedByPower: true,
  combine: () => [{}],
  description:
    'Whenever the creature attacks, charges or flies overhead, each foe in range with fewer Hit Dice makes a Will save. On a failure, one with up to 4 Hit Dice is panicked and any other is shaken, for the rounds given. Whoever saves is safe from that creature’s presence for a day. Dragons ignore it. It is a mind-affecting fear effect, and its DC rests on Charisma.',
  changes: () => [
    stage(attackDeclared, 'stance', (declared) => {
      const { table, creature } = declared;
      const power = ownPower(declared, 'frightful-presence');
      if (!power || !runningFight(table.state) || countUse(table, creature, 'frightful-presence') > 1) return;
      const unshaken = othersInFight(declared).filter(
        ({ side, effects }) =>
          side !== creature.side && !effects.some((each) => each.source === creature.id && each.power === power.key),
      );
      sweep(declared, power, unshaken);
    }),
  ],
});

export const deathThroes = ability({
  name: 'Death throes',
  nature: 'Ex',
  impliedByPower: true,
  combine: () => [{}],
  description:
    'As the creature dies its body bursts. Everything in the area takes the damage given, or half of it on a Reflex save.',
  changes: () => [
    whenKilled((death) => {
      const power = ownPower(death, 'death-throes');
      if (power) sweep(death, power);
    }),
  ],
});

export const domination = ability({
  name: 'Domination',
  nature: 'Su',
  playedBy: 'book',
  description:
    'A victim that fails a Will save obeys the creature for a day for each caster level, at any distance on the same plane. An order against its nature allows a new save at +2, and it ignores one that would plainly kill it. Protection from evil keeps the orders out while it lasts. Sense Motive DC 15 shows that something rules it.',
});
