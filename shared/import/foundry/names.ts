import { decodeHTML } from 'entities/decode';
import { creatureTypes, sizes, type CreatureType, type Size } from '../../model/vocabulary';
import type { FoundryActor } from './actor';

const sizeKeys = ['fine', 'dim', 'tiny', 'sm', 'med', 'lg', 'huge', 'grg', 'col'];

export const sizeOf = ({ system: { traits } }: FoundryActor): Size | undefined =>
  sizes[sizeKeys.indexOf(traits.actualSize || traits.size)];

export const typeOf = ({ system: { attributes } }: FoundryActor): CreatureType | undefined =>
  creatureTypes.find((type) => type.replace(' ', '').toLowerCase() === attributes.creatureType.toLowerCase());

/** The last two are from before the system parted from Pathfinder's. */
// prettier-ignore
export const skillNames: Record<string, string> = {
  apr: 'Appraise', blc: 'Balance', blf: 'Bluff', clm: 'Climb', coc: 'Concentration', crf: 'Craft', dsc: 'Decipher Script',
  dip: 'Diplomacy', dev: 'Disable Device', dis: 'Disguise', esc: 'Escape Artist', fog: 'Forgery', gif: 'Gather Information',
  han: 'Handle Animal', hea: 'Heal', hid: 'Hide', int: 'Intimidate', jmp: 'Jump', kar: 'Knowledge (arcana)',
  kdu: 'Knowledge (dungeoneering)', ken: 'Knowledge (architecture and engineering)', kge: 'Knowledge (geography)',
  khi: 'Knowledge (history)', klo: 'Knowledge (local)', kna: 'Knowledge (nature)', kno: 'Knowledge (nobility and royalty)',
  kpl: 'Knowledge (the planes)', kre: 'Knowledge (religion)', lis: 'Listen', mos: 'Move Silently', opl: 'Open Lock',
  prf: 'Perform', pro: 'Profession', rid: 'Ride', src: 'Search', sen: 'Sense Motive', slt: 'Sleight of Hand',
  spl: 'Spellcraft', spt: 'Spot', sur: 'Survival', swm: 'Swim', tmb: 'Tumble', umd: 'Use Magic Device', uro: 'Use Rope',
  per: 'Perception', ste: 'Stealth',
};

/** Without the system's marks: "Giant*", "Warrior (NPC)". */
export const className = (name: string): string => name.replace(/\*|\s?\(NPC\)/g, '').trim();

export const plainText = (html: string): string =>
  decodeHTML(html.replace(/<\/?(?:p|h\d|div|li|tr|br)\b[^<>]*>/gi, '\n').replace(/<[^<>]*>/g, ''))
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n\n' : ' '))
    .trim();
