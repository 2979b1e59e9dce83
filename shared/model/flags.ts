/**
 * The yes-or-no questions that the book's rules ask of any creature, each with the words that complete “It …”. A
 * feature answers one with a `flag` part, so the rules need not know which feat, spell or monster that was.
 */
export const flags = {
  'aims-precisely': 'deals precision damage',
  'aims-with-dexterity': 'may use Dexterity to hit with light weapons',
  'wears-ethereal-armor': 'has armor that only the ethereal can feel',
  'armed-when-unarmed': 'fights as well with bare hands as with a weapon',
  'avoids-damage-on-save': 'takes no damage on a Reflex save for half',
  'cannot-attack': 'cannot attack',
  'cannot-be-heard': 'cannot be heard, and so cannot speak a spell or sing',
  'cannot-be-held': 'slips out of any grapple',
  'cannot-be-invisible': 'is seen even while it is invisible',
  'cannot-cast': 'cannot cast spells or use spell items',
  'cannot-fall': 'stays on its feet whatever its hit points',
  'cannot-speak-or-gesture': 'has neither the speech nor the hands for a spell',
  'cannot-stand': 'cannot stand up',
  'counters-by-school': 'counters a spell with any higher one of its school',
  'delays-poison': 'is untouched by poison, which waits in its body',
  'defends-only': 'makes no attacks of opportunity',
  'disabled-while-dying': 'is stable and only disabled when it would be dying',
  'disarms-magic-traps': 'can disarm magic traps',
  'extra-attack': 'makes one more blow in a full attack',
  'fights-while-dying': 'fights on unhindered while disabled or dying',
  'finds-traps': 'can find magic and well-hidden traps',
  gaseous: 'is a mist, with no solid body',
  'halves-damage-on-failure': 'takes half damage when it fails a Reflex save for half',
  'has-gear-melded': 'has its gear melded into its body',
  'holds-back-auras': 'keeps its auras and gazes from working',
  'keeps-dexterity': 'keeps its Dexterity bonus when flat-footed or struck unseen',
  'keeps-shield-in-bash': 'keeps its shield’s bonus when it bashes',
  'keeps-speed-under-load': 'is not slowed by armor or a load',
  'moves-well-blind': 'keeps three quarters of its speed while it cannot see',
  'needs-no-sight': 'finds its foes without seeing them',
  'never-fumbles': 'only misses on a natural 1',
  outlined: 'cannot be hidden by invisibility or a blurred outline',
  'parries-the-unseen': 'keeps its guard against an invisible foe in melee',
  'sees-invisible': 'sees the invisible',
  'sees-through-illusions': 'sees through illusions',
  'shield-floats': 'has its shield’s bonus with both hands busy',
  'shoots-into-grapples': 'hits the grappler that it aims at',
  'single-actions': 'takes only one action in a turn',
  'slow-to-rise': 'needs a standard action to stand up',
  stable: 'is hard to trip or push back',
  'two-legged': 'stands on two legs',
  'wears-a-third-ring': 'can wear three magic rings',
};

export type Flag = keyof typeof flags;
export const flagIds = Object.keys(flags) as [Flag];

/** The parts of a feature that only answers these questions. */
export const flagged = (...all: Flag[]) => all.map((flag) => ({ kind: 'flag' as const, flag }));
