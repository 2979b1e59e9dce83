import { rule } from './rule';

const school = { filters: ['magic', 'school'], brief: 'School of magic' };

// prettier-ignore
export const schoolRules = [
  rule('Abjuration', school, `
    Wards, barriers, banishments and the undoing of magic.
    A barrier that keeps creatures off cannot be used to push them: the caster feels it press, and ends the spell by forcing it. Two abjurations within 10 feet of each other for a day shimmer, and are 4 easier to find with Search.`),
  rule('Conjuration', { ...school, aliases: ['Summoned creature'] }, `
    What it brings must appear within range, in the open, on something that can bear it.
    Calling: The creature really comes from its plane, cannot be dispelled, and can really die. It has one journey home.
    Creation: What is made vanishes when the spell ends, unless that is instantaneous, when it is real and lasting.
    Healing: It cures, or restores life.
    Summoning: The creature goes back when the spell ends or it falls to 0 hit points, and in that case needs 24 hours to form again. Its own spells end as it goes. It cannot summon others, or use magic that would cost experience.
    Teleportation: The journey is instant, one-way and through the Astral Plane, so whatever bars that plane bars it.`),
  rule('Divination', school, `
    Magic that finds things out. A cone moves with the caster’s gaze, and often tells more for each round spent on one spot.
    Scrying: An unseen sensor has the caster’s senses, with spells cast on the caster but none that radiate, and works even for one who is blinded or deafened. Intelligence 12 or more notices it on a DC 20 Intelligence check. It can be dispelled. Lead or a ward blocks it, and the caster can tell.`),
  rule('Enchantment', school, `
    Magic that sways minds. All of it is mind-affecting.
    Charm: The subject sees the caster differently, usually as a good friend, and keeps its own will.
    Compulsion: The subject is made to act or think in some way, which the spell or its caster decides.`),
  rule('Evocation', school, `
    Energy out of nothing: fire, lightning, sound, light and force. It holds most of the spells that deal great damage.`),
  rule('Illusion', { ...school, aliases: ['Disbelief', 'Figment', 'Glamer'] }, `
    Figment: A false sight or sound, the same for all. It cannot disguise a thing, harm, shelter or bear weight, and speaks only if the spell says so, in a tongue that the caster knows. Its AC is 10 + size.
    Glamer: A real thing seems otherwise, or seems gone.
    Pattern: An image that works on the minds of those who see it.
    Phantasm: An image in the subject’s mind, which bystanders do not see. It is mind-affecting, as a pattern is.
    Shadow: It is partly real, and so is its damage.
    Disbelief: A creature gets a save only by studying the illusion or dealing with it, and needs none given proof. Being told by one who saw through it gives a save at +4. A figment or a phantasm then remains as a faint outline.`),
  rule('Necromancy', school, `
    Magic of death, of the life force and of the undead.`),
  rule('Transmutation', school, `
    Magic that changes what a creature or a thing is, or what it can do.`),
  rule('Spell descriptors', { filters: ['magic'], aliases: ['Mind-affecting', 'Language-dependent'], left: ['Judge whether the target understands the caster.'] }, `
    They are acid, air, chaotic, cold, darkness, death, earth, electricity, evil, fear, fire, force, good, language-dependent, lawful, light, mind-affecting, sonic and water. Most do nothing themselves, but immunities, bonuses on saves and other spells look for them.
    Mind-affecting: It does nothing to a creature with no Intelligence.
    Language-dependent: It fails unless the target hears and understands the caster.
    Alignment: A cleric or a druid cannot cast a spell that is opposed to their own alignment or their god’s.`),
];
