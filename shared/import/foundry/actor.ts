import { isPlainObject } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { z } from '../../model/zod';

// The D35E system has stored a number as a string, a blank or null at one time or another, and has added most fields since 2020.
const maybe = z
  .union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())])
  .optional()
  .catch(undefined);
const amount = maybe.transform((value) => value ?? 0);
const text = z.union([z.string(), z.number().transform(String)]).catch('');
const flag = z.boolean().catch(false);
const group = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => (isPlainObject(value) ? value : {}), z.object(shape));
const list = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).catch([]);
const keyed = <Entry extends z.ZodType>(entry: Entry) => z.record(z.string(), entry).catch({});
const total = group({ total: maybe });
const choices = group({ value: list(text), custom: text });

/** Before Foundry 10 a document's own fields were under `data`. */
const renamed = (document: unknown) =>
  isPlainObject(document) && !('system' in document) && 'data' in document
    ? { ...document, system: document.data }
    : document;

const itemSchema = z.preprocess(
  renamed,
  group({
    _id: text,
    name: text,
    type: text,
    system: group({
      description: group({ value: text }),
      classType: text,
      levels: amount,
      hd: amount,
      /** A class's hit points, without Constitution. */
      hp: amount,
      source: text,
      quantity: amount,
      weight: maybe,
      price: maybe,
      baseWeaponType: text,
      enhancements: group({ items: list(group({ name: text })) }),
      subTypes: list(list(text)),
      featType: text,
      /** Each is a formula, a group, a target and a bonus type. */
      changes: list(list(text)),
      equipped: flag,
      equipmentType: text,
      armor: group({ value: amount, enh: amount }),
      actionType: text,
      attackType: text,
      attackBonus: text,
      attackParts: list(list(text)),
      primaryAttack: flag,
      enh: amount,
      masterwork: flag,
      range: group({ value: maybe }),
      ability: group({ attack: text, damage: text, damageMult: maybe, critRange: maybe, critMult: maybe }),
      damage: group({ parts: list(list(text)) }),
      attacks: keyed(group({ id: text, name: text, count: amount })),
      level: amount,
      spellbook: text,
      atWill: flag,
      preparation: group({ maxAmount: amount }),
    }),
  }),
);
export type FoundryItem = z.infer<typeof itemSchema>;

const score = group({ total: maybe, value: maybe, isZero: flag });
const reduction = group({ any: amount, types: list(group({ uid: text, value: amount, or: flag })) });
const resistances = list(group({ uid: text, value: amount, vulnerable: flag, immunity: flag }));

const training = { name: text, rank: amount, points: maybe, cs: flag };

const actorSchema = z.preprocess(
  renamed,
  z.object({
    name: z.string(),
    type: text,
    items: list(itemSchema),
    system: z.object({
      abilities: z.object({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
      attributes: z.object({
        ac: z.object({ normal: total, touch: total, flatFooted: total }),
        savingThrows: z.object({ fort: total, ref: total, will: total }),
        hp: group({ max: maybe, value: maybe }),
        bab: total,
        cmb: total,
        init: total,
        sr: total,
        naturalACTotal: amount,
        creatureType: text,
        speed: keyed(group({ total: maybe, base: maybe, maneuverability: text })),
        spells: group({
          spellbooks: keyed(
            group({ class: text, spontaneous: flag, cl: total, spells: keyed(group({ max: amount })) }),
          ),
        }),
      }),
      details: group({
        alignment: text,
        type: text,
        environment: text,
        cr: maybe,
        totalCr: maybe,
        notes: group({ value: text }),
        biography: group({ value: text }),
        xp: group({ value: amount }),
        levelUpProgression: flag,
        levelUpData: list(group({ class: text, hp: amount })),
      }),
      currency: group({ pp: amount, gp: amount, sp: amount, cp: amount }),
      traits: group({
        size: text,
        actualSize: text,
        senses: text,
        dr: text,
        eres: text,
        di: choices,
        dv: choices,
        ci: choices,
        languages: choices,
        regen: amount,
        fastHealing: amount,
        incorporeal: flag,
      }),
      skills: keyed(group({ ...training, mod: amount, subSkills: keyed(group(training)) })),
      damageReduction: reduction,
      combinedDR: reduction,
      energyResistance: resistances,
      combinedResistances: resistances,
    }),
  }),
);
export type FoundryActor = z.infer<typeof actorSchema>;

/** An actor of Foundry's D35E system, old or current. Throws a `Refusal` for anything else. */
export const readActor = (json: unknown): FoundryActor =>
  actorSchema.safeParse(json).data ??
  refuse('That JSON is not an actor from Foundry’s D35E system: it lacks ability scores, an Armor Class or saves.');

export const itemsOf = ({ items }: FoundryActor, type: string): FoundryItem[] =>
  items.filter((item) => item.type === type);
