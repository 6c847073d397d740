# What search knows of English. A file for another language has the same keys, each optional.
# These are the words of the hobby at large: a game's own belong in its glossary.

# Words that only make a question.
weightless: >-
  a about after again all also am an and another any anyone anything are as at be because been being
  but by can cannot can't could did do does doesn't doing don't during each else for from get gets
  getting go goes going got had happen happened happens has have having he her here him his how how's
  I if I'm in into is isn't it its just let like many may me mean means might much must my need needed
  needs of on one or our please rule rules shall she should so some somebody someone something still
  such take takes than that the their them then there these they this those to too try us use used
  using very want was way we were what what's when where whether which while who whom whose why will
  with work works would you your
  actually already any anymore back best dude ever exactly guy guys himself kind lot more myself new
  now off okay out own people person really right sort thing things up who's

# In the title or the folder of a chapter, or of one above it, these mark it as rules, or as not.
rules: rules rulebook SRD core basics
asides: adventure module scenario hack homebrew conversion changelog license credits blog news

# The phrases of a line stand for one another. With >, the left stand for the right, and not back.
alike:
  # Harm
  - hit points, hp, health, hit protection, endurance, stamina, life points, vitality
  - die, dies, dying, death, dead, kill, killed, fatal, lethal
  - 0, zero
  - run out, no more, none left > zero, 0
  - heal, recover, recovery, regain, restore, cure
  - get back, hp back, health back, patch up, bandage, get better > heal, recover, restore, first aid
  - rest, sleep, camp, overnight
  - damage, dmg, harm, hurt
  - injury, injured, wound, hurt
  - unconscious, knocked out, knock out, pass out, faint, black out, incapacitated
  - nonlethal, non lethal, subdue, stun, knock out, without killing
  - poison, venom, toxin, toxic
  - disease, sick, sickness, illness, infection
  - tired, fatigue, exhaustion, exhausted
  - starve, starvation, hunger, hungry, deprived
  - eat, food, ration, meal
  - fire, burn, flame
  - fall, fell
  - drown, underwater, hold breath, suffocate, swim
  # Fights
  - initiative, turn order, goes first, go first, acts first, attacks first, strikes first
  - combat, fight, battle
  - attack, hit, strike
  - shoot, ranged, missile
  - melee, hand to hand, close combat
  - unarmed, punch, fist, kick, bare hands, barehanded, brawl, no weapon, without a weapon
  - grapple, grab, wrestle, pin, restrain
  - two weapons, dual wield, dual weapons, off hand, both hands, each hand
  - critical, crit, natural 20, nat 20
  - fumble, botch, critical miss, critical failure, natural 1, nat 1
  - armor, armour
  - armor class, ac, defense, defence, protection
  - dodge, evade, parry, block, avoid
  - cover, hide behind, concealment
  - surprise, ambush, unaware, off guard, sneak attack
  - flee, retreat, run away, run off, get away, get out, escape, withdraw, disengage
  - backstab, in the back, from behind, rear, flank
  - gang up, outnumber, multiple attackers, same target
  - how close > range, reach, distance
  - morale, surrender, give up, run away, run off, rout
  - enemy, foe, opponent, adversary, bad guy
  - monster, creature, beast
  - ammo, ammunition, bullets, arrows
  - gun, firearm, pistol, rifle
  - explosion, blast, grenade, area of effect
  # Dice
  - check, test, roll
  - save, saving throw, resist
  - difficulty, dc, target number, how hard
  - succeed, success, pass
  - opposed, contest, versus, vs
  - tie, draw, same number, equal
  - reroll, re roll, roll again, try again, retry
  - bonus, modifier, advantage
  - penalty, modifier, disadvantage
  - help, assist, aid, teamwork, work together, cooperate
  - dice > die
  - odds, chance, probability
  # Characters
  - character, pc, hero, adventurer
  - make, create, creation, generate, generation, build, roll up
  - stat, attribute, ability score, ability, trait, characteristic
  - level up, advance, advancement, experience, xp, improve, growth, rank
  - level, rank, tier
  - learn, train, practice, get better, study
  - untrained, unskilled, never learned, no skill
  - ordinary, regular, normal, average, typical, commoner
  - class, profession, career, background, occupation, job
  - race, species, ancestry
  - start, begin, initial
  - gm, dm, game master, dungeon master, referee
  - hireling, henchman, retainer, follower, mercenary, hire
  - party, group, team
  - strong, strength, str
  - dexterity, dex, agility
  - smart, intelligence
  - old, age
  - tall, height
  # Things
  - money, cash, coin, currency, gold, silver
  - how much is > cost, price
  - cost, price, buy, purchase, pay, worth
  - gear, equipment, item, stuff, kit
  - carry, encumbrance, inventory, load, overloaded, encumbered
  - heavy, weight, weigh
  - loot, treasure
  - body, corpse, pockets > loot, possessions, carried
  - inn, tavern, lodging, room and board, accommodation
  - fix, repair, mend
  - break, broke, broken, destroy, wear out
  - spell, magic, cast
  - psychic, psionic, mental, mind
  # The world
  - move, movement, speed, run, walk
  - how far > distance, range, movement
  - how fast > speed, rate, movement
  - how long > duration, seconds, minutes, hours, days, lasts
  - how often > per day, frequency, once
  - travel, journey, trip, overland
  - sneak, stealth, hide, quietly
  - search, find, look for, investigate
  - secret, hidden, concealed
  - weather, rain, snow, storm, wind
  - how big > size
  - lie, lying, bluff, deceive, trick
  - notice, spot, perception, detect
  - dark, darkness, light, torch, night
  - jump, leap
  - ride, mount, horse
  - talk, persuade, negotiate, convince, reaction, parley
  - friendly, hostile, reaction, attitude
  - fear, afraid, scared, panic, frightened, terror
  - steal, theft, pickpocket, thief
  - lock, unlock, lockpick
  - win, victory
  - lose, lost, defeat
