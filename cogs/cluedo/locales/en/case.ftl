## The daily case.

command-case = case
    .description = Solve the case of the day, in private
    .number = number
    .number-description = A past case, for practice

case-heading = Case { $number } · { $about }
case-practice = { $day }, practice
case-day =
    .day-0 = Monday
    .day-1 = Tuesday
    .day-2 = Wednesday
    .day-3 = Thursday
    .day-4 = Friday
    .day-5 = Saturday
    .day-6 = Sunday
    .short-0 = Mon
    .short-1 = Tue
    .short-2 = Wed
    .short-3 = Thu
    .short-4 = Fri
    .short-5 = Sat
    .short-6 = Sun
case-flavour =
    .day-0 = Monday is gentle, and teaches you as you go.
    .day-1 = On Tuesdays, you get to search a detective’s pockets.
    .day-2 = On Wednesdays, a witness comes forward.
    .day-3 = On Thursdays, the butler has been peeking at the cards.
    .day-4 = On Fridays, the detectives say too much.
    .day-5 = On Saturdays, anonymous tip-offs arrive.
    .day-6 = Sunday is the real test: fifteen cards, and only six clues.
case-you = you
case-time =
    .seconds = { $seconds } s
    .minutes = { $minutes } min { $seconds } s
    .hours = { $hours } h { $minutes } min
case-effort =
    { $hints ->
        [0] without a hint
        [one] with one hint
       *[other] with { $hints } hints
    }
    .timed = { $hints }, in { $time }

case-button =
    .notes = Notebook
    .clues = Story
    .accuse = Accuse
    .hint = Hint
    .hinted = My hints
    .menu = Menu
    .result = Result
    .reasoning = Reasoning
    .share = Share
    .board = Board
    .calendar = Calendar
    .remind-on = Remind me daily
    .remind-off = Stop reminders
    .previous = Back
    .next = Next
    .settings = Settings
    .today = Open today’s case
    .day-before = The day before
    .resume = Finish case { $number }

## The clues. Each must be read in one way only, and take two lines on a phone.
## A card with its article is always the object of its verb.

case-yours = **Your cards:** { $cards }
case-goal = Find the three cards that nobody holds.
case-clue = **{ $cards }:** { $told }
    .passed =
        { $names } { $count ->
            [one] has
           *[other] have
        } none of these.
    .showed =
        { $count ->
            [0] { $name } has at least one of these.
            [one] { $names } has none, { $name } has at least one.
           *[other] { $names } have none, { $name } has at least one.
        }
    .showed-you =
        { $count ->
            [0] { $name } showed you { $card }.
            [one] { $names } has none. { $name } showed you { $card }.
           *[other] { $names } have none. { $name } showed you { $card }.
        }
case-evidence =
    .alibi =
        { $kind ->
            [suspect] An alibi rules out **{ $all }** as the culprit.
            [weapon] The shape of the wound rules out **{ $all }** as the weapon.
           *[room] Undisturbed dust rules out **{ $all }** as the scene of the crime.
        }
    .search =
        You search { $name }’s pockets: { $name } has **no { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        } card**.
    .witness =
        { $kind ->
            [suspect] The maid saw the culprit run off: it was **{ $any }**.
            [weapon] The coroner is sure that the killer used **{ $any }**.
           *[room] The cook heard the scream: the crime was in **{ $any }**.
        }
    .either = The butler saw that { $name } has **{ $any }, but not both**.
    .tally =
        { $name } admits: “I have **exactly { $count } { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        } { $count ->
            [one] card
           *[other] cards
        }**.”
    .rumour = A true tip-off: the envelope has **{ $any }, but not both**.

# Monday's case teaches the game.
case-lesson =
    .goal = An envelope hides three cards: the culprit, the weapon and the room. You and your fellow detectives hold all the rest. The clues say who has what, and the Notebook lists every card.
    .showed = **Try clue { $clue }.** { $name } cannot have two of those three cards, and so must have the third. Tick it in the ✅ list.
    .full = **You know someone’s whole hand**, so they have nothing else. Cross out the rest in the ❌ list.
    .envelope = **Is only one suspect, weapon or room left?** Is there a card that nobody can have? Tick it for the envelope.
    .accuse = **You have all three.** Press Accuse.

## The notebook, and its two lists.

case-sheet = { $hands }.
    .kind = **{ $title }:** { $cards }.
    .you = You
    .hand = { $name }: { $count } cards
case-remark =
    .yours = In your hand
    .envelope = envelope
    .has = ✓ { $names }
    .lacks = not { $name }
case-list =
    .yes = ✅ Tick: who has a card…
    .no = ❌ Cross out: who does not…
case-pencil =
    .yes =
        { $where ->
            [envelope] The envelope
           *[seat] { $name }
        } has { $card }
    .no =
        { $where ->
            [envelope] The envelope
           *[seat] { $name }
        } does not have { $card }
    .clear = Rub out “{ $mark }”
    .rest = { $name } has nothing else

## The chain: what each step finds, and why.

case-hint = Hint: { $found }
case-no-more-hints = Your notebook now shows all three cards of the envelope. You can accuse.
case-correction =
    .yes = **One of your ticks was wrong:** { $name } does not have { $card }. I have rubbed it out.
    .no = **One of your crosses was wrong:** you cannot rule out { $card } for { $name }. I have rubbed it out.
case-reasoning = Reasoning { $page }/{ $pages }
case-step = Step { $number }: { $found }
case-ground = { $what } ({ $why })
case-nor = { $head } or { $last }
    .comma = ,{ " " }
case-source =
    .yours = yours
    .clue = clue { $number }
    .step = step { $number }
    .notes = your notebook
    .held =
        { $where ->
            [envelope] in the envelope
           *[seat] { $name }’s
        }, see { $source }
case-step-showed = { $name } has { $cards }.
    .why = { $name } has one of the cards of clue { $clue }, and cannot have { $neither }.
case-step-nobody = the envelope has { $cards }.
    .why = You do not have that card, and it cannot be with { $neither }.
case-step-last = the envelope has { $cards }.
    .why =
        Every other { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        } is ruled out: { $others }.
case-step-full = { $name } has nothing else.
    .why = { $name } holds { $size } cards, and you know them all: { $held }.
case-step-only = { $name } has { $cards }.
    .why = You do not have that card, and it cannot be with { $neither }.
case-step-rest = { $name } has { $cards }.
    .why = { $name } holds { $size } cards, and the notebook leaves only { $size } that { $name } can have.
case-step-narrowed = { $name }’s last card is { $any }.
    .why = { $name } has { $held }, and just one more card. That one must be in clue { $clue }{ $count ->
            [0] .
           *[other] , and { $name } cannot have { $neither }.
        } So cross out the others.
case-step-needed = { $name } has { $cards }.
    .why =
        Clue { $clue } says that { $name } has { $counted ->
            [pair] one of two cards
            [suspect] { $allowed } of the suspects
            [weapon] { $allowed } of the weapons
           *[room] { $allowed } of the rooms
        }, and { $name } cannot have { $neither }.
case-step-enough = { $name } does not have { $none }.
    .why =
        Clue { $clue } says that { $name } has only { $counted ->
            [pair] one of two cards
            [suspect] { $allowed } of the suspects
            [weapon] { $allowed } of the weapons
           *[room] { $allowed } of the rooms
        }, and { $name } already has { $held }.

## Accusing, and afterwards.

case-form = Your accusation
case-confirm = Accuse **{ $trio }**? You have only one try.
    .no = Not yet
case-result =
    .held = The envelope held { $trio }.
    .solved = **Solved**, { $effort }.
    .missed = **Not this time.** You accused { $trio }.
    .next = The next case comes { $when }.
    .practice = That was practice, so it does not count.
# $best is 0 unless it is longer than the streak.
case-streak =
    { $streak ->
        [0] Your streak: 0 days.
        [one] 🔥 Your streak: 1 day.
       *[other] 🔥 Your streak: { $streak } days.
    }{ $best ->
        [0] { "" }
       *[other] { " " }Your best is { $best }.
    }
case-reminder = 🔎 Case { $number } is waiting for you: **{ $title }**
    .last = You have not played for a week, so this is my last reminder.
    .on = I will DM you each day at the hour when you usually play ({ $hour } so far), unless you have already opened the case. Keep your DMs open to me. I stop if you do not play for a week.
    .off = I will not remind you any more.
case-calendar = Your last four weeks, by date.
    .solved = Solved: { $dates }.
    .missed = Accused wrongly: { $dates }.
    .date = { $day } { $date }
    .open = Practise a missed case…

## In a server.

case-post =
    .solvers =
        { $count ->
            [0] Who will be the first here to solve it?
           *[other] Yesterday’s case was solved by { $names }.
        }
    .others =
        { $count ->
            [one] one other
           *[other] { $count } others
        }
    .streak =
        { $streak ->
            [one] 🔥 This server’s streak: 1 day.
           *[other] 🔥 Someone here has solved the case { $streak } days in a row.
        }
case-shared =
    .solved = **{ $name }** solved Case { $number }, “{ $title }”, { $effort }.
    .missed = **{ $name }** took on Case { $number }, “{ $title }”, but the culprit got away.
    .streak = 🔥 { $streak } days in a row.
case-pasted =
    .solved = I solved Case { $number }, “{ $title }”, { $effort }.
    .missed = I took on Case { $number }, “{ $title }”, but the culprit got away.
case-removal = Remove a name…
    .question = Remove **{ $name }** from this server’s boards of the daily case, for every day? They keep their streak, and are listed again if they open a case here.
    .yes = Remove
    .no = Keep
case-board =
    { $count ->
        [0] Nobody here has solved it yet.
        [one] One detective here has solved it.
       *[other] { $count } detectives here have solved it.
    }
    .line =
        { "**" }{ $name }**, { $hints ->
            [0] no hints
            [one] 1 hint
           *[other] { $hints } hints
        }
    .time = { $line }, { $time }
    .streak = { $line }, 🔥 { $streak } days
    .others =
        { $count ->
            [one] One person
           *[other] { $count } people
        } made a wrong accusation.

case-rules =
    .goal = The envelope holds a suspect, a weapon and a room. You and the detectives hold all the other cards.
    .clues = Every clue is true, and you need them all. In a clue, “these” means the three cards in bold.
    .notebook = The notebook ticks and crosses out what the clues say outright. Its light cells are for you to fill.
    .accuse = You may accuse once, and never need to guess. On the board, the fewest hints come first, then the shortest time.

case-stats = Daily case
    .none = No case played yet. Try { $command }.
    .solved = { $solved } solved out of { $played }, { $unaided } without a hint.
    .streak = Days in a row: { $streak } (best: { $best }).

refused-case-number = There is no such case yet. They run from 1 to { $today }, which is today’s.
refused-case-not-open = You have not begun this case. Open it with `/cluedo case`.
refused-case-not-over = Make your accusation first.
refused-case-shared = You have already shared this result here.
refused-case-read-only = You cannot post in this channel. Use `/cluedo case` in another, and share it there.
refused-case-card = That is not one of this case’s cards. Pick from the list.
refused-case-not-moderator = It takes Manage Messages to remove a name from the board.
refused-case-not-listed = That name is no longer on the board.
