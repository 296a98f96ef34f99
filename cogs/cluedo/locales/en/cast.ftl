option-cast = Cast
cast-stock = The usual characters
cast-players = The players
    .note = Those at the table are the suspects, with their names and avatars
cast-server = This server’s own
    .note = The names and emojis that its managers have chosen
command-start-cast = cast
    .description = The usual characters, the players themselves, or this server’s own cast
command-cast = cast
    .description = Give this server its own suspects, weapons and rooms (needs Manage Server)

## A renamed card. These take the place of its own messages. `$name` is as it was typed, with its
## article if it has one: "the intern", "#memes", "Ana". Its gender and number are not known.

cast-suspect = { $name }
    .the = { $name }
    .short = { $name }
    .note = In place of { $stock }
    .numbered = Suspect { $number }
    .advice = Write each name as it goes in a sentence: “Ana”, “the intern”. You can rename the victim too.
cast-weapon = { $name }
    .the = { $name }
    .short = { $name }
    .with = with { $name }
    .numbered = Weapon { $number }
    .advice = Write each name as it would follow “with”: “the ban hammer”, “a spoon”.
cast-room = { $name }
    .the = { $name }
    .short = { $name }
    .in = in { $name }
    .from = from { $name }
    .numbered = Room { $number }
    .advice = Write each name as it would follow “in”: “#memes”, “the break room”.
# A name that the pictures cannot write, with the number that they show for it.
cast-numbered = { $name } ({ $number })
card-victim = The victim
    .the = the victim
cast-victim =
    .the = the master of the house
cast-pitch = Someone has murdered { $victim }. Who did it, where, and with what?
cast-opening = Someone has murdered { $victim }, and the truth is in the envelope.
# They mix with the stock cards' lines. A room's `$name` is its `.in`.
cast-confession =
    .suspect =
        Yes, it was me, { $name }. { $motive ->
            [0] I could not let { $victim } tell everyone.
            [1] I had asked { $victim } nicely, twice.
            [2] I was tired of losing to { $victim }.
           *[other] Nobody would stand up to { $victim }, so I did.
        }
    .room = I waited { $name } until the lights went out
    .weapon = and settled the matter with { $name }
    .parting =
        { $motive ->
            [0] And you all thought that you knew me.
            [1] I was so helpful with your inquiries, too.
            [2] I demand a rematch.
           *[other] You may thank me later.
        }

## /cluedo cast

cast = This server’s cast
    .rename = Rename 1 to 5 cards…
    .emoji = Give a card an emoji…
    .form = New names (leave blank to reset)
    .grand = Grand manor only
    .not-default = Changes are saved at once. To play, use `/cluedo start cast:server`.
    .is-default = Changes are saved at once. New games use this cast.
    .undo = Undo
    .clear = Clear all
    .make-default = Make it the default
    .end-default = Stop using it by default
    .which-emoji = Choose an emoji for **{ $card }**.
    .emojis =
        { $count ->
            [1] { $first }
           *[other] From { $first } to { $last }
        }
    .no-emoji = No emoji
    .more = More emojis
    .back = Back
    .unfetched = I could not read that emoji’s picture, so nothing has changed. Try again, or choose another.
refused-cast-not-manager = It takes Manage Server to change this server’s cast. Anyone can play with it.
refused-cast-empty = There is no cast of its own here yet. In a server, someone with Manage Server can make one with `/cluedo cast`.
refused-cast-no-emojis = This server has no emoji of its own that I can use. Add one in its settings, then try again.
refused-cast-no-letter = “{ $name }” was not saved: a name needs a letter or a digit.
refused-cast-wide = “{ $name }” was not saved: it is too wide for a button.
refused-cast-square = “{ $name }” was not saved: it reads like a square of the board.
refused-cast-alike = “{ $name }” was not saved: it is too much like “{ $other }”, another card. Make it begin differently.
