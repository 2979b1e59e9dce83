// What each level of the two great summoning spells can bring, under the bestiary's names.
import type { SummonOption } from '../../../model/power';

export type Summonable = Omit<SummonOption, 'count' | 'chance'>;
type Alignment = NonNullable<Summonable['alignment']>;

/** A tilde marks a creature that can be brought only into water. */
const plain = (names: string, more: Partial<Summonable> = {}): Summonable[] =>
  names.split(', ').map((name) => ({
    creature: name.replace('~', ''),
    ...(name.endsWith('~') && { note: 'in water only' }),
    ...more,
  }));

const planar = (alignment: Alignment, names: string) =>
  plain(names, { template: alignment.endsWith('G') ? 'Celestial' : 'Fiendish', alignment });
const aligned = (alignment: Alignment, names: string) => plain(names, { alignment });
const elementals = (size: string) =>
  plain(['Air', 'Earth', 'Fire', 'Water'].map((element) => `${size} ${element} Elemental`).join(', '));
const mephits = ['Air', 'Dust', 'Earth', 'Fire', 'Ice', 'Magma', 'Ooze', 'Salt', 'Steam', 'Water'].flatMap((kind) =>
  plain(`${kind} Mephit`),
);
const [DANCE, SLEEP, FORGETTING] = ['irresistible-dance', 'sleep-arrow', 'memory-loss-arrow'];
const pixie = (note: string, ...without: string[]) => plain('Pixie', { alignment: 'NG', note, without });

// prettier-ignore
export const monsterLists: Summonable[][] = [
  [planar('LG', 'Dog, Owl'), planar('NG', 'Giant Fire Beetle, Porpoise~'), planar('CG', 'Badger, Monkey'), planar('LE', 'Dire Rat, Raven'),
    planar('NE', 'Medium Monstrous Centipede, Small Monstrous Scorpion'), planar('CE', 'Hawk, Small Monstrous Spider, Octopus~, Small Viper')],
  [planar('LG', 'Giant Bee'), planar('NG', 'Giant Bombardier Beetle, Riding Dog'), planar('CG', 'Eagle'), plain('Lemure'), planar('LE', 'Squid~, Wolf'),
    planar('NE', 'Large Monstrous Centipede, Medium Monstrous Scorpion, Medium Shark~'), planar('CE', 'Medium Monstrous Spider, Medium Viper')],
  [planar('LG', 'Black Bear'), planar('NG', 'Bison'), planar('CG', 'Dire Badger, Hippogriff'), elementals('Small'), plain('Hell Hound, Dretch'),
    planar('LE', 'Ape, Dire Weasel, Constrictor Snake'), planar('NE', 'Boar, Dire Bat, Huge Monstrous Centipede'), planar('CE', 'Crocodile, Large Viper, Wolverine')],
  [plain('Lantern Archon, Yeth Hound, Howler'), planar('LG', 'Giant Owl'), planar('CG', 'Giant Eagle, Lion'), mephits, planar('LE', 'Dire Wolf, Giant Wasp'),
    planar('NE', 'Giant Praying Mantis, Large Shark~'), planar('CE', 'Large Monstrous Spider, Huge Viper')],
  [plain('Hound Archon, Achaierai, Bearded Devil, Shadow Mastiff'), planar('LG', 'Brown Bear'), planar('NG', 'Giant Stag Beetle, Sea Cat~'), planar('CG', 'Griffon'),
    elementals('Medium'), planar('LE', 'Deinonychus, Dire Ape'), planar('NE', 'Dire Boar, Huge Shark, Large Monstrous Scorpion'),
    planar('CE', 'Dire Wolverine, Giant Crocodile, Tiger')],
  [plain('Bralani, Janni, Chaos Beast, Chain Devil, Xill'), planar('LG', 'Polar Bear'), planar('NG', 'Orca~'), planar('CG', 'Dire Lion'), elementals('Large'),
    planar('NE', 'Gargantuan Monstrous Centipede, Rhinoceros'), planar('CE', 'Elasmosaurus~, Huge Monstrous Spider, Giant Constrictor Snake')],
  [plain('Avoral, Djinni, Invisible Stalker, Bone Devil, Babau'), planar('LG', 'Elephant'), planar('NG', 'Baleen Whale~'), elementals('Huge'),
    planar('LE', 'Megaraptor'), planar('NE', 'Huge Monstrous Scorpion'), planar('CE', 'Giant Octopus~, Girallon')],
  [plain('Lillend, Hellcat, Vrock'), planar('LG', 'Dire Bear'), planar('NG', 'Cachalot Whale~, Triceratops'), elementals('Greater'), planar('LE', 'Giant Squid~'),
    planar('NE', 'Colossal Monstrous Centipede'), planar('CE', 'Dire Tiger, Gargantuan Monstrous Spider, Tyrannosaurus')],
  [plain('Couatl, Leonal, Barbed Devil, Night Hag, Bebilith, Hezrou'), planar('CG', 'Roc'), elementals('Elder'),
    planar('NE', 'Dire Shark~, Gargantuan Monstrous Scorpion'), planar('CE', 'Colossal Monstrous Spider')],
].map((list) => list.flat());

// prettier-ignore
export const natureLists: Summonable[][] = [
  [plain('Wolf, Dire Rat, Eagle, Monkey, Octopus~, Owl, Porpoise~, Small Viper')],
  [plain('Black Bear, Crocodile, Dire Badger, Dire Bat, Hippogriff, Medium Shark~, Medium Viper, Squid~, Wolverine'), elementals('Small')],
  [plain('Ape, Dire Weasel, Dire Wolf, Lion, Large Shark~, Constrictor Snake, Large Viper, Thoqqua'), aligned('NG', 'Giant Eagle, Giant Owl'),
    plain('Satyr', { alignment: 'CN', note: 'without pipes', without: ['pipes'] })],
  [plain('Brown Bear, Giant Crocodile, Deinonychus, Dire Ape, Dire Boar, Dire Wolverine, Tiger, Huge Viper, Huge Shark~, Sea Cat~'),
    plain('Juvenile Arrowhawk, Juvenile Tojanida~, Minor Xorn'), aligned('NE', 'Flamebrother Salamander'), aligned('CG', 'Unicorn'), elementals('Medium')],
  [plain('Polar Bear, Dire Lion, Elasmosaurus~, Griffon, Rhinoceros, Giant Constrictor Snake, Orca~, Adult Arrowhawk, Adult Tojanida~, Janni, Nixie'),
    plain('Satyr', { alignment: 'CN', note: 'with pipes' }), elementals('Large')],
  [plain('Dire Bear, Elephant, Girallon, Megaraptor, Giant Octopus~, Baleen Whale~, Average Xorn'), aligned('NE', 'Average Salamander'),
    pixie('no special arrows', DANCE, SLEEP, FORGETTING), elementals('Huge')],
  [plain('Dire Tiger, Triceratops, Tyrannosaurus, Giant Squid~, Cachalot Whale~, Elder Arrowhawk, Elder Xorn, Invisible Stalker'), aligned('NG', 'Djinni'),
    pixie('with sleep arrows', DANCE, FORGETTING), elementals('Greater')],
  [plain('Roc, Dire Shark~, Elder Tojanida'), aligned('NE', 'Noble Salamander')],
  [elementals('Elder'), plain('Grig', { alignment: 'NG', note: 'with fiddle' }), pixie('with all its arrows and its dance'), plain('Celestial Charger')],
].map((list) => list.flat());
