// The creature types and subtypes. Their immunities are in `model/tables/type-traits.ts`.
import { described, type Entry } from '../../model/entry';
import { typeProgressions, typeSkillPoints } from '../../model/tables/progressions';
import { statNames, type CreatureType } from '../../model/vocabulary';
import { listed } from '../../model/words';

type Kind = Omit<Entry, 'kind' | 'id'>;

const ONE_SOUL =
  'Body and soul are one thing in it, so raise dead, reincarnate and resurrection fail. Limited wish, wish, miracle and true resurrection bring it back.';
const NO_FORTITUDE =
  'Whatever calls for a Fortitude save does nothing to it, unless that is harmless or works on objects.';

// prettier-ignore
const types: Partial<Record<CreatureType, string>> = {
  Aberration: 'A creature of alien body or mind. It has darkvision to 60 feet, and eats, sleeps and breathes. One of humanlike shape can use simple weapons.',
  Animal: 'An ordinary beast, with no magic and an Intelligence of 1 or 2. It is always neutral, keeps no treasure and has low-light vision. It wears armor only if trained for war. A grazer that does not fight strikes at −5, with half its Strength bonus. Dire animals have good Will saves too.',
  Construct: `A made thing that moves. It has no Constitution, but has more hit points for its size: 10 if Small, 20 if Medium, 30 if Large, 40 if Huge, 60 if Gargantuan and 80 if Colossal. It has darkvision to 60 feet and low-light vision, and does not eat, sleep or breathe.\n\nIt is immune to whatever affects the mind, and to poison, sleep, paralysis, stunning, disease, death effects, necromancy, critical hits, nonlethal damage, ability damage and drain, energy drain, fatigue and massive damage. ${NO_FORTITUDE}\n\nIt is destroyed at 0 hit points and cannot be raised. Rest does not heal it, though fast healing and repair do.`,
  Dragon: 'A great reptile, most often winged and magical. It has darkvision to 60 feet and low-light vision, and is immune to magical sleep and to paralysis. One that can take a humanlike shape can use simple weapons.',
  Elemental: `A being made of air, earth, fire or water. Those of air and fire have good Reflex saves, and those of earth and water good Fortitude saves. It has darkvision to 60 feet, and does not eat, sleep or breathe. It is immune to poison, sleep, paralysis, stunning, critical hits and flanking.\n\n${ONE_SOUL}`,
  Fey: 'A magical creature that is bound to nature or to a place, most often of humanlike shape. It has low-light vision, and can use simple weapons.',
  Giant: 'A very strong creature of humanlike shape, most often Large or larger. It has low-light vision, and can use simple and martial weapons.',
  Humanoid: 'A human, or a creature much like one, which always has a subtype. One with a single Hit Die has a class level in its place, most often warrior. Its one good save differs from race to race. It can use simple weapons, or those of its class.',
  'Magical Beast': 'A beast that is clever, magical or very strange. It has darkvision to 60 feet and low-light vision, and is trained in no weapon or armor.',
  'Monstrous Humanoid': 'A creature of humanlike shape with something of a beast or a monster in it. It has darkvision to 60 feet, and can use simple weapons.',
  Ooze: 'A shapeless creature that is blind and most often mindless, and finds its prey by blindsight. It does not sleep. It is immune to gazes, illusions and whatever else must be seen, and to poison, sleep, paralysis, polymorph, stunning, critical hits and flanking. An acid ooze deals 10 + half its Hit Dice + its Constitution modifier to an object for each full round that it touches it.',
  Outsider: `A creature made of the stuff of another plane. It has darkvision to 60 feet, and can use simple and martial weapons. It breathes, but needs neither food nor sleep.\n\n${ONE_SOUL} A native outsider eats, sleeps and can be raised like any mortal.`,
  Plant: 'A vegetable creature. It has low-light vision, and does not sleep. It is immune to whatever affects the mind, and to poison, sleep, paralysis, polymorph, stunning and critical hits.',
  Undead: `A dead creature that still moves. It has no Constitution, and concentrates by Charisma. It has darkvision to 60 feet, and does not eat, sleep or breathe.\n\nIt is immune to whatever affects the mind, and to poison, sleep, paralysis, stunning, disease, death effects, critical hits, nonlethal damage, ability drain, damage to its physical scores, energy drain, fatigue and massive damage. ${NO_FORTITUDE}\n\nNegative energy heals it and positive energy harms it. Rest heals it only if it has a mind. It is destroyed at 0 hit points. Raise dead and reincarnate fail on it, and resurrection or true resurrection brings back the living creature that it was.`,
  Vermin: 'An insect, spider, worm or the like. It is mindless, and so immune to whatever affects the mind, and has no feats or skill ranks. It has darkvision to 60 feet.',
};

const aligned = (word: string): [string, boolean] => [
  `Whatever depends on alignment treats the creature as ${word}, and also as whatever it truly is. Its natural weapons, and any that it wields, count as ${word} against damage reduction.`,
  true,
];

/** Each with whether it changes a number, a roll or a condition, and what is left to the DM. */
// prettier-ignore
const subtypes = (): Record<string, [description: string, applies?: boolean, leftToDm?: string[]]> => ({
  Air: ['The creature is tied to the Elemental Plane of Air. It always flies, most often perfectly.'],
  Angel: ['A celestial of any good plane. It has darkvision to 60 feet and low-light vision. It is immune to acid, cold and petrification, resists 10 of electricity and of fire, and has +4 on saves against poison. It has a protective aura, and speaks every tongue.', true],
  Aquatic: ['The creature has a swim speed and breathes water. It breathes air only if it is amphibious.'],
  Archon: ['A celestial of the lawful good planes. It has darkvision to 60 feet and low-light vision. It is immune to electricity and petrification, and has +4 on saves against poison. It has an aura of menace and a magic circle against evil, teleports at will, and speaks every tongue.', true],
  Augmented: ['Something, most often a template, has changed the creature’s type. It has the senses and immunities of its new type, and the attack bonus, saves and skill points of the old one, which the subtype names.', true],
  Chaotic: aligned('chaotic'),
  Cold: ['The creature is immune to cold, and takes half as much again from fire.', true],
  Earth: ['The creature is tied to the Elemental Plane of Earth. Most such creatures burrow, even through rock.'],
  Evil: aligned('evil'),
  Extraplanar: ['The creature is away from its home plane, and so can be banished or dismissed. Stat blocks give the subtype as it stands on the Material Plane. Nobody has it on the Astral or the Ethereal Plane, or on the Plane of Shadow.'],
  Fire: ['The creature is immune to fire, and takes half as much again from cold.', true],
  Goblinoid: ['One of the stealthy raiding peoples who speak Goblin: goblins, hobgoblins and bugbears.'],
  Good: aligned('good'),
  Incorporeal: ['The creature has no body. Only magic, or another incorporeal creature, harms it. Even magic fails half of the time, unless it is force, positive or negative energy, or a ghost touch weapon. Holy water works half of the time on one that is undead. Critical hits and sneak attacks do nothing more to it.\n\nIt has no Strength and no natural armor, but a deflection bonus equal to its Charisma bonus, and at least +1. It aims with Dexterity, and its attacks ignore armor, shields and natural armor that are not made of force. It cannot trip, grapple or move anything, nor can that be done to it, and it neither falls nor sets off a trap by weight.\n\nIt moves silently in any direction, and through solid things as long as it stays next to their surface. Force stops it. Inside an object it has total cover, or cover as it strikes, and its foes have total concealment. Scent and blindsight hardly find it.', true, ['Set cover and concealment by hand while it is inside an object.']],
  Lawful: aligned('lawful'),
  Native: ['An outsider whose home is the Material Plane. It eats and sleeps, and can be raised, reincarnated or resurrected.', true],
  Reptilian: ['One of the scaly humanoid peoples, such as kobolds, lizardfolk and troglodytes.'],
  Shapechanger: ['The creature can take other forms by its nature. If it is polymorphed, it can go back to its own as a standard action. It can use simple weapons.'],
  Swarm: ['Hundreds or thousands of little creatures that act as one. A swarm fills 10 feet, in any shape, has no reach and makes no attacks of opportunity. It moves through any creature’s space, which provokes them.\n\nEach creature in its space at the end of its move takes its damage, with no attack roll or miss chance: 1d6 for every 5 Hit Dice or part of 5, up to 5d6. That is no magic, and damage reduction applies. It distracts those whom it covers.\n\nIt is immune to critical hits, flanking, trips, grapples and bull rushes. One of Tiny creatures takes half damage from piercing and slashing weapons, and a finer one takes none from any weapon. Spells that pick their targets do nothing, unless they affect the mind and it has a hive mind. Area attacks deal half as much again. Wind treats it as one of its members. It breaks up at 0 hit points, and is never dying.', true],
  Water: ['The creature is tied to the Elemental Plane of Water. It has a swim speed and breathes water, and most often air too.'],
});

const attackWords = { 1: 'Its Hit Dice', 0.75: 'Three quarters of its Hit Dice', 0.5: 'Half of its Hit Dice' };

function typeFigures(type: CreatureType): Entry['figures'] {
  const { hitDie, attack, goodSaves } = typeProgressions[type];
  const varies = type === 'Elemental' || type === 'Humanoid';
  return [
    ['Hit Die', `d${hitDie}`],
    ['Base attack bonus', attackWords[attack]],
    ['Good saves', varies ? 'One, which varies' : listed(goodSaves.map((save) => statNames[save])) || 'None'],
    ['Skill points', `${typeSkillPoints(type)} + Int for each Hit Die, and four times that for the first`],
  ];
}

export const creatureKinds = (): Kind[] => [
  ...Object.entries(types).map(([type, description]) => ({
    name: type,
    aliases: [`${type} traits`],
    figures: typeFigures(type as CreatureType),
    filters: ['type'],
    ...described(description, true),
  })),
  ...Object.entries(subtypes()).map(([name, [description, applies = false, leftToDm]]) => ({
    name: `${name} subtype`,
    aliases: [name, `${name} traits`],
    figures: [],
    filters: ['subtype'],
    ...described(description, applies, leftToDm),
  })),
];
