from tests.support.games import in_dm, morra


async def test_no_result_or_screen_scans_or_sorts_what_other_people_have_played(club):
    ana, ben = club.guest(moderator=True), club.guest()
    database, statements = club.env.bot.services.database, set()
    async with database.transaction() as writer:
        for connection in (writer, database.reader):
            await connection.set_trace_callback(statements.add)
    await morra(club, ana, ben)
    await club.begin("morra", [ana, ben])
    for command in ("mine", "tables", "replay", "stats", "leaderboard", "export", "forget"):
        await ana.slash(f"games {command}")
    await in_dm(ana, "games stats")
    await ana.slash("games settings", dms="on", language="auto", show_for_me="on")
    await ana.slash("games language", language="fr")

    asked = [text for text in statements if text.split()[0] in ("SELECT", "UPDATE", "DELETE")]
    assert any("FROM standings" in text for text in asked)
    for statement in asked:
        plan = await database.reader.execute_fetchall(f"EXPLAIN QUERY PLAN {statement}")
        steps = " ".join(step[-1] for step in plan)
        assert "SCAN" not in steps, statement
        assert "TEMP B-TREE" not in steps or "person_id =" in statement, statement
