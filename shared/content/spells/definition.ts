import { isPlainObject, mapValues, once, pick, pickBy } from 'es-toolkit';
import type { SpellEntry } from '../../model/content';
import type { Described } from '../../model/entry';
import type { Duration, Outcome, Power, Resolution } from '../../model/power';
import { namedRanges, targetLimit } from '../../model/power-extent';
import { saves, type School } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { ELSEWHERE } from '../../rules/creature/provenance';
import { INOFFENSIVE } from '../../rules/resolution/powers/offence';
import { classesByAbbreviation, type SpellDraft, type SpellLevels } from './draft';
import { readDuration } from './duration';
import { DURATION, keyOf, lasting, titled } from './notation';

const isNamedRange = (range: unknown): range is (typeof namedRanges)[number] =>
  (namedRanges as readonly unknown[]).includes(range);

function rangeOf(written: SpellDraft['range']): Power['range'] {
  const range = typeof written === 'object' ? written.as : written;
  return range === undefined || isNamedRange(range) ? range : { feet: range };
}

function durationOf({ name, duration = 'see text' }: SpellDraft): Duration | 'instantaneous' | 'see text' {
  if (typeof duration === 'object') {
    const { text, instantaneous, ...figures } = duration;
    return instantaneous ? 'instantaneous' : figures;
  }
  const read = readDuration(duration);
  if (!read) throw new Error(`${name}: “${duration}” is not in the usual words, so give its text and its rounds`);
  return read;
}

/** The first save that the header names, which is not always one that is rolled. */
export function saveNamed({ save = '' }: Pick<SpellDraft, 'save'>) {
  const word = /fort|ref|will/.exec(save.toLowerCase())?.[0];
  return saves.find((each) => each === word);
}

function saveOf(draft: SpellDraft): Power['save'] {
  if (draft.rolls !== undefined) return draft.rolls || undefined;
  const [first = ''] = (draft.save ?? '').split(/;| or | and |, then /);
  const kind = saveNamed({ save: first });
  return kind && !first.includes('harmless') ? { kind, ...(first.includes('half') && { half: true }) } : undefined;
}

function aimOf({ aim, range, save = '', sr = '', area, targets, missiles }: SpellDraft): Power['aim'] {
  if (aim) return aim === 'nobody' ? undefined : aim;
  if (rangeOf(range) === 'personal') return 'self';
  const several = targetLimit({ area, targets, missiles }) !== '1';
  if (`${save} ${sr}`.includes('harmless')) return several ? 'allies' : 'ally';
  return several && !area ? 'foes' : undefined;
}

const LASTING_KINDS = ['effect', 'temporary-hp', 'form', 'summon'];

const outcomesOf = ({ does = [], onSave = [], onUser = [], cases = [], versions = [] }: SpellDraft): Outcome[] => [
  ...does,
  ...onSave,
  ...onUser,
  ...[...cases, ...versions].flatMap(({ outcomes }) => outcomes),
  ...versions.flatMap((version) => version.onUser ?? []),
];

const leavesSomething = (draft: SpellDraft) =>
  !!(draft.persists ?? draft.again) ||
  outcomesOf(draft).some((outcome) => LASTING_KINDS.includes(outcome.kind) || ('rounds' in outcome && outcome.rounds));

/** A copy in which the spell's own duration stands wherever a number of rounds names it. */
function withDuration<Value>(value: Value, rounds: string | undefined): Value {
  if (Array.isArray(value)) return value.map((item) => withDuration(item, rounds)) as Value;
  if (!isPlainObject(value)) return value;
  const copy: Record<string, unknown> = mapValues(value as Record<string, unknown>, (field) =>
    withDuration(field, rounds),
  );
  if (typeof copy.rounds !== 'string' || !copy.rounds.includes(DURATION)) return copy as Value;
  if (rounds) copy.rounds = copy.rounds === DURATION ? rounds : copy.rounds.replaceAll(DURATION, `(${rounds})`);
  else delete copy.rounds;
  if (!rounds && copy.kind === 'condition') copy.upheld = true;
  return copy as Value;
}

const elsewhere = (outcome: Outcome): Outcome =>
  outcome.kind === 'effect'
    ? { ...outcome, effect: { ...outcome.effect, tags: [...(outcome.effect.tags ?? []), ELSEWHERE] } }
    : outcome;

/** What it does, with its effects named, and a timer if nothing else would show that it lasts. */
function playOf(draft: SpellDraft, duration: Duration | undefined) {
  const { name, summary, does = [], cases, versions, area, aim } = draft;
  const timed = duration && draft.timer !== false && !leavesSomething(draft);
  // Whoever concentrates on a spell has an effect that says so.
  const shown = duration?.concentration && !duration.after && (aimOf(draft) === 'self' || aim === 'nobody');
  const stays = draft.persists ?? (timed && area && !shown ? {} : undefined);
  const marked = timed && !stays && !shown;
  const title = (outcomes: Outcome[]) => titled(name, summary, outcomes);
  const named = <Part extends Resolution>(part: Part): Part => ({
    ...part,
    outcomes: title(part.outcomes),
    ...(part.onSave && { onSave: title(part.onSave) }),
  });
  const staying = (persists: NonNullable<Power['persists']>) => ({
    rounds: DURATION,
    ...persists,
    ...(persists.cases && { cases: persists.cases.map(named) }),
  });
  const marker = marked ? [lasting(DURATION, {})] : [];
  const onNobody = aim === 'nobody' && (duration?.rounds || duration?.concentration);
  const onUser = [...(draft.onUser ?? []), ...(onNobody ? marker : [])];
  const isAway = aim === 'nobody' && rangeOf(draft.range) !== 'personal';
  const forUser = (outcomes: Outcome[]) => title(isAway ? outcomes.map(elsewhere) : outcomes);
  const play = {
    ...named({ outcomes: aim === 'nobody' ? does : [...does, ...marker], onSave: draft.onSave }),
    onUser: onUser.length > 0 ? forUser(onUser) : undefined,
    cases: cases?.map(named),
    again: draft.again,
    persists: stays && staying(stays),
    versions: versions?.map((version) => ({
      ...version,
      outcomes: title([...version.outcomes, ...marker]),
      ...(version.onSave && { onSave: title(version.onSave) }),
      ...(version.onUser && { onUser: forUser(version.onUser) }),
      ...(version.cases && { cases: version.cases.map(named) }),
      ...(version.persists && { persists: staying(version.persists) }),
    })),
  };
  return withDuration(play, duration?.rounds);
}

const PLAIN = [
  'summary',
  'area',
  'missiles',
  'touches',
  'hitDice',
  'inOrder',
  'affects',
  'splash',
  'onceADay',
  'hitPoints',
  'touchModifiers',
] as const;
const COMPONENTS = { V: 'verbal', S: 'somatic' } as const;

function powerOf(draft: SpellDraft, { key, school, level }: SpellDefinition): Power {
  const { name, time, cost, leftToDm, counters = [], components = '', sr = '' } = draft;
  const span = durationOf(draft);
  const duration = typeof span === 'object' ? span : undefined;
  const [range, aim] = [rangeOf(draft.range), aimOf(draft)];
  const hostile = draft.aim !== 'nobody' && (aim === undefined || aim === 'foe' || aim === 'foes');
  const onlyLooks = school === 'divination' && hostile && !saveNamed(draft);
  const tokens = components.split(' ');
  const power: Power = {
    key,
    name,
    origin: 'spell',
    level,
    tags: [school, ...(draft.tags?.split(' ') ?? []), ...(onlyLooks ? [INOFFENSIVE] : [])],
    components: Object.entries(COMPONENTS).flatMap(([token, word]) => (tokens.includes(token) ? word : [])),
    cost: cost?.gp || cost?.xp ? pick(cost, ['gp', 'of', 'xp', 'varies']) : undefined,
    action: draft.action ?? (time === 'free' ? time : time ? 'full-round' : undefined),
    castingTime: typeof time === 'number' ? time : undefined,
    range,
    aim,
    targets: draft.aim === 'nobody' ? '0' : draft.targets,
    touch: (draft.touch ?? (range === 'touch' && hostile && !draft.area && 'melee')) || undefined,
    duration,
    instantaneous: (draft.instantaneous ?? span === 'instantaneous') || undefined,
    save: saveOf(draft),
    spellResistance: draft.spellResistance ?? /^yes/i.test(sr),
    counteredBy: [key, ...counters.map(keyOf)],
    leftToDm: leftToDm?.length ? leftToDm : undefined,
    ...pick(draft, PLAIN),
    ...playOf(draft, duration),
  };
  return pickBy(power, (value) => value !== undefined) as Power;
}

function levelsOf(levels: SpellLevels): SpellEntry['levels'] {
  const byList: SpellEntry['levels'] = {};
  const classes: Record<string, string[] | undefined> = classesByAbbreviation;
  for (const [word, level] of Object.entries(levels))
    for (const list of classes[word] ?? [sentenceCase(word)]) byList[list] = level;
  return byList;
}

/** One of the book's spells. All but its name is worked out when it is first needed. */
export class SpellDefinition implements Described {
  readonly key: string;
  readonly name: string;
  private made?: { draft: SpellDraft; power: () => Power };

  constructor(
    readonly school: School,
    /** As it was written, without what it takes from another. */
    readonly own: SpellDraft,
    private readonly find: (key: string) => SpellDefinition | undefined,
  ) {
    this.name = own.name;
    this.key = keyOf(own.name);
  }

  get parent(): SpellDefinition | undefined {
    const { like, name } = this.own;
    const parent = like === undefined ? undefined : this.find(keyOf(like));
    if (like && !parent) throw new Error(`${name} is like ${like}, which has no entry`);
    return parent;
  }

  private make() {
    if (this.made) return this.made;
    const draft = { ...this.parent?.draft, ...this.own };
    return (this.made = { draft, power: once(() => powerOf(draft, this)) });
  }

  get draft(): SpellDraft {
    return this.make().draft;
  }

  get power(): Power {
    return this.make().power();
  }

  /** Its level where no class is named: the wizard's, or else the cleric's, and so on. */
  get level(): number {
    const { levels } = this.own;
    const { wiz, wizOnly, clr, drd, brd, pal, rgr } = levels;
    return wiz ?? wizOnly ?? clr ?? drd ?? brd ?? pal ?? rgr ?? Math.min(...Object.values(levels));
  }

  get listing(): SpellEntry {
    const { name, summary, levels } = this.own;
    return { name, summary, school: this.school, levels: levelsOf(levels), playsAs: name };
  }

  get description(): string {
    const { parent, own } = this;
    return parent ? `${own.text}\n\n${parent.name}: ${parent.description}` : own.text;
  }

  get leftToDm(): string[] {
    return this.draft.leftToDm ?? [];
  }

  get plays(): Described['plays'] {
    if (this.leftToDm.length > 0) return 'partly';
    return this.draft.plays ?? (outcomesOf(this.draft).length > 0 ? 'full' : 'reference');
  }
}
