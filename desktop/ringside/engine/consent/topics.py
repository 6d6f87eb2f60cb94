"""The suggested limits, and the other words that people use for each. One form of a word stands for them all."""

from typing import NamedTuple


class Topic(NamedTuple):
    """Each list has commas between its words."""

    synonyms: str = ""  # a limit in any of these words means the whole topic
    kinds: str = ""  # are ruled out with it, as are the kinds of a topic named here
    hints: str = ""  # may or may not be meant, so the table is asked


TOPICS = {
    "sexual": Topic(
        "sex, sexy, erotic, erotica, lewd, nsfw, smut, erp, porn",
        "intercourse, oral, anal, toys, stripping, caress, arouse, arousal, orgasm, climax, grope, fondle, handjob, "
        "footjob, masturbate, facesit, genitals",
        "kiss, lick, grind, hump, seduce, breast, nipple, tease, pleasure, lap dance, fingering, strip",
    ),
    "intercourse": Topic("penetration, penetrative, coitus, fuck", "cowgirl, missionary, pegging", "sex, ride, thrust"),
    "oral": Topic(
        "oral sex",
        "blowjob, bj, fellatio, cunnilingus, deepthroat, rimjob, sixty nine",
        "69, lick, suck, tongue, mouth",
    ),
    "anal": Topic("anal sex, anus, sodomy", "pegging, rimjob, rimming, buttplug", "buttocks, ass, arse, plug"),
    "toys": Topic("sex toy", "vibrator, dildo, strapon, buttplug", "wand, plug, beads, clamp, vibe"),
    "stripping": Topic(
        "undress, disrobe, unclothe, nudity, nude, nakedness",
        "striptease, topless, bottomless",
        "expose, wardrobe, clothes, wedgie",
    ),
    "rough": Topic("rough sex", "manhandle, ravage", "brutal, savage, forceful"),
    "teasing": Topic("", "striptease, edging", "taunt, denial, flirt, tantalise, tantalize"),
    "smothering": Topic("suffocate", "facesit, stinkface, motorboat", "muffle, queening"),
    "strikes": Topic(
        "hit",
        "punch, kick, slap, chop, jab, uppercut, haymaker, headbutt, clothesline, lariat, stomp, roundhouse, "
        "dropkick, backhand, low blow",
        "knee, elbow, forearm, fist, smash, boot, smack",
    ),
    "holds": Topic(
        "",
        "submission, headlock, armlock, leglock, hammerlock, armbar, bearhug, nelson, headscissors, chokehold, sleeper",
        "lock, scissors, clutch, crab, stretch, clinch, squeeze",
    ),
    "pins": Topic("pinfall", "", "cover, rollup, cradle, schoolboy"),
    "choking": Topic(
        "strangle, strangulation, throttle, asphyxiate, asphyxia, suffocate, breathplay, breath control, "
        "chokehold, stranglehold",
        "garrotte, garrote, sleeper, rnc",
        "throat, neck, windpipe, guillotine, triangle, noose, smother, breath, headlock",
    ),
    "dirty": Topic("cheat, foul, dirty fighting, dirty trick", "low blow, cheap shot, gouge", "illegal, sucker punch"),
    "groin": Topic(
        "crotch, low blow, genitals, testicles, ballbusting, cbt, below the belt",
        "nutshot, nutcracker",
        "balls, nuts, crown jewels, family jewels",
    ),
    "eyes": Topic("eyeball, eye gouge, eye poke", "gouge", "blind, mist, face rake"),
    "hair pulling": Topic(
        "pulling hair, pull hair, hair yank, hair tug, hair grab",
        "hair drag, hairmare, hair toss",
        "hair, ponytail, braid",
    ),
    "biting": Topic("", "nibble, chomp, gnaw, nip", "teeth, fang, chew, hickey, bit"),
    "bondage": Topic(
        "restraint, restrain, tie up, bind, shibari, bdsm",
        "arm binding, rope, cuff, handcuff, shackle, manacle, hogtie, gag, hood, straitjacket",
        "tie, chain, strap, tape, collar, leash, harness, blindfold",
    ),
    "arm binding": Topic(
        "armbinder, binding arms, bound arms, arms bound, arm bondage, arm restraint",
        "monoglove, straitjacket, handcuff, manacle, arms tied, hands tied, wrists tied, hands bound, wrists bound, "
        "arms cuffed, hands cuffed, wrists cuffed, arms chained, wrists chained, box tie, hogtie, "
        "arms roped, hands roped, wrists roped, arms taped, hands taped, wrists taped, arms strapped, wrists strapped, "
        "arms shackled, wrists shackled, arms restrained, hands restrained, wrists restrained, elbows tied, "
        "elbows bound",
        "wrist, cuff",
    ),
    "hood": Topic("", "gimp mask, head bag, head sack", "mask, blindfold, sack, bag"),
    "gag": Topic("", "ballgag, muzzle, mouth taped, mouth stuffed", "muffle, mouth"),
    "kneeling": Topic("on knees, genuflect", "", "grovel, bow, all fours, crawl"),
    "spanking": Topic("", "paddle, butt slap, ass slap, butt smack, ass smack", "smack, swat, cane, flog, whip, crop"),
    "tickling": Topic("ticklish", "", "feather"),
    "feet": Topic("", "toe, sole, barefoot, footjob", "heel, stomp, trample"),
    "humiliation": Topic(
        "degrade, degradation, demean, shame, embarrass",
        "mock, ridicule, insult, belittle, name calling",
        "taunt, grovel, spit, wedgie, stinkface, humble",
    ),
}
SUGGESTED = {
    "Sexual": ("sexual", "intercourse", "oral", "anal", "toys", "stripping", "rough", "teasing", "smothering"),
    "Fighting": ("strikes", "holds", "pins", "choking", "dirty", "groin", "eyes", "hair pulling", "biting"),
    "Restraint and theme": (
        "bondage",
        "arm binding",
        "hood",
        "gag",
        "kneeling",
        "spanking",
        "tickling",
        "feet",
        "humiliation",
    ),
}
