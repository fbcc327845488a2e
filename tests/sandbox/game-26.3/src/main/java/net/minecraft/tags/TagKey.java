package net.minecraft.tags;

import net.minecraft.resources.Identifier;

public record TagKey<T>(Identifier location) {}
