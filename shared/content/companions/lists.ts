// The creatures that each kind of companion is chosen from, by their names in the bestiary.
import { featureId } from '../../model/feature-text';
import type { ModifierRecipe } from '../../model/passive-features';
import { plus, skilled, words } from '../characters/notation';

export interface Species {
  /** Campaigns store it. */
  id: string;
  monster: string;
  /** The template that it comes with. */
  template?: string;
  /** The least level at which a master may choose it. */
  from: number;
  handicap?: number;
  /** The feature that its master needs. */
  needs?: string;
  /** Its master's alignment must be within a step of its own. */
  likeMinded?: true;
  /** What its master gains. */
  gives?: ModifierRecipe[];
}

const rows = (names: string, more: Partial<Species> = {}): Species[] =>
  words(names.replace(/\s+/g, ' ')).map((monster) => ({
    id: featureId(`${more.template ?? ''} ${monster}`),
    monster,
    from: 1,
    ...more,
  }));

const stronger = (handicap: number, names: string) => rows(names, { from: handicap + 1, handicap });

// prettier-ignore
export const animals: Species[] = [
  ...rows(`Badger, Camel, Dire Rat, Dog, Riding Dog, Eagle, Hawk, Light Horse, Heavy Horse, Owl, Pony, Small Viper, Medium Viper, Wolf,
    Porpoise, Medium Shark, Squid`),
  ...stronger(3, `Ape, Black Bear, Bison, Boar, Cheetah, Crocodile, Dire Badger, Dire Bat, Dire Weasel, Leopard, Monitor Lizard, Large Shark,
    Constrictor Snake, Large Viper, Wolverine`),
  ...stronger(6, `Brown Bear, Dire Wolverine, Giant Crocodile, Deinonychus, Dire Ape, Dire Boar, Dire Wolf, Elasmosaurus, Lion, Rhinoceros,
    Huge Viper, Tiger`),
  ...stronger(9, 'Polar Bear, Dire Lion, Megaraptor, Huge Shark, Giant Constrictor Snake, Orca'),
  ...stronger(12, 'Dire Bear, Elephant, Giant Octopus'),
  ...stronger(15, 'Dire Shark, Dire Tiger, Giant Squid, Triceratops, Tyrannosaurus'),
];

// prettier-ignore
export const familiarGifts: Record<string, ModifierRecipe[]> = {
  Bat: skilled(3, 'listen'), Cat: skilled(3, 'move silently'), Hawk: skilled(3, 'spot', undefined, 'bright light'), Lizard: skilled(3, 'climb'),
  Owl: skilled(3, 'spot', undefined, 'shadows'), Rat: plus(2, 'fort'), Raven: skilled(3, 'appraise'), 'Tiny Viper': skilled(3, 'bluff'),
  Toad: plus(3, 'hp'), Weasel: plus(2, 'ref'),
};

const improved = (from: number, names: string, template?: string) =>
  rows(names, { from, needs: 'improved-familiar', likeMinded: true, ...(template && { template }) });
const ORDINARY = Object.keys(familiarGifts).join(', ');

export const familiars: Species[] = [
  ...Object.entries(familiarGifts).flatMap(([monster, gives]) => rows(monster, { gives })),
  ...improved(3, ORDINARY, 'Celestial'),
  ...improved(3, ORDINARY, 'Fiendish'),
  ...improved(5, 'Shocker Lizard, Stirge'),
  ...improved(5, 'Small Air Elemental, Small Earth Elemental, Small Fire Elemental, Small Water Elemental'),
  ...improved(7, 'Formian Worker, Imp, Pseudodragon, Quasit, Homunculus, Ice Mephit'),
];

export const mounts = rows('Heavy Warhorse, Warpony, Riding Dog, Large Shark');
export const servants = rows('Bat, Cat, Dire Rat, Heavy Horse, Light Horse, Pony, Raven, Toad', {
  template: 'Fiendish',
});
export const shades = rows('Shadow');
