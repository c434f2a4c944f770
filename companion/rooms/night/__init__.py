"""Who is winning the night: what each game was worth, the scoreboard, and the finale."""
