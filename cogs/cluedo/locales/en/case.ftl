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
# In playing order, which their initials give away.
case-player =
    .seat-0 = you
    .seat-1 = Ada
    .seat-2 = Bob
    .seat-3 = Cleo

case-button =
    .notes = Notebook
    .clues = Clues
    .accuse = Accuse
    .hint = Hint
    .hinted = My hints
    .menu = Menu
    .result = Result
    .reasoning = Reasoning
    .share = Share
    .board = Board
    .practise = Practice
    .previous = Previous
    .next = Next
    .settings = Settings
    .today = Open today’s case
    .day-before = The day before
    .resume = Finish case { $number }

case-clues =
    .yours = **Your cards:** { $cards }
    .equal = Each player holds { $cards } cards.
    .hold =
        { $names } { $count ->
            [one] holds
           *[other] hold
        } { $cards } cards
    .task = Your turn. What is in the envelope?
case-clue =
    .passed = { $names } passed.
    .nobody = { $asker } asked, and everyone passed.
    .nobody-you = You asked, and everyone passed.
    .showed = { $name } showed { $asker } a card.
    .showed-you = { $name } showed you { $card }.
    .you-showed = You answered { $asker }.

## The notebook in words, and its pencils.

case-row = { $card }: { $known }
    .not = not { $names }
    .yes = ticked for { $names }
    .no = crossed for { $names }
    .maybe = maybe { $names }
    .open = nothing known
case-pencil =
    .seat = { $name } has…
    .envelope = The envelope has…
    .yes = { $card }
    .no = Not { $card }
    .clear = Rub out { $card }
    .rest = Nothing else

## The chain: what each step finds, and why.

case-hint = Hint: { $found }
case-no-more-hints = Your notebook now shows all three cards of the envelope. You can accuse.
case-correction =
    .yes = **One of your ticks was wrong:** { $name } does not have { $card }. I have rubbed it out.
    .no = **One of your crosses was wrong:** you cannot rule out { $card } for { $name }. I have rubbed it out.
case-reasoning = Reasoning { $page }/{ $pages }
case-step = Step { $number }: { $found }
case-ground = { $what } ({ $why })
case-nor = { $head }, nor { $last }
    .comma = ,{ " " }
case-source =
    .yours = yours
    .clue = clue { $number }
    .step = step { $number }
    .notes = your notebook
    .passed = { $name } passed in { $where }
    .ruled-out = ruled out in { $where }
    .held = { $name }’s, { $where }
    .envelope = in the envelope, { $where }
case-step-showed = { $name } has { $cards }.
    .why = In clue { $clue }, { $name } showed a card. It was not { $neither }.
case-step-nobody = the envelope has { $cards }.
    .why = Nobody holds that card: not { $neither }.
case-step-last = the envelope has { $cards }.
    .why =
        Every other { $kind ->
            [suspect] suspect
            [weapon] weapon
           *[room] room
        } is in a hand: { $others }.
case-step-full = { $name } has nothing else.
    .why = { $name } holds { $size } cards, and they are { $held }.
case-step-only = { $name } has { $cards }.
    .why = The envelope already has { $inside }, so that card is in a hand. Nobody else holds it: not { $neither }.
case-step-rest = { $name } has { $cards }.
    .why = { $name } holds { $size } cards, and every other card is placed elsewhere or crossed out in that column.
case-step-narrowed = { $name }’s last card is { $cards }.
    .why = Beside { $held }, { $name } holds just one card, so it is the one shown in clue { $clue }.{ $count ->
            [0] { "" }
           *[other] { " " }That was not { $neither }.
        }

## Accusing, and afterwards.

case-form = Your accusation
    .yours = In your hand
case-confirm = Accuse **{ $trio }**? You have only one try.
    .no = Not yet
case-result =
    .held = The envelope held { $trio }.
    .solved =
        { "**" }Solved**, { $hints ->
            [0] without a hint
            [one] with one hint
           *[other] with { $hints } hints
        }.
    .missed = **Not this time.** You accused { $trio }.
    .next = The next case comes { $when }.
    .practice = That was practice, so it does not count.
case-streak =
    .now =
        { $streak ->
            [0] Solve the next case to start a streak.
            [one] 🔥 Your streak begins: 1 day.
           *[other] 🔥 Your streak: { $streak } days.
        }
    .best =
        { $streak ->
            [0] A new streak starts with the next case you solve. Your best is { $best }.
            [one] 🔥 Your streak: 1 day. Your best is { $best }.
           *[other] 🔥 Your streak: { $streak } days. Your best is { $best }.
        }

## In a server.

case-announcement = A game left half played: { $cards } cards, { $clues } clues and one accusation. What is in the envelope?
case-shared =
    .solved =
        { "**" }{ $name }** solved Case { $number } ({ $day }) { $hints ->
            [0] without a hint
            [one] with one hint
           *[other] with { $hints } hints
        }.
    .missed = { "**" }{ $name }** took on Case { $number } ({ $day }), but the culprit got away.
    .streak = 🔥 { $streak } days in a row.
case-pasted =
    .solved =
        I solved Case { $number } { $hints ->
            [0] without a hint
            [one] with one hint
           *[other] with { $hints } hints
        }.
    .missed = I took on Case { $number }, but the culprit got away.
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
    .streak = { $line }, 🔥 { $streak } days
    .others =
        { $count ->
            [one] One other person
           *[other] { $count } others
        } made a wrong accusation.

case-rules =
    .goal = The envelope holds a suspect, a weapon and a room. The notebook lists this case’s cards, and how many each player holds.
    .clues = In each clue, a player asks about three cards. The others answer in turn: whoever **passes** has none of them, and whoever **shows** has at least one.
    .notebook = The notebook has a cross for each pass, and a clue’s number on the cards that may have been shown. The rest is for you to mark.
    .accuse = You may accuse once, and never need to guess. Each hint gives the next step, and is counted.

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
