// What players call things, where that is not what the book or a rule's title calls them. Searches use these too.

/** A text that has the phrase is also found by the words beside it. */
const phrases: [RegExp, string][] = [
  [/hit points?|\bhp\b|hit die|hit dice/i, 'hp hd hit points health'],
  [/armor class/i, 'ac'],
  [/armor/i, 'armour'],
  [/attacks? of opportunity/i, 'aoo'],
  [/base attack/i, 'bab'],
  [/damage reduction/i, 'dr'],
  [/spell resistance/i, 'sr'],
  [/\bxp\b|experience/i, 'xp exp experience'],
  [/critical|threatens/i, 'crits critical hits'],
  [/natural 1\b|fumble/i, 'nat 1 fumbles botch critical miss failure'],
  [/natural 20/i, 'nat 20'],
  [/com(e|ing) back|to life|resurrection/i, 'raise dead raised raising resurrection resurrected'],
  [/negative level|\bdrain/i, 'energy level drain'],
  [/\bdies\b|death threshold|dying/i, 'death dead dying negative hp'],
  [/stable|stabilize/i, 'stabilize stabilise stabilization bleeding out'],
  [/death (effect|magic)/i, 'save or die'],
  [/nonlethal/i, 'subdual'],
  [/ability score/i, 'stats attributes'],
  [/must be bought/i, 'point buy'],
  [/uneven classes/i, 'multiclassing penalty favored class'],
  [/two weapons/i, 'twf two-weapon fighting dual wield'],
  [/maneuver/i, 'manoeuvre grapple trip disarm sunder bull rush'],
  [/\brest\b/i, 'sleep resting natural healing'],
  [/\bsaves?\b/i, 'saving throws'],
  [/\bd20\b/i, 'initiative advantage'],
];

export const withCommonNames = (text: string): string =>
  [text, ...phrases.flatMap(([phrase, names]) => (phrase.test(text) ? names : []))].join(' ');

/** By the id of a built-in rule. */
export const ruleNicknames: Record<string, string[]> = {
  'action-points': ['hero points', 'luck points', 'fate points'],
  'armor-as-damage-reduction': ['armor as DR', 'soak'],
  'bell-curve-rolls': ['3d6'],
  'character-flaws': ['drawbacks'],
  'critical-effects': ['crit table', 'called shots', 'lingering injuries'],
  'death-and-dying-saves': ['death saves'],
  'deaths-door': ['negative Con', 'negative hit points'],
  'defense-bonus': ['class defence bonus'],
  'epic-six': ['E6', 'E8', 'epic 6', 'level cap'],
  'exploding-criticals': ['double 20', 'triple 20'],
  'exploding-damage': ['exploding dice', 'acing', 'penetrating dice'],
  'fractional-bonuses': ['fractional BAB', 'partial BAB'],
  'free-multiclassing': ['no XP penalty', 'no favored class'],
  gestalt: ['dual class'],
  'hp-best-of-two': ['roll twice for hp'],
  'hp-reroll-low': ['reroll 1s', 'reroll ones'],
  'hp-two-thirds': ['average hp', 'max hp'],
  'level-adjustment-buy-off': ['LA buyoff', 'LA buy-off', 'reducing level adjustments'],
  'maximum-criticals': ['max crits', 'max damage crits', 'crunchy crits'],
  'natural-twenty-criticals': ['no confirmation', 'auto crit'],
  observation: ['Perception', 'merged skills'],
  'open-skills': ['Able Learner', 'no cross-class skills'],
  'players-roll-all-dice': ['defense roll', 'active defense', 'player-facing rolls'],
  'reserve-points': ['reserve hp'],
  'spell-points': ['mana', 'magic points'],
  'vitality-and-wounds': ['VP/WP', 'wounds and vitality', 'wounds and vigor'],
};
