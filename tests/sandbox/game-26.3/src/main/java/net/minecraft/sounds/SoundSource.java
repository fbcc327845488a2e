package net.minecraft.sounds;

public enum SoundSource {
    BLOCKS,
    UI
}
