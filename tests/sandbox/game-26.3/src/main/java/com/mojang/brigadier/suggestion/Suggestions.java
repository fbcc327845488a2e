package com.mojang.brigadier.suggestion;

import java.util.List;

public record Suggestions(List<Suggestion> getList) {}
