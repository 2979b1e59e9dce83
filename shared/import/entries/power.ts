// What a pasted psionic power does beyond what a spell with its header would.
import { PsionicDefinition } from '../../content/psionics/definition';
import { disciplines, type Discipline } from '../../content/psionics/draft';
import type { SpellDraft } from '../../content/spells/draft';
import { pastedPowerSchema, type PastedPower } from '../../model/content';
import { valueOf, type Figure } from './header';
import { NUMBER, numberOf, plain } from './reading';

const PRICE = new RegExp(
  String.raw`for (?:every|each) (?:(${NUMBER}) )?additional (?:(${NUMBER}) )?power points?[^.]*\.`,
  'i',
);
const DICE = /(?:damage increases by|(?:deals|heals) an (?:additional|extra)) (?:one die \(|(\d{1,2}))d(\d{1,3})/i;

/** The first augment that can be bought again and again. Any other is paid for by the point, and applied by the DM. */
function augmentOf(description: string, guesses: string[]): PastedPower['augment'] {
  const [, text] = plain(description).split(/\bAugment:/);
  if (text === undefined) return undefined;
  const [sentence = '', before, after] = PRICE.exec(text) ?? [];
  const [, count = '1', sides] = DICE.exec(sentence) ?? [];
  const each = Number(/DC increases by (\d)/i.exec(sentence)?.[1] ?? 0);
  const dc = each || (sides && /extra (?:two dice|2d\d+)[^.]*DC increases by 1/i.test(text) ? 0.5 : 0);
  if (!sides && !dc) {
    guesses.push('Extra power points can be spent on it, and you apply what they give.');
    return { points: 1, gives: 'what its text says' };
  }
  const points = numberOf(before ?? after);
  const gives = [sides && `+${count}d${sides}`, dc && `+${each || 1} to the DC${each ? '' : ' for every two dice'}`]
    .filter(Boolean)
    .join(', and ');
  guesses.push(`Every ${points === 1 ? 'extra power point gives' : `${points} extra power points give`} ${gives}.`);
  return { points, gives, ...(sides && { dice: { count: Number(count), sides: Number(sides) } }), ...(dc && { dc }) };
}

/** One that names no discipline is played as psychoportation, which counts as no school. */
export function pastedPower(
  draft: SpellDraft,
  named: string | undefined,
  levels: Record<string, number>,
  figures: readonly Figure[],
  guesses: string[],
): PastedPower | undefined {
  const { name, summary, text, time } = draft;
  const discipline = named && Object.hasOwn(disciplines, named) ? (named as Discipline) : undefined;
  const xp = Number(/XP Cost: ([\d,]+)/i.exec(plain(text))?.[1]?.replaceAll(',', '') ?? 0);
  const written = {
    ...draft,
    discipline: discipline ?? 'psychoportation',
    levels: { psion: levels.Psion ?? Object.values(levels)[0] ?? 1 },
    time: time === 'free' ? ('swift' as const) : time,
    ...(xp > 0 && /XP/.test(valueOf(figures, 'Power points') ?? '') && { cost: { xp } }),
  };
  const { power } = new PsionicDefinition(written, () => undefined);
  const read = pastedPowerSchema.safeParse({
    name,
    summary,
    discipline,
    levels,
    power,
    augment: augmentOf(text, guesses),
  }).data;
  if (!read) guesses.push('Its figures are out of range, so it is only for reading.');
  return read;
}
