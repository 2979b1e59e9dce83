import type { Attack } from '../model/sheet';

const stem = (words: string) => words.toLowerCase().trim().replace(/s$/, '');

/** Gives each weapon the reach that a line such as “10 ft./10 ft. (20 ft. with tail or longspear)” has for it. */
export function withReachRead<Thing extends Pick<Attack, 'name'> & Partial<Attack>>(
  attacks: Thing[],
  line = '',
): Thing[] {
  const given = [...line.matchAll(/(\d{1,3}) ?(?:ft\.?|feet|') with ([^,;)]+)/gi)].flatMap(([, feet, names = '']) =>
    names.split(/ (?:or|and) /).map((name) => ({ name: stem(name), reach: Number(feet) })),
  );
  return attacks.map((attack) => {
    const own = given.find(({ name }) => name && stem(attack.name).includes(name));
    return own ? { ...attack, reach: own.reach } : attack;
  });
}
