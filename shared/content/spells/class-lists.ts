import type { SpellEntry } from '../../model/content';
import type { School } from '../../model/vocabulary';

/** Each spell is followed by its level for Bards, Clerics, Druids, Paladins, Rangers, and Wizards with sorcerers. */
const bySchool: Record<School, string> = {
  abjuration: `Alarm B1R1W1, Antilife shell C6D6, Antimagic field C8W6, Antiplant shell D4, Atonement C5D5, Banishment C6W7,
    Break enchantment B4C5P4W5, Cloak of chaos C8, Dimensional anchor C4W4, Dimensional lock C8W8, Dismissal C4W5, Dispel chaos C5P4,
    Dispel evil C5P4, Dispel good C5, Dispel law C5, Dispel magic B3C3D4P3W3, Greater dispel magic B5C6D6W6, Endure elements C1D1P1R1W1,
    Entropic shield C1, Explosive runes W3, Fire trap D2W4, Forbiddance C6, Freedom W9, Freedom of movement B4C4D4R4,
    Globe of invulnerability W6, Lesser globe of invulnerability W4, Glyph of warding C3, Greater glyph of warding C6, Guards and wards W6,
    Hide from animals D1R1, Hide from undead C1, Hold portal W1, Holy aura C8, Imprisonment W9, Mage’s disjunction W9, Mage’s private sanctum W5,
    Magic circle against chaos C3P3W3, Magic circle against evil C3P3W3, Magic circle against good C3W3, Magic circle against law C3W3,
    Mind blank W8, Nondetection R4W3, Obscure object B1C3W2, Prismatic sphere W9, Prismatic wall W8, Protection from arrows W2,
    Protection from chaos C1P1W1, Protection from energy C3D3R2W3, Protection from evil C1P1W1, Protection from good C1W1,
    Protection from law C1W1, Protection from spells W8, Remove curse B3C3P3W4, Remove fear B1C1, Repel metal or stone D8,
    Repel vermin B4C4D4R3, Repulsion C7W6, Resist energy C2D2P2R1W2, Resistance B0C0D0P1W0, Sanctuary C1, Sequester W7, Shield W1,
    Shield of faith C1, Shield of law C8, Shield other C2P2, Spell immunity C4, Greater spell immunity C8, Spell resistance C5,
    Spell turning W7, Stoneskin D5W4, Undetectable alignment B1C2P2, Unholy aura C8, Arcane lock W2`,
  conjuration: `Acid arrow W2, Acid fog W6, Acid splash W0, Black tentacles W4, Cloudkill W5, Create food and water C3, Create water C0D0P1,
    Creeping doom D7, Cure minor wounds C0D0, Cure light wounds B1C1D1P1R2, Cure moderate wounds B2C2D3P3R3, Cure serious wounds B3C3D4P4R4,
    Cure critical wounds B4C4D5, Mass cure light wounds B5C5D6, Mass cure moderate wounds B6C6D7, Mass cure serious wounds C7D8,
    Mass cure critical wounds C8D9, Delay poison B2C2D2P2R1, Dimension door B4W4, Elemental swarm D9, Fire seeds D6, Fog cloud D2W2,
    Gate C9W9, Glitterdust B2W2, Grease B1W1, Heal C6D7, Mass heal C9, Heal mount P3, Heroes’ feast B6C6, Incendiary cloud W8,
    Insect plague C5D5, Instant summons W7, Mage armor W1, Mage’s faithful hound W5, Mage’s magnificent mansion W7, Major creation W5,
    Maze W8, Minor creation W4, Mount W1, Neutralize poison B4C4D3P4R3, Obscuring mist C1D1W1, Phantom steed B3W3, Phase door W7,
    Lesser planar ally C4, Planar ally C6, Greater planar ally C8, Lesser planar binding W5, Planar binding W6, Greater planar binding W8,
    Plane shift C5W7, Raise dead C5, Refuge C7W9, Regenerate C7D9, Remove blindness/deafness C3P3, Remove disease C3D3R3,
    Remove paralysis C2P2, Lesser restoration C2D2P1, Restoration C4P4, Greater restoration C7, Resurrection C7, Secret chest W5,
    Secure shelter B4W4, Sepia snake sigil B3W3, Shambler D9, Sleet storm D3W3, Solid fog W4, Stinking cloud W3, Storm of vengeance C9D9,
    Summon instrument B0, Summon monster I B1C1W1, Summon monster II B2C2W2, Summon monster III B3C3W3, Summon monster IV B4C4W4,
    Summon monster V B5C5W5, Summon monster VI B6C6W6, Summon monster VII C7W7, Summon monster VIII C8W8, Summon monster IX C9W9,
    Summon nature’s ally I D1R1, Summon nature’s ally II D2R2, Summon nature’s ally III D3R3, Summon nature’s ally IV D4R4,
    Summon nature’s ally V D5, Summon nature’s ally VI D6, Summon nature’s ally VII D7, Summon nature’s ally VIII D8,
    Summon nature’s ally IX D9, Summon swarm B2D2W2, Teleport W5, Greater teleport W7, Teleport object W7, Teleportation circle W9,
    Transport via plants D6, Trap the soul W8, Tree stride D5R4, True resurrection C9, Unseen servant B1W1, Wall of iron W6,
    Wall of stone C5D6W5, Wall of thorns D5, Web W2, Word of recall C6D8`,
  divination: `Analyze dweomer B6W6, Arcane eye W4, Arcane sight W3, Greater arcane sight W7, Augury C2, Clairaudience/clairvoyance B3W3,
    Commune C5, Commune with nature D5R4, Comprehend languages B1C1W1, Contact other plane W5, Detect animals or plants D1R1,
    Detect chaos C1, Detect evil C1, Detect good C1, Detect law C1, Detect magic B0C0D0W0, Detect poison C0D0P1R1W0, Detect scrying B4W4,
    Detect secret doors B1W1, Detect snares and pits D1R1, Detect thoughts B2W2, Detect undead C1P1W1, Discern lies C4P3,
    Discern location C8W8, Divination C4, Find the path B6C6D6, Find traps C2, Foresight D9W9, Guidance C0D0, Identify B1W1,
    Know direction B0D0, Legend lore B4W6, Locate creature B4W4, Locate object B2C3W2, Moment of prescience W8, Prying eyes W5,
    Greater prying eyes W8, Read magic B0C0D0P1R1W0, Scrying B3C5D4W4, Greater scrying B6C7D7W7, See invisibility B3W2,
    Speak with animals B3D1R1, Speak with plants B4D3R2, Status C2, Stone tell D6, Telepathic bond W5, Tongues B2C4W3,
    True seeing C5D7W6, True strike W1, Vision W7`,
  enchantment: `Aid C2, Animal messenger B2D2R1, Animal trance B2D2, Antipathy D9W8, Bane C1, Binding W8, Bless C1P1, Calm animals D1R1,
    Calm emotions B2C2, Charm animal D1R1, Charm monster B3W4, Mass charm monster B6W8, Charm person B1W1, Command C1, Greater command C5,
    Confusion B3W4, Lesser confusion B1, Crushing despair B3W4, Daze B0W0, Daze monster B2W2, Deep slumber B3W3, Demand W8,
    Dominate animal D3, Dominate monster W9, Dominate person B4W5, Enthrall B2C2, Feeblemind W5, Geas/quest B6C6W6, Lesser geas B3W4,
    Good hope B3, Heroism B2W3, Greater heroism B5W6, Hideous laughter B1W2, Hold animal D2R2, Hold monster B4W5, Mass hold monster W9,
    Hold person B2C2W3, Mass hold person W7, Hypnotism B1W1, Insanity W7, Irresistible dance B6W8, Lullaby B0, Mind fog B5W5,
    Modify memory B4, Power word blind W7, Power word kill W9, Power word stun W8, Prayer C3P3, Rage B2W3, Sleep B1W1,
    Song of discord B5, Suggestion B2W3, Mass suggestion B5W6, Symbol of insanity C8W8, Symbol of persuasion C6W6, Symbol of sleep C5W5,
    Symbol of stunning C7W7, Sympathy D9W8, Touch of idiocy W2, Zone of truth C2P2`,
  evocation: `Blade barrier C6, Blasphemy C7, Burning hands W1, Call lightning D3, Call lightning storm D5, Chain lightning W6, Chaos hammer,
    Clenched fist W8, Cone of cold W5, Consecrate C2, Contingency W6, Continual flame C3W2, Crushing hand W9, Dancing lights B0W0,
    Darkness B2C2W2, Daylight B3C3D3P3W3, Deeper darkness C3, Delayed blast fireball W7, Desecrate C2, Dictum C7, Divine favor C1P1,
    Divine power C4, Earthquake C8D8, Faerie fire D1, Fire shield W4, Fire storm C8D7, Fireball W3, Flame blade D2, Flame strike C5D4,
    Flaming sphere D2W2, Flare B0D0W0, Floating disk W1, Forcecage W7, Forceful hand W6, Freezing sphere W6, Grasping hand W7,
    Gust of wind D2W2, Hallow C5D5, Helping hand C3, Holy smite, Holy sword P4, Holy word C7, Ice storm D4W4, Imbue with spell ability C4,
    Implosion C9, Interposing hand W5, Invisibility purge C3, Light B0C0D0W0, Lightning bolt W3, Mage’s sword W7, Magic missile W1,
    Meteor swarm W9, Miracle C9, Order’s wrath, Polar ray W8, Prismatic spray W7, Produce flame D1, Ray of frost W0, Resilient sphere W4,
    Scorching ray W2, Searing light C3, Sending C4W5, Shatter B2C2W2, Shocking grasp W1, Shout B4W4, Greater shout B6W8, Sound burst B2C2,
    Spiritual weapon C2, Sunbeam D7, Sunburst D8W8, Sympathetic vibration B6, Telekinetic sphere W8, Tiny hut B3W3, Unhallow C5D5,
    Unholy blight, Wall of fire D5W4, Wall of force W5, Wall of ice W4, Whirlwind D8, Wind wall C3D3R2W3, Word of chaos C7`,
  illusion: `Blur B2W2, Color spray W1, Disguise self B1W1, Displacement B3W3, Dream B5W5, False vision B5W5, Ghost sound B0W0,
    Hallucinatory terrain B4W4, Hypnotic pattern B2W2, Illusory script B3W3, Illusory wall W4, Invisibility B2W2, Greater invisibility B4W4,
    Mass invisibility W7, Invisibility sphere B3W3, Magic aura B1W1, Magic mouth B1W2, Major image B3W3, Minor image B2W2, Mirage arcana B5W5,
    Mirror image B2W2, Misdirection B2W2, Mislead B5W6, Nightmare B5W5, Permanent image B6W6, Persistent image B5W5, Phantasmal killer W4,
    Phantom trap W2, Programmed image B6W6, Project image B6W7, Rainbow pattern B4W4, Scintillating pattern W8, Screen W8, Seeming B5W5,
    Shades W9, Shadow conjuration B4W4, Greater shadow conjuration W7, Shadow evocation B5W5, Greater shadow evocation W8, Shadow walk B5W6,
    Silence B2C2, Silent image B1W1, Simulacrum W7, Veil B6W6, Ventriloquism B1W1, Weird W9, Zone of silence B4`,
  necromancy: `Animate dead C3W4, Astral projection C9W9, Bestow curse C3W4, Blight D4W5, Blindness/deafness B2C3W2, Cause fear B1C1W1,
    Chill touch W1, Circle of death W6, Clone W8, Command undead W2, Contagion C3D3W4, Control undead W7, Create greater undead C8W8,
    Create undead C6W6, Curse water C1, Death knell C2, Death ward C4D5P4, Deathwatch C1, Destruction C7, Disrupt undead W0, Doom C1,
    Energy drain C9W9, Enervation W4, Eyebite B6W6, False life W2, Fear B3W4, Finger of death D8W7, Gentle repose C2W3, Ghoul touch W2,
    Halt undead W3, Harm C6, Horrid wilting W8, Inflict minor wounds C0, Inflict light wounds C1, Inflict moderate wounds C2,
    Inflict serious wounds C3, Inflict critical wounds C4, Mass inflict light wounds C5, Mass inflict moderate wounds C6,
    Mass inflict serious wounds C7, Mass inflict critical wounds C8, Magic jar W5, Mark of justice C5P4, Poison C4D3,
    Ray of enfeeblement W1, Ray of exhaustion W3, Scare B2W2, Slay living C5, Soul bind C9W9, Speak with dead C3, Spectral hand W2,
    Symbol of death C8W8, Symbol of fear C6W6, Symbol of pain C5W5, Symbol of weakness C7W7, Touch of fatigue W0, Undeath to death C6W6,
    Vampiric touch W3, Wail of the banshee W9, Waves of exhaustion W7, Waves of fatigue W5`,
  transmutation: `Air walk C4D4, Align weapon C2, Alter self B2W2, Animal growth D5R4W5, Animal shapes D8, Animate objects B6C6,
    Animate plants D7, Animate rope B1W1, Awaken D5, Baleful polymorph D5W5, Barkskin D2R2, Bear’s endurance C2D2R2W2,
    Mass bear’s endurance C6D6W6, Bless water C1P1, Bless weapon P1, Blink B3W3, Bull’s strength C2D2P2W2, Mass bull’s strength C6D6W6,
    Cat’s grace B2D2R2W2, Mass cat’s grace B6D6W6, Changestaff D7, Chill metal D2, Command plants D4R3, Control plants D8,
    Control water C4D4W6, Control weather C7D7W7, Control winds D5, Darkvision R3W2, Diminish plants D3R3, Disintegrate W6,
    Disrupting weapon C5, Eagle’s splendor B2C2P2W2, Mass eagle’s splendor B6C6W6, Enlarge person W1, Mass enlarge person W4, Entangle D1R1,
    Erase B1W1, Ethereal jaunt C7W7, Etherealness C9W9, Expeditious retreat B1W1, Fabricate W5, Feather fall B1W1, Flame arrow W3,
    Flesh to stone W6, Fly W3, Fox’s cunning B2W2, Mass fox’s cunning B6W6, Gaseous form B3W3, Giant vermin C4D4, Glibness B3, Goodberry D1,
    Haste B3W3, Heat metal D2, Iron body W8, Ironwood D6, Jump D1R1W1, Keen edge W3, Knock W2, Levitate W2, Liveoak D6, Longstrider D1R1,
    Mage hand B0W0, Mage’s lucubration W6, Magic fang D1R1, Greater magic fang D3R3, Magic stone C1D1, Magic vestment C3,
    Magic weapon C1P1W1, Greater magic weapon C4P3W3, Make whole C2, Meld into stone C3D3, Mending B0C0D0W0, Message B0W0,
    Mnemonic enhancer W4, Move earth D6W6, Open/close B0W0, Overland flight W5, Owl’s wisdom C2D2P2R2W2, Mass owl’s wisdom C6D6W6,
    Pass without trace D1R1, Passwall W5, Plant growth D3R3, Polymorph W4, Polymorph any object W8, Purify food and drink C0D0,
    Pyrotechnics B2W2, Quench D3, Reduce animal D2R3, Reduce person W1, Mass reduce person W4, Reincarnate D4, Repel wood D6,
    Reverse gravity D8W7, Righteous might C5, Rope trick W2, Rusting grasp D4, Sculpt sound B3, Secret page B3W3, Shapechange D9W9,
    Shillelagh D1, Shrink item W3, Slow B3W3, Snare D3R2, Soften earth and stone D2, Spellstaff D6, Spider climb D2W2, Spike growth D3R2,
    Spike stones D4, Statue W7, Stone shape C3D3W4, Stone to flesh W6, Telekinesis W5, Temporal stasis W8, Time stop W9, Transformation W6,
    Transmute metal to wood D7, Transmute mud to rock D5W5, Transmute rock to mud D5W5, Tree shape D2R3, Virtue C0D0P1, Warp wood D2,
    Water breathing C3D3W3, Water walk C3R3, Whispering wind B2W2, Wind walk C6D7, Wood shape D2`,
  universal: 'Arcane mark W0, Limited wish W7, Permanency W5, Prestidigitation B0W0, Wish W9',
};

const CLASSES: Record<string, string[]> = {
  B: ['Bard'],
  C: ['Cleric'],
  D: ['Druid'],
  P: ['Paladin'],
  R: ['Ranger'],
  W: ['Wizard', 'Sorcerer'],
};
const WIZARDS_ONLY = ['Mage’s lucubration', 'Mnemonic enhancer'];

/** Each domain's spells, from the 1st level to the 9th. */
// prettier-ignore
const domains = {
  Air: 'obscuring mist, wind wall, gaseous form, air walk, control winds, chain lightning, control weather, whirlwind, elemental swarm',
  Animal: 'calm animals, hold animal, dominate animal, summon nature’s ally iv, commune with nature, antilife shell, animal shapes, summon nature’s ally viii, shapechange',
  Chaos: 'protection from law, shatter, magic circle against law, chaos hammer, dispel law, animate objects, word of chaos, cloak of chaos, summon monster ix',
  Death: 'cause fear, death knell, animate dead, death ward, slay living, create undead, destruction, create greater undead, wail of the banshee',
  Destruction: 'inflict light wounds, shatter, contagion, inflict critical wounds, mass inflict light wounds, harm, disintegrate, earthquake, implosion',
  Earth: 'magic stone, soften earth and stone, stone shape, spike stones, wall of stone, stoneskin, earthquake, iron body, elemental swarm',
  Evil: 'protection from good, desecrate, magic circle against good, unholy blight, dispel good, create undead, blasphemy, unholy aura, summon monster ix',
  Fire: 'burning hands, produce flame, resist energy, wall of fire, fire shield, fire seeds, fire storm, incendiary cloud, elemental swarm',
  Good: 'protection from evil, aid, magic circle against evil, holy smite, dispel evil, blade barrier, holy word, holy aura, summon monster ix',
  Healing: 'cure light wounds, cure moderate wounds, cure serious wounds, cure critical wounds, mass cure light wounds, heal, regenerate, mass cure critical wounds, mass heal',
  Knowledge: 'detect secret doors, detect thoughts, clairaudience/clairvoyance, divination, true seeing, find the path, legend lore, discern location, foresight',
  Law: 'protection from chaos, calm emotions, magic circle against chaos, order’s wrath, dispel chaos, hold monster, dictum, shield of law, summon monster ix',
  Luck: 'entropic shield, aid, protection from energy, freedom of movement, break enchantment, mislead, spell turning, moment of prescience, miracle',
  Magic: 'magic aura, identify, dispel magic, imbue with spell ability, spell resistance, antimagic field, spell turning, protection from spells, mage’s disjunction',
  Plant: 'entangle, barkskin, plant growth, command plants, wall of thorns, repel wood, animate plants, control plants, shambler',
  Protection: 'sanctuary, shield other, protection from energy, spell immunity, spell resistance, antimagic field, repulsion, mind blank, prismatic sphere',
  Strength: 'enlarge person, bull’s strength, magic vestment, spell immunity, righteous might, stoneskin, grasping hand, clenched fist, crushing hand',
  Sun: 'endure elements, heat metal, searing light, fire shield, flame strike, fire seeds, sunbeam, sunburst, prismatic sphere',
  Travel: 'longstrider, locate object, fly, dimension door, teleport, find the path, greater teleport, phase door, astral projection',
  Trickery: 'disguise self, invisibility, nondetection, confusion, false vision, mislead, screen, polymorph any object, time stop',
  War: 'magic weapon, spiritual weapon, magic vestment, divine power, flame strike, blade barrier, power word blind, power word stun, power word kill',
  Water: 'obscuring mist, fog cloud, water breathing, control water, ice storm, cone of cold, acid fog, horrid wilting, elemental swarm',
};

// prettier-ignore
const adept = [
  'create water, cure minor wounds, detect magic, ghost sound, guidance, light, mending, purify food and drink, read magic, touch of fatigue',
  'bless, burning hands, cause fear, command, comprehend languages, cure light wounds, detect chaos, detect evil, detect good, detect law, endure elements, obscuring mist, protection from chaos, protection from evil, protection from good, protection from law, sleep',
  'aid, animal trance, bear’s endurance, bull’s strength, cat’s grace, cure moderate wounds, darkness, delay poison, invisibility, mirror image, resist energy, scorching ray, see invisibility, web',
  'animate dead, bestow curse, contagion, continual flame, cure serious wounds, daylight, deeper darkness, lightning bolt, neutralize poison, remove curse, remove disease, tongues',
  'cure critical wounds, minor creation, polymorph, restoration, stoneskin, wall of fire',
  'baleful polymorph, break enchantment, commune, heal, major creation, raise dead, true seeing, wall of stone',
];

function entryOf(school: School, text: string): SpellEntry {
  const [, name = '', codes = ''] = /^(.*?)(?: ((?:[A-Z]\d)+))?$/.exec(text) ?? [];
  const levels: SpellEntry['levels'] = {};
  for (const [, initial = '', level] of codes.matchAll(/(.)(\d)/g))
    for (const className of CLASSES[initial] ?? []) levels[className] = Number(level);
  if (WIZARDS_ONLY.includes(name)) delete levels.Sorcerer;
  return { name, school, levels };
}

export const classLists: SpellEntry[] = Object.entries(bySchool)
  .flatMap(([school, text]) => text.split(/,\s+/).map((each) => entryOf(school as School, each)))
  .sort((one, other) => one.name.localeCompare(other.name));

const levelsOf = new Map(classLists.map(({ name, levels }) => [name.toLowerCase(), levels]));
const enter = (list: string, name: string, level: number) => Object.assign(levelsOf.get(name) ?? {}, { [list]: level });
for (const [domain, text] of Object.entries(domains))
  text.split(', ').forEach((name, index) => enter(domain, name, index + 1));
adept.forEach((text, level) => text.split(', ').forEach((name) => enter('Adept', name, level)));
