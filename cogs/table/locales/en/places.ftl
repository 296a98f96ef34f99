refused-not-a-member = Only my commands were added to this server, so I cannot post a table. Someone with Manage Server can [add me properly](<{ $link }>).
refused-thread-locked = This thread is locked, so I cannot post in it. Ask a moderator to unlock it, or play in another channel.
refused-private-thread = I could not post the table: I must be a member of this private thread. Mention me here to add me, then try again.
refused-post-refused = Discord would not let me post the table. Ask a moderator to check my permissions here and the server’s AutoMod, or try another channel.
post-delayed = Discord is not taking my messages just now. The table will appear as soon as it does.
