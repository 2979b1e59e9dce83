import { sentenceCase } from '#shared/model/words';

/** A spell in a typed list: `magic missile x2`, `darkness 3/day`, `hold person (DC 15)`, `burning hands (domain)`. */
export interface TypedSpell {
  name: string;
  times?: number;
  dc?: number;
  domain?: boolean;
  casterLevel?: number;
  everyDays?: number;
}

const TIMES = /\s(?:[x×]\s*(\d+)|\((\d+)\)|\(?(\d+)\s*\/\s*day\)?)/i;
const DOMAIN = /\*|\s\(domain\)/i;
const CASTER_LEVEL = /\s\(?(?:cl|caster level)\s*(\d+)(?:st|nd|rd|th)?\)?/i;
const SELDOM = /\s\(?(?:1\s*\/\s*(week|month|year)|every (\d+) days)\)?/i;
const DAYS: Record<string, number> = { week: 7, month: 30, year: 365 };
const DC = /\s\(?dc\s*(\d+)\)?/i;

/** A spell named twice is there twice. The comma in "cure light wounds, mass" parts nothing. */
export function readSpells(text: string): TypedSpell[] {
  const spells: TypedSpell[] = [];
  for (const typed of text.split(/[;\n]|,(?!\s*(?:mass|greater|lesser)\s*(?:$|[,;(×\d]|x\s*\d))/i)) {
    const name = sentenceCase(
      [DOMAIN, DC, CASTER_LEVEL, SELDOM, TIMES].reduce((rest, part) => rest.replace(part, ''), typed).trim(),
    );
    if (!name) continue;
    const times = TIMES.exec(typed)?.slice(1).find(Boolean);
    const dc = DC.exec(typed)?.[1];
    const casterLevel = Number(CASTER_LEVEL.exec(typed)?.[1]);
    const [, period = '', days] = SELDOM.exec(typed) ?? [];
    const everyDays = Number(days) || DAYS[period.toLowerCase()];
    const more = {
      ...(dc && { dc: Number(dc) }),
      ...(casterLevel && { casterLevel }),
      ...(everyDays && { everyDays }),
    };
    const earlier = spells.find((each) => each.name.toLowerCase() === name.toLowerCase());
    const domain = DOMAIN.test(typed) && { domain: true };
    if (earlier) Object.assign(earlier, domain).times = (earlier.times ?? 1) + Number(times ?? 1);
    else spells.push({ name, ...(times && { times: Number(times) }), ...more, ...domain });
  }
  return spells;
}

/** `count` words the number of times. */
export const writeSpells = (spells: readonly TypedSpell[], count: (times: number) => string): string =>
  spells
    .map(
      ({ name, times, dc, domain, casterLevel, everyDays }) =>
        `${name}${times === undefined ? '' : count(times)}${everyDays ? ` every ${everyDays} days` : ''}${dc ? ` (DC ${dc})` : ''}${casterLevel ? ` (CL ${casterLevel})` : ''}${domain ? ' (domain)' : ''}`,
    )
    .join(', ');
