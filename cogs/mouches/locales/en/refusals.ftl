refused-bets-closed = Too late: the bets are closed for this round.
refused-nothing-to-bet = You have no flies left, so your fist is empty. You still get to call.
refused-bet-out-of-range = { $most ->
        [0] You have no ordinary fly left, so bet 0.
       *[other] You can bet from 0 to { $most }.
    }
refused-no-mireille = You do not have Mireille.
refused-calls-not-open = Not yet: the calls start once every bet is in.
refused-already-called = You have already called { $total }, and a call is final.
refused-call-out-of-range = { $most ->
        [0] Nobody has a fly left, so the only call is 0.
       *[other] You can call from 0 to { $most }: the fists cannot hold more.
    }
refused-no-spray = Only the owner of the Fly Spray can spray, while it has a charge left.
refused-not-time-to-spray = You can spray after the last call, before the fists open.
refused-spray-nobody = Choose an opponent to spray, or pass.
refused-spray-self = Point it the other way! You can only spray opponents.
refused-too-few-charges = Each fist costs a charge, and you have only { $charges } left.
refused-no-such-seat = Pick a player from the list, or type a seat number from 1 to { $seats }.
refused-no-whistle-left = You have no whistles left.
refused-not-time-to-whistle = You can whistle once the fists are open, if Mireille is in yours and was not sprayed.
refused-nothing-to-pass = There is nothing for you to pass on: only a spray or a whistle can be declined.
refused-already-passed = You have already passed on the spray for this round.
refused-nothing-to-give = Only the player who has just taken a danger card can give it away.
refused-give-self = Noble, but it has to go to an opponent.
refused-talk-too-early = Bet first, boast afterwards.
refused-talk-too-late = Too late for talk: those fists are open.
refused-already-talked = You have had your say. You get another once the next card is up.
refused-nothing-to-challenge = You can only challenge an opponent who has said how many flies they have.
refused-taunt-has-no-target = Only “bluff” is aimed at a player.
refused-claim-out-of-range = Nobody would believe that. You can claim from 0 to { $most }.
