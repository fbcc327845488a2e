package net.minecraft.network.chat;

public record MutableComponent(String getString) implements Component {}
