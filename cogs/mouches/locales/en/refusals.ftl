refused-bets-closed = Too late: the bets are closed for this round.
refused-nothing-to-bet = You have no flies left to bet. You will still guess the total.
refused-bet-out-of-range = { $most ->
        [0] You have no ordinary fly left, so bet 0.
       *[other] You can bet from 0 to { $most }.
    }
refused-no-mireille = You do not have Mireille.
refused-calls-not-open = Not yet: you guess the total once everyone has bet.
refused-already-called = You have already guessed { $total }, and you cannot change it.
refused-call-out-of-range = { $most ->
        [0] Nobody has a fly left, so you can only guess 0.
       *[other] You can guess from 0 to { $most }: the fists cannot hold more.
    }
refused-no-spray = Only the owner of the Fly Spray can spray, while it has a charge left.
refused-not-time-to-spray = You can spray once everyone has guessed, before the fists open.
refused-spray-nobody = Choose an opponent to spray, or pass.
refused-spray-self = Point it the other way! You can only spray opponents.
refused-too-few-charges = Each opponent that you spray costs a charge, and you have only { $charges } left.
refused-no-such-seat = Pick a player from the list, or type a seat number from 1 to { $seats }.
refused-no-whistle-left = You have no whistles left.
refused-not-time-to-whistle = You can whistle once the fists are open, if Mireille is in yours and was not sprayed.
refused-nothing-to-pass = You can only pass when you are asked to spray or to whistle.
refused-already-passed = You have already chosen not to spray this round.
refused-nothing-to-give = Only the player who has just taken a danger card can give it away.
refused-give-self = Noble, but it has to go to an opponent.
refused-talk-too-early = Bet first, boast afterwards.
refused-talk-too-late = Too late to say anything: the fists are open.
refused-already-talked = You can say one thing a round. Wait for the next card.
refused-nothing-to-challenge = You can only challenge an opponent who has said how many flies they have.
refused-taunt-has-no-target = Only the taunt “bluff” can name a player. Try again without one.
refused-claim-out-of-range = Nobody would believe that. You can claim from 0 to { $most }.
