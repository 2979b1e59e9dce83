import type { Sheet } from '../../model/sheet';

/**
 * By the monster's name: its racial skill bonuses, each after its amount, and its bonus feats. The first row that
 * matches counts. A bonus that holds only in some terrain is left out.
 */
// prettier-ignore
const traits: [names: RegExp, skills: string, feats?: string][] = [
  [/^(Dire )?Ape|^Behir|^Girallon|^Phase Spider|^Black Pudding|^Ochre Jelly/, '8 climb'],
  [/^Badger/, '4 escape artist', 'Track'],
  [/^(Dire )?Bat$|^Pegasus/, '4 listen, spot'],
  [/^(Black|Brown) Bear/, '4 swim'],
  [/^Polar Bear|Crocodile|Shark|^Aboleth|^Chuul|^Dragon Turtle|^Green Hag|^Kraken|^Purple Worm|^Storm Giant/, '8 swim'],
  [/^Cat$/, '4 climb, hide, move silently; 8 balance, jump'],
  [/^(Riding )?Dog/, '4 jump', 'Track'],
  [/^Eagle|^Hawk|^Giant Wasp/, '8 spot'],
  [/^Leopard/, '4 hide, move silently; 8 balance, climb, jump'],
  [/^Lion|^Tiger/, '4 balance, hide, move silently'],
  [/^Dire (Lion|Tiger)/, '4 hide, move silently'],
  [/^Owl$/, '8 listen; 14 move silently'],
  [/^Rat$/, '4 hide, move silently; 8 balance, climb, swim'],
  [/^Dire Rat/, '8 climb, swim', 'Weapon Finesse'],
  [/Snake|Viper/, '4 hide, listen, spot; 8 balance, climb, swim'],
  [/^Wolf|^Dire Badger|^Blink Dog|^Grimlock/, '', 'Track'],
  [/Wolverine|^Grick|^Giant \w+ Ant/, '8 climb', 'Track'],
  [/^Dire Wolf/, '2 hide, listen, move silently, spot', 'Track'],
  [/^Dire Weasel|^Cockatrice|^Stirge|^Will-o/, '', 'Weapon Finesse'],
  [/^Deinonychus|^Megaraptor/, '8 hide, jump, listen, spot, survival'],
  [/^Tyrannosaurus|^Chimera/, '2 listen, spot'],
  [/^Roc$|^Giant (Eagle|Bee$)|^Hippogriff/, '4 spot'],
  [/^Bugbear|^Hobgoblin|^Unicorn/, '4 move silently'],
  [/^Goblin/, '4 move silently, ride'],
  [/^Kobold/, '2 search'],
  [/^Elf|^Drow|^Ettin/, '2 listen, search, spot'],
  [/^Duergar/, '1 listen, spot; 4 move silently'],
  [/^Lizardfolk/, '4 balance, jump, swim'],
  [/^Troglodyte/, '4 hide', 'Multiattack'],
  [/^Choker/, '8 climb', 'Improved Initiative'],
  [/^Darkmantle/, '4 hide, listen, spot'],
  [/^Doppelganger/, '4 bluff, disguise'],
  [/^Drider/, '4 hide, move silently; 8 climb'],
  [/^Ettercap/, '4 hide, spot; 8 climb'],
  [/^Gargoyle/, '2 hide, listen, spot'],
  [/^Gibbering Mouther/, '4 spot; 8 swim'],
  [/^Griffon/, '4 jump, spot'],
  [/^Harpy/, '4 bluff, listen'],
  [/Hydra/, '2 listen, spot; 8 swim', 'Combat Reflexes'],
  [/^Lamia/, '4 bluff, hide'],
  [/^Manticore/, '', 'Track'],
  [/^Mimic/, '8 disguise'],
  [/^Minotaur$/, '4 listen, search, spot'],
  [/Naga/, '', 'Eschew Materials'],
  [/^Pixie/, '2 listen, search, spot', 'Dodge'],
  [/^Pseudodragon/, '4 hide'],
  [/^Remorhaz/, '4 listen'],
  [/^Sahuagin/, '8 swim', 'Multiattack'],
  [/^Satyr/, '4 hide, listen, move silently, perform, spot', 'Alertness'],
  [/^Shambling Mound/, '4 hide, listen, move silently'],
  [/^Shocker Lizard/, '2 listen, spot; 4 hide; 8 climb, swim'],
  [/^Winter Wolf|^Worg/, '1 listen, move silently, spot; 2 hide'],
  [/^Wyvern$/, '3 spot', 'Multiattack'],
  [/^Balor|^Glabrezu|^Hezrou|^Marilith|^Nalfeshnee|^Succubus|^Vrock|^Tarrasque/, '8 listen, spot'],
  [/^Babau/, '8 hide, listen, move silently, search'],
  [/^Bebilith/, '8 hide'],
  [/^Hell Hound/, '5 hide, move silently'],
  [/^Rakshasa/, '4 bluff, disguise'],
  [/^Wight/, '8 move silently'],
  [/Centipede/, '4 spot; 8 climb, hide', 'Weapon Finesse'],
  [/Scorpion/, '4 climb, hide, spot'],
  [/Monstrous Spider/, '4 hide, spot; 8 climb', 'Weapon Finesse'],
];

/** `feats` are the stat block's: the largest of a kind may lack a bonus feat that the small ones have. */
export function racialTraits(name: string, feats: readonly string[]): Pick<Sheet, 'racial'> {
  const [found, bonuses = '', feat] = traits.find(([names]) => names.test(name)) ?? [];
  if (!found) return {};
  const skills = Array.from(bonuses.matchAll(/(\d+) ([^;]+)/g)).flatMap(([, amount, names = '']) =>
    names.split(', ').map((skill) => [skill, Number(amount)] as const),
  );
  return { racial: { skills: Object.fromEntries(skills), feats: feats.filter((each) => each === feat) } };
}
