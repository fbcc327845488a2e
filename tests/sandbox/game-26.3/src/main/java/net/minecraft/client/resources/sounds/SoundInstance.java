package net.minecraft.client.resources.sounds;

public interface SoundInstance {}
