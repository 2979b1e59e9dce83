/**
 * The yes-or-no questions that the book's rules ask of any creature, each with the words that complete “It …”. A
 * feature answers one with a `flag` part, so the rules need not know which feat, spell or monster that was.
 */
export const flags = {
  'cannot-stand': 'cannot stand up',
  'delays-poison': 'is untouched by poison, which waits in its body',
  'keeps-speed-under-load': 'is not slowed by armor or a load',
};

export type Flag = keyof typeof flags;
export const flagIds = Object.keys(flags) as [Flag];
