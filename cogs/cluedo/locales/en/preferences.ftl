command-settings-show_for_me = show_for_me
    .description = When you must show a card, have it chosen for you
command-settings-end_after_show = end_after_show
    .description = End your turn once a card is shown to you

set-show_for_me = 🃏 Show for me
    .note = When you must show a card, I pick it for you at once. If I can, I pick one that the other player has already seen.
show_for_me-auto = At relaxed tables
show_for_me-on = Show for me
show_for_me-off = I choose
    .saved = From now on, you choose which card to show. `/games settings` changes that.
set-end_after_show = ⏭️ End my turn once a card is shown
    .note = It saves a press, but you cannot accuse on that turn.
end_after_show-auto = At relaxed tables
end_after_show-on = Always
end_after_show-off = Never
