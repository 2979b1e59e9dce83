import { sentenceCase } from '#shared/model/words';

/** A spell in a typed list: `magic missile x2`, `darkness 3/day`, `hold person (DC 15)`, `burning hands (domain)`. */
export interface TypedSpell {
  name: string;
  times?: number;
  dc?: number;
  domain?: boolean;
}

const TIMES = /\s(?:[x×]\s*(\d+)|\((\d+)\)|\(?(\d+)\s*\/\s*day\)?)/i;
const DOMAIN = /\*|\s\(domain\)/i;
const DC = /\s\(?dc\s*(\d+)\)?/i;

/** A spell named twice is there twice. The comma in "cure light wounds, mass" parts nothing. */
export function readSpells(text: string): TypedSpell[] {
  const spells: TypedSpell[] = [];
  for (const typed of text.split(/[;\n]|,(?!\s*(?:mass|greater|lesser)\s*(?:$|[,;(×\d]|x\s*\d))/i)) {
    const name = sentenceCase(typed.replace(DOMAIN, '').replace(DC, '').replace(TIMES, '').trim());
    if (!name) continue;
    const times = TIMES.exec(typed)?.slice(1).find(Boolean);
    const dc = DC.exec(typed)?.[1];
    const earlier = spells.find((each) => each.name.toLowerCase() === name.toLowerCase());
    const domain = DOMAIN.test(typed) && { domain: true };
    if (earlier) Object.assign(earlier, domain).times = (earlier.times ?? 1) + Number(times ?? 1);
    else spells.push({ name, ...(times && { times: Number(times) }), ...(dc && { dc: Number(dc) }), ...domain });
  }
  return spells;
}

/** `count` words the number of times. */
export const writeSpells = (spells: readonly TypedSpell[], count: (times: number) => string): string =>
  spells
    .map(
      ({ name, times, dc, domain }) =>
        `${name}${times === undefined ? '' : count(times)}${dc ? ` (DC ${dc})` : ''}${domain ? ' (domain)' : ''}`,
    )
    .join(', ');
