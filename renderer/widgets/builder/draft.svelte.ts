import type { Build, Level } from '#shared/model/build';
import type { Race } from '#shared/model/content';
import { creatureTypes, type CreatureRole } from '#shared/model/vocabulary';
import type { FieldValue } from '#shared/rules/character/roster-commands';
import type { CreatureView } from '#shared/views/creature-view';
import { changedFields, withChanges } from '../../ui/form-changes';
import { ranksAfterFirst } from './next-ranks';

const blankLevel = (className: string): Level => ({
  className,
  hitPoints: null,
  skills: {},
  feats: [],
  domains: [],
  choices: {},
  allowed: [],
});

const blankBuild = (): Build => ({
  race: 'Human',
  alignment: '',
  method: 'typed',
  scores: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  racialChoices: [],
  languages: [],
  levels: [blankLevel('Fighter')],
  notes: '',
  allowed: [],
});

/** A character while it is being built. Nothing reaches the campaign until it is saved. */
export class Draft {
  name = $state('');
  player = $state('');
  role = $state<CreatureRole>('pc');
  build = $state(blankBuild());
  fields = $state.raw<FieldValue[]>([]);
  /** The level that is open, from 1. */
  level = $state(1);
  readonly record = $derived(this.build.levels[this.level - 1] as Level);
  /** How many of its levels are already in the campaign. */
  readonly saved: number;
  #untouched = '';
  /** The character as the builder found it. */
  readonly #opened: Draft['details'];

  constructor(creature: CreatureView | undefined, levelUp: boolean) {
    this.saved = creature?.build?.levels.length ?? 0;
    if (creature?.build) {
      ({ name: this.name, player: this.player, role: this.role } = creature);
      this.build = structuredClone($state.snapshot(creature.build));
    }
    this.#opened = this.details;
    if (levelUp) this.addLevel();
    this.#untouched = JSON.stringify(this.details);
  }

  get details() {
    const { name, player, role, fields } = this;
    return { name, player, role, fields, build: $state.snapshot(this.build) };
  }

  /** What to save for a character who may have been changed elsewhere since the builder opened. */
  changesTo({ build: latest }: CreatureView) {
    const { details } = this;
    const build = withChanges(this.#opened.build, details.build, latest ?? this.#opened.build);
    return { ...changedFields(this.#opened, details), build };
  }

  get changed(): boolean {
    return JSON.stringify(this.details) !== this.#untouched;
  }

  addLevel(): void {
    const { levels } = this.build;
    const { className = 'Fighter', secondClass } = levels.at(-1) ?? {};
    levels.push({ ...blankLevel(className), ...(secondClass && { secondClass }) });
    this.level = levels.length;
    this.setClass(this.record.className);
  }

  removeLevel(): void {
    this.level = Math.min(this.level, this.build.levels.length - 1);
    this.build.levels.pop();
  }

  /** A new character's racial Hit Dice come and go with its race. */
  setRace({ name, hitDice }: Pick<Race, 'name' | 'hitDice'>): void {
    const { build } = this;
    Object.assign(build, { race: name, racialChoices: [] });
    if (this.saved > 0) return;
    const trained = build.levels.filter(({ className }) => !creatureTypes.some((type) => type === className));
    const racial = hitDice ? Array.from({ length: hitDice.count }, () => blankLevel(hitDice.type)) : [];
    build.levels = [...racial, ...trained];
    if (build.levels.length === 0) build.levels.push(blankLevel('Fighter'));
  }

  /** A new level starts with the skills of the last one in its class, which is what most players want. */
  setClass(className: string): void {
    const { record, level, saved, build } = this;
    Object.assign(record, { className, domains: [], choices: {} });
    if (level <= saved || level === 1) return;
    const model = build.levels.slice(0, level - 1).findLast((each) => each.className === className);
    record.skills = model && model === build.levels[0] ? ranksAfterFirst(model.skills) : { ...model?.skills };
  }

  setRanks(skill: string, ranks: number | null): void {
    if (ranks) this.record.skills[skill] = ranks;
    else delete this.record.skills[skill];
  }

  allow({ id, level }: { id: string; level: number }, allowed: boolean): void {
    const holder = this.build.levels[level - 1] ?? this.build;
    holder.allowed = [...holder.allowed.filter((each) => each !== id), ...(allowed ? [id] : [])];
  }
}
