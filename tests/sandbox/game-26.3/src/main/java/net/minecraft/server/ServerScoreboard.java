package net.minecraft.server;

import net.minecraft.world.scores.Scoreboard;

public class ServerScoreboard extends Scoreboard {}
