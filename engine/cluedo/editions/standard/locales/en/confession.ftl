## Any motive, room and weapon must read well together.

confession-rose = He was the only man who ever told me no.
    .parting = You won’t hold it against me, will you, darling?
confession-moutarde = He was going to tell everyone that my tiger was a rug.
    .parting = Pity. It’s the best story I have, and it’s true.
confession-leblanc = Thirty years I waited, and he left it all to the cat.
    .parting = At least you have noticed me now.
confession-olive = He had asked for a second opinion.
    .parting = I was about to certify natural causes.
confession-pervenche = He presumed to blackmail me.
    .parting = Do telephone the judge. He dines with me on Thursdays.
confession-violet = He had found the mistake in my life’s work.
    .parting = In theory, it was the perfect crime.

confession-hall = I waited in the Hall for the clock to strike twelve
confession-lounge = I found him dozing by the fire in the Lounge
confession-dining_room = I let him finish his pudding in the Dining Room
confession-kitchen = I caught him raiding the Kitchen at midnight
confession-ballroom = I lured him to the Ballroom for one last waltz
confession-conservatory = I hid behind the palms in the Conservatory
confession-billiard_room = I let him line up his shot in the Billiard Room
confession-library = I followed him to the Library, where nobody may shout
confession-study = I found him bent over his papers in the Study

confession-candlestick = and put out his lights with the Candlestick
confession-wrench = and fixed the problem with the Wrench
confession-rope = and tied up the loose ends with the Rope
confession-lead_pipe = and gave my argument weight with the Lead Pipe
confession-dagger = and made my point with the Dagger
confession-revolver = and let the Revolver have the last word
