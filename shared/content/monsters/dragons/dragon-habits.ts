// What each color of dragon is like, and what it can do beyond its tables.
import { alternateForm } from '../abilities/shapes';
import type { Special } from '../stat-block';
import * as own from './abilities';
import type { DragonColor } from './dragon-colors';

/** A dragon at one age. `presence` is the DC of its frightful presence, whether or not it has that yet. */
export interface Age {
  age: number;
  presence: number;
}

interface Habits {
  description: string;
  /** A clause that the DM must apply, from this age category on. */
  leftToDm?: [category: number, clause: string];
  /** Its class skills, beside those of all dragons. */
  skills: string;
  /** The spell that it favors at each level, from 0. */
  spells: string;
  /** From wyrmling, for as long as it has one. */
  adjustments: number[];
  gas?: typeof own.sleepBreath;
  atWill?: string;
  /** Each with the age category from which it has it. */
  specials(age: Age): [from: number, Special][];
}

const disguise = () => alternateForm({ forms: 'Humanoid; Animal', sizes: 'Medium; Small; Tiny; Diminutive', uses: 3 });
const alsoDivine = (domains: string) =>
  ` As a sorcerer it can also learn cleric spells, and those of the ${domains} domains.`;

// prettier-ignore
export const dragonHabits: Record<DragonColor, Habits> = {
  Black: { description: 'Its face is so gaunt that it looks like a skull. It lies in ambush in the water, keeps to the ground under trees, and flies off to hide in a deep bog when it is losing. It loves coins above all. Its darkness has a radius of 10 feet for each age category.',
    skills: 'hide, move silently, swim', spells: ', obscuring mist, acid arrow, stinking cloud, black tentacles, cloudkill, acid fog, waves of exhaustion', adjustments: [3, 3, 3, 4],
    specials: ({ presence: dc }) => [[6, own.corruptWater({ dc })], [12, own.charmReptiles()]] },
  Blue: { description: `Its polished scales crackle, and it smells of ozone. It dives out of the desert sky, or waits under the sand until its prey is within 100 feet, and thinks it shameful to flee. It prizes sapphires.${alsoDivine('Air, Evil and Law')}`,
    skills: 'bluff, hide, spellcraft', spells: ', shield of faith, invisibility, major image, confusion, dominate person, chain lightning, project image, mind blank', adjustments: [4, 4, 5],
    specials: ({ presence: dc }) => [[1, own.createOrDestroyWater({ dc })], [4, own.soundImitation({ dc })]] },
  Green: { description: 'Its scales match the leaves. It stalks a strong foe and terrifies a weak one, and likes to keep a captive or two for news of the country and its treasure.',
    skills: 'bluff, hide, move silently', spells: ', charm person, detect thoughts, stinking cloud, charm monster, mind fog, mass suggestion, insanity, mass charm monster', adjustments: [5, 5, 5, 6], specials: () => [] },
  Red: { description: `Scarlet when young and dull crimson when old, with eyes like lava. It attacks at once, by plans made long before, and uses claws and teeth on the weak so as not to burn their treasure.${alsoDivine('Chaos, Evil and Fire')}`,
    skills: 'appraise, bluff, jump', spells: ', shield, resist energy, dispel magic, fire shield, wall of force, heal, delayed blast fireball, incendiary cloud, meteor swarm', adjustments: [4, 5, 6], specials: () => [] },
  White: { description: 'Mirror-bright when young, and flecked with blue and gray when old. It bursts out of the sky, the snow or the sea, breathes, and then goes for one foe alone.',
    skills: 'hide, move silently, swim', spells: ', shield, resist energy, sleet storm, ice storm, cone of cold, freezing sphere', adjustments: [2, 3, 3, 5], specials: () => [[1, own.icewalking()], [8, own.freezingFog()]] },
  Brass: { description: `It has smooth plates on its head and blades on its chin. It would much rather talk than fight, and may put a guest to sleep and bury it to the neck to keep the talk going. A young one in danger hides under the sand. Its endure elements has a radius of 10 feet for each age category.${alsoDivine('Chaos and Knowledge')}`,
    leftToDm: [4, 'One use of its endure elements covers everyone within its radius.'],
    skills: 'bluff, gather information, survival', spells: ', charm person, detect thoughts, tongues, confusion, hold monster, legend lore, vision, maze, foresight', adjustments: [2, 3, 4, 4], gas: own.sleepBreath, atWill: 'speak with animals',
    specials: () => [[12, own.summonDjinni()]] },
  Bronze: { description: `A strong swimmer with webbed feet, which will not kill an animal if it can bribe it. It blinds its foes with fog and then charges, and deals with ships by a storm or a blow of its tail.${alsoDivine('Animal, Law and Water')}`,
    skills: 'disguise, swim, survival', spells: ', shield of faith, see invisibility, lightning bolt, solid fog, hold monster, heal, dictum, shield of law, storm of vengeance', adjustments: [4, 4, 6], gas: own.repulsionBreath, atWill: 'speak with animals',
    specials: () => [[3, disguise()]] },
  Copper: { description: `Ruddy when young and green-tinged when old. It spares whoever tells it a joke that it has not heard. In anger it mires its foes in mud, or lures fliers into narrow gorges. It can turn mud to rock in place of rock to mud.${alsoDivine('Chaos, Earth and Trickery')}`,
    leftToDm: [8, 'Its daily transmute rock to mud may be transmute mud to rock instead.'],
    skills: 'bluff, hide, jump', spells: ', grease, hideous laughter, displacement, confusion, wall of force, mislead, reverse gravity, irresistible dance, time stop', adjustments: [2, 3, 4, 4], gas: own.slowBreath,
    specials: () => [[1, own.stoneClimbing()]] },
  Gold: { description: `Whiskered and grave, with eyes like molten gold. It talks first, and weighs what it hears. In a fight it leans on its spells, and under water its fire is scalding steam.${alsoDivine('Law, Luck and Good')}`,
    skills: 'disguise, heal, swim', spells: ', sleep, resist energy, slow, fire shield, cloudkill, globe of invulnerability, delayed blast fireball, maze, mass heal', adjustments: [4, 5, 6], gas: own.weakeningBreath,
    specials: ({ age }) => [[1, disguise()], [6, own.luckBonus({ age })], [8, own.detectGems()]] },
  Silver: { description: `Its scales are so fine that it seems cast in one piece. It fights only the very evil or the very rash, and then from inside a cloud, often one of its own making.${alsoDivine('Air, Good, Law and Sun')}`,
    skills: 'bluff, disguise, jump', spells: ', protection from evil, cure moderate wounds, wind wall, holy smite, cone of cold, heal, holy word, sunburst, mass heal', adjustments: [4, 4, 5], gas: own.paralyzingBreath,
    specials: () => [[1, disguise()], [1, own.cloudwalking()]] },
};
