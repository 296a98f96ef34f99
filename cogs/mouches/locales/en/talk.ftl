menu-talk = Say something…
remark = { $name }: *“{ $said }”*
# $claims is a list of claimed.
claims = Flies they say they hid: { $claims }
claimed = { $name } { $flies }

claim = I have { $flies }
taunt-mine = This one is mine!
taunt-buzz = Do I hear buzzing?
taunt-bluff = Somebody is bluffing!
challenge = { $target }, you’re bluffing!
taunt-mercy = Have mercy on a poor fly

## The same, as each computer would put it

voice-0 =
    .claim = I have { $flies }, if I may be so bold.
    .taunt-mine = Allow me to take that for you.
    .taunt-buzz = Your fist appears to be ringing.
voice-1 =
    .claim = I have { $flies }, dear. Would I lie?
    .taunt-mine = That will look lovely on my mantelpiece.
    .taunt-buzz = Somebody has dropped a stitch.
voice-2 =
    .claim = I have { $flies }. Audited.
    .taunt-mine = I have already booked this one.
    .taunt-buzz = Your figures do not add up.
voice-3 =
    .claim = Spoiler: I have { $flies }.
    .taunt-mine = I peeked. It ends well for me.
    .taunt-buzz = I can see your twist coming.
voice-4 =
    .claim = Mm? I have { $flies }, I think.
    .taunt-mine = Wake me when it is mine.
    .taunt-buzz = Who can sleep with all that buzzing?
voice-5 =
    .claim = I have { $flies }. Don’t spread it about.
    .taunt-mine = That one stays in my lodge.
    .taunt-buzz = No pets in the building!
voice-6 =
    .claim = In theory, I have { $flies }.
    .taunt-mine = It is mine. I can prove it.
    .taunt-buzz = That buzz is a B flat. Revealing.
voice-7 =
    .claim = I have { $flies }, I swear on my life!
    .taunt-mine = This card was written for me.
    .taunt-buzz = You call that acting, darling?
voice-8 =
    .claim = { $flies } in this hand. Or is it the other?
    .taunt-mine = Watch this card vanish.
    .taunt-buzz = I know how that trick is done.
