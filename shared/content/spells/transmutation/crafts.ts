// Spells on everyday things, on writing, and on a caster's own memory.
import { stack, term } from '../../../engine/stacking';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { DAY, MINUTE } from '../../../model/time';
import { endEffect } from '../../../rules/creature/effects';
import { rollCheck } from '../../../rules/creature/statistics/skills';
import { pick } from '../../../rules/resolution/attacks/arms';
import { preparedKey, slotKey, spend, spentOf } from '../../../rules/resolution/powers/resources';
import type { Use } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import { DURATION, feature, lasting, remove, script } from '../notation';
import { byChance } from '../standing/lasting';
import { confirms } from '../standing/spell-actions';
import { group, onObject, personal } from './words';

/** Gives back one casting of a prepared spell of up to `amount` levels. */
function recallSpell({ table }: Use, caster: Creature, { amount = 0 }: Params): void {
  const cast = table
    .snapshot(caster.sheet)
    .spellcasting.flatMap((casting) =>
      casting.spells
        .filter((spell) => spell.level <= amount && spentOf(caster, preparedKey(casting, spell)) > 0)
        .map((spell) => ({ casting, spell })),
    );
  const chosen = pick(table, caster, 'Which spell comes back?', cast, ({ spell }) => spell.name);
  if (!chosen) return table.log?.('plain', `${caster.name} has cast no prepared spell that could come back.`);
  const { casting, spell } = chosen;
  spend(caster, preparedKey(casting, spell), -1);
  if (spentOf(caster, slotKey(casting, spell.level)) > 0) spend(caster, slotKey(casting, spell.level), -1);
  table.log?.('heal', `${caster.name} has ${spell.name.toLowerCase()} prepared again.`);
}

function erase({ table, casterLevel }: Use, caster: Creature): void {
  const writing = table.choose(caster, 'What is erased?', {
    magic: 'Magic writing, by touch',
    touched: 'Plain writing that it touches and nobody holds',
    distant: 'Other plain writing',
  });
  if (writing === 'distant') return void byChance(table, caster, 'Erase', 90, 'The writing is gone.');
  const check =
    writing === 'magic' && rollCheck(table, caster, 'Caster level', stack([term(casterLevel, 'Caster level')]), 15);
  table.log?.(
    'cue',
    !check || (check.made && check.natural > 2)
      ? 'The writing is gone.'
      : 'The writing stays, and runes, a glyph or a sigil go off.',
  );
}

function makeWhole({ table, user }: Use, owner: Creature): void {
  const harmed = table.snapshot(owner.effects).filter(({ item }) => item?.wounds || item?.recovery === 'never');
  const harm = pick(table, user, 'What is repaired?', harmed, ({ name }) => name);
  if (
    harm &&
    (harm.item?.wounds || confirms(table, `${harm.name}: is it merely broken, and not warped, burned or rusted?`, true))
  )
    endEffect(table, owner, harm.id);
}

const onThing = { aim: 'nobody', duration: 'instantaneous' } as const;

// prettier-ignore
export const crafts: SpellDraft[] = [
  { name: 'Mage’s lucubration', levels: { wizOnly: 6 }, components: 'V S', ...personal, duration: 'instantaneous', summary: 'Recalls a spell of up to 5th level that was cast today.',
    text: 'One spell of 5th level or lower that you cast in the last 24 hours is back in your mind, as if prepared. You still need its material components to cast it.', does: [script('recall-spell', { amount: 5 })], scripts: { 'recall-spell': recallSpell } },
  { name: 'Mnemonic enhancer', levels: { wizOnly: 4 }, components: 'V S M F', cost: { focus: 50, of: 'an ivory plaque' }, time: 10 * MINUTE, ...personal, duration: 'instantaneous', summary: 'Prepares three more levels of spells, or keeps one just cast.',
    text: 'Either you prepare up to three more levels of spells, with a cantrip counting as half, or you get back one spell of 3rd level or lower that you cast no more than a round before starting this one. What is not cast in 24 hours fades.',
    leftToDm: ['Cast any extra prepared spells without a slot, and strike off what is unused after 24 hours.'],
    versions: [{ name: 'Retain a spell', outcomes: [script('recall-spell', { amount: 3 })] }, { name: 'Prepare more', outcomes: [lasting(`${DAY}`, { name: 'Three more levels of spells' })] }] },
  { name: 'Spellstaff', levels: { drd: 6 }, components: 'V S F', time: 10 * MINUTE, range: 'touch', target: 'The wooden quarterstaff touched', aim: 'nobody', duration: 'permanent until discharged (D)', ...onObject, summary: 'A quarterstaff holds one spell for later.',
    text: 'You store one spell that you can cast in a wooden quarterstaff, paying its material components now. Later you cast it as if you had prepared it, over and above your spells for the day. You can have one such staff, with one spell in it.',
    leftToDm: ['Cast the stored spell without a slot, and then end this effect.'], onUser: [remove('spellstaff'), lasting(null, {})] },
  { name: 'Erase', levels: { brd: 1, wiz: 1 }, components: 'V S', range: 'close', target: 'One scroll or two pages', ...onThing, save: 'See text', summary: 'Wipes away plain or magical writing.',
    text: 'Writing vanishes from a scroll or two pages. Plain writing always goes if you touch it and nobody else holds it, and otherwise 90% of the time. Magic writing takes a touch and a DC 15 caster level check, which a natural 1 or 2 fails. It can remove *explosive runes*, a *glyph of warding*, a *sepia snake sigil* or an *arcane mark*, and a failure sets off the first three. It cannot remove *illusory script* or a symbol.',
    onUser: [script('erase')], scripts: { erase } },
  { name: 'Sculpt sound', tags: 'objects', levels: { brd: 3 }, components: 'V S', ...group, target: 'One creature or object a level, within 30 ft. of one another', duration: '1 hour/level (D)', ...onObject, summary: 'Adds, deadens or changes the sounds that things make.',
    text: 'You give the subjects new sounds, muffle them or turn their sounds into others, all in the same way and once for all. You cannot make words that you do not know. A caster whose voice is greatly changed cannot cast spells with verbal components.',
    versions: [{ name: 'A greatly changed voice', outcomes: [lasting(DURATION, { features: [feature('silenced')] })] }, { name: 'Another change', outcomes: [lasting(DURATION, {})] }] },
  { name: 'Bless water', tags: 'good', levels: { clr: 1, pal: 1 }, components: 'V S M', cost: { gp: 25, of: 'powdered silver' }, time: MINUTE, range: 'touch', target: 'The flask of water touched', ...onThing, ...onObject, summary: 'Makes a flask of holy water.',
    text: 'With 5 pounds of powdered silver, a pint of water becomes holy water, which deals 2d4 damage to the undead and to evil outsiders.' },
  { name: 'Purify food and drink', levels: { clr: 0, drd: 0, adept: 0 }, components: 'V S', range: 10, target: '1 cu. ft. a level of tainted food and water', ...onThing, ...onObject, summary: 'Makes spoiled or poisoned food and water wholesome.',
    text: 'Rotten, poisoned or fouled food and water become fit to eat and drink, though they can spoil again. It ruins unholy water and the like, and does nothing to creatures or potions. A cubic foot of water is about 8 gallons, or 60 pounds.' },
  { name: 'Mending', levels: { brd: 0, clr: 0, drd: 0, wiz: 0, adept: 0 }, components: 'V S', range: 10, target: 'One object of up to 1 lb.', ...onThing, save: 'Will negates (harmless, object)', sr: 'yes (harmless, object)', summary: 'Repairs a small break or tear.',
    text: 'It joins one break in a small metal thing, any number in wood or pottery, or a hole in leather, as good as new. It does not undo warping, or work on creatures, even constructs. A magic item is mended without its magic, and a rod, staff or wand not at all.' },
  { name: 'Make whole', like: 'Mending', levels: { clr: 2 }, range: 'close', target: 'One object of up to 10 cu. ft. a level', summary: 'Wholly repairs a broken object.',
    text: 'As *mending*, but an object of any material is wholly repaired, however many its breaks. It cannot restore what was warped, burned, melted, powdered, vaporized or disintegrated.',
    aim: 'ally', does: [script('make-whole')], scripts: { 'make-whole': makeWhole } },
  { name: 'Fabricate', levels: { wiz: 5 }, components: 'V S M', time: 1, timeText: 'See text', range: 'close', target: 'Up to 10 cu. ft. a level; see text', ...onThing, summary: 'Turns raw material into finished goods.',
    text: 'Raw material, which you supply at the usual cost for crafting, becomes a product of that same material and quality. You work 10 cubic feet a level, or 1 of a mineral, and each such measure takes a round. Fine work needs a Craft check. It neither makes nor changes creatures or magic items.', leftToDm: ['Take the cost of the raw material, and call for a Craft check if the work is fine.'] },
  { name: 'Knock', levels: { wiz: 2 }, components: 'V', range: 'medium', target: 'One door, box or chest, of up to 10 sq. ft. a level', ...onThing, duration: 'instantaneous; see text', summary: 'Opens a locked, barred or stuck door or chest.',
    text: 'It undoes up to two things that keep a door, secret door, box or chest shut: a lock, a bar, a jam, a trick catch, a weld, a chain, or *hold portal*. They stay undone, except an *arcane lock*, which is only suspended for 10 minutes. It does not raise a portcullis, or loosen ropes or vines.' },
  { name: 'Open/close', levels: { brd: 0, wiz: 0 }, components: 'V S F', range: 'close', target: 'An object of up to 30 lb., or a portal, that opens and closes', ...onThing, ...onObject, summary: 'Opens or shuts something light.',
    text: 'A door, window, lid, bag or bottle of up to 30 pounds opens or shuts. A lock, a bar or any other resistance foils it.' },
  { name: 'Mage hand', levels: { brd: 0, wiz: 0 }, components: 'V S', range: 'close', target: 'One loose object with no magic, of up to 5 lb.', aim: 'nobody', duration: 'concentration', summary: 'Moves a 5-pound object from afar.',
    text: 'You lift a loose object of up to 5 pounds by pointing, and each move action carries it up to 15 feet in any direction. The spell ends if it goes out of range.' },
  { name: 'Message', tags: 'language-dependent', levels: { brd: 0, wiz: 0 }, components: 'V S F', range: 'medium', target: 'One creature a level', targets: 'cl', aim: 'allies', duration: '10 min/level', summary: 'Whispers to and from the caster, at a distance.',
    text: 'Those at whom you point hear your whispers while in range, and can whisper back. The sound follows any open path within range, but is stopped by magical silence, a foot of stone, an inch of metal, a sheet of lead or 3 feet of wood or earth. It translates nothing, and your lips can be read.' },
  { name: 'Rope trick', levels: { wiz: 2 }, components: 'V S M', range: 'touch', target: 'One rope touched, 5 to 30 ft. long', aim: 'nobody', duration: '1 hour/level (D)', summary: 'A rope leads up to a hidden space for eight.',
    leftToDm: ['Nothing that stays on this plane can reach those inside.'],
    text: 'The rope stands up and ends in a space outside the planes, which holds eight creatures of any size, or seven and the rope pulled in after them. One climbs at a time, and it bears 16,000 pounds. No spell or area effect crosses the opening, and only magic that spans planes finds those inside. They look out through an invisible window, 3 feet by 5, that nobody can see into. Everything drops out when the spell ends. Putting one extradimensional space inside another is dangerous.' },
  { name: 'Secret page', levels: { brd: 3, wiz: 3 }, components: 'V S M', time: 10 * MINUTE, range: 'touch', target: 'The page touched, of up to 3 sq. ft.', aim: 'nobody', duration: 'permanent', summary: 'A page seems to say something else.',
    text: 'A page shows other contents, even another spell, and can bear *explosive runes* or a *sepia snake sigil*. Your password reveals the original until you hide it again, and said twice ends the spell. *Detect magic* shows a faint aura. *True seeing* shows that something is hidden, and with *comprehend languages*, what. It can be dispelled, and *erase* destroys the hidden text.' },
  { name: 'Shrink item', levels: { wiz: 3 }, components: 'V S', range: 'touch', target: 'One object touched, of up to 2 cu. ft. a level', aim: 'nobody', duration: '1 day/level; see text', ...onObject, summary: 'An object shrinks to a sixteenth of its size.',
    text: 'An object with no magic, even a burning fire, shrinks four sizes: to a sixteenth in each direction and about 1/4,000 of its weight. You may make it like cloth as well. Tossing it on something solid, or your word, restores it and ends the spell. With *permanency*, you alone can shrink and restore it at will.' },
];
