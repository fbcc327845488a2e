package net.minecraft.sounds;

import net.minecraft.resources.Identifier;

public record SoundEvent(Identifier location) {
    public static SoundEvent createVariableRangeEvent(Identifier location) {
        return new SoundEvent(location);
    }
}
