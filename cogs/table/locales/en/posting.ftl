posted-by = Posted by { $name }
refused-may-not-post = You cannot write in this channel, so I cannot post here for you.
refused-just-posted = That has just been posted here.
