posted-by = Gepostet von { $name }
refused-may-not-post = Du kannst in diesem Kanal nicht schreiben, also kann ich hier nichts für dich posten.
refused-just-posted = Das wurde hier gerade schon gepostet.
